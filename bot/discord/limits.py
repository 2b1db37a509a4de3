"""Discord's limits on the parts of a message, in characters or entries."""

CUSTOM_ID = 100
BUTTON_LABEL = 80
BUTTONS_IN_A_ROW = 5
CHOICES = 25
"""In a menu or an autocomplete list."""
CHOICE_TEXT = 100
"""For the label and the value alike."""
PLACEHOLDER = 150
ALT_TEXT = 1024
FORM_TEXT = 4000
"""In a box, or in a passage between boxes."""
FORM_PARTS = 5


def shorten(label: str, limit: int) -> str:
    """Drop the middle: a label starts with an item's letter and ends with its name or result."""
    if len(label) <= limit:
        return label
    head = limit // 3
    return f"{label[:head]}…{label[head + 1 - limit :]}"
