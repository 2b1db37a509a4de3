"""The one error meant for the operator's eyes."""


class SetupError(Exception):
    """Something that only the operator can put right. Its message names the cause and the fix."""
