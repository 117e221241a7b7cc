"""A text file's characters."""

from pathlib import Path

from bs4 import UnicodeDammit


def read_text(path: Path, encoding: str | None) -> str:
    """In the encoding given, or the one that a byte-order mark names, or else UTF-8 or Windows-1252."""
    known = [encoding] if encoding else []
    return UnicodeDammit(path.read_bytes(), known, user_encodings=["utf-8", "windows-1252"]).unicode_markup or ""
