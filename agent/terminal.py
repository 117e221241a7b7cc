"""Keeps what users, cells and files say from driving the terminal."""

import re

# Control characters, the marks that reorder a line, and surrogates, which cannot be encoded.
_UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def one_line(text: str) -> str:
    """The text with a space for each such character, so that its length and any offsets into it hold."""
    return _UNSAFE.sub(" ", text)
