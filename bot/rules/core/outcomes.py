"""Events and refusals, the two results of a rule. Each rule's module declares its own."""


class Event:
    """Something that happened."""


class Refusal(Exception):
    """Why an action was not taken. Whatever it had changed or rolled is thrown away."""
