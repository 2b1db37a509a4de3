"""The two ways in which the rules answer. Each rule's module declares its own subclasses."""


class Event:
    """Something that happened."""


class Refusal(Exception):
    """Why an action was not taken. Whatever it had changed or rolled is thrown away."""
