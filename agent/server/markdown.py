"""Other people's chat windows render replies as Markdown."""

import re

_TAG = re.compile(r"<(?=[A-Za-z/!?])")
_LINK = re.compile(r"(?<=\])\(")


def inert(text: str) -> str:
    """The text with no tag, link or image in it. A reply that had none is unchanged."""
    return _LINK.sub("&#40;", _TAG.sub("&lt;", text))
