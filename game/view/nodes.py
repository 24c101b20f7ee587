"""A scene is a part of the page as data: for each element's id, its attributes and text."""

Node = dict[str, str | None]  # None: the attribute is absent. The key TEXT sets the text.
Scene = dict[str, Node]
TEXT = "text"


def flag(is_set: bool) -> str | None:
    """The value of an attribute that is either there or not."""
    return "" if is_set else None
