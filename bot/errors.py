"""The errors whose messages are meant for the operator's eyes."""


class ForgebotError(Exception):
    """Its message is logged, so it must hold no secret and nothing that a player typed."""


class SetupError(ForgebotError):
    """Something that only the operator can put right. Its message names the cause and the fix."""
