"""How text is compared. Every back end indexes with these functions, so all of them match alike."""

import re
import unicodedata
from functools import lru_cache

import Stemmer

_SILENT = re.compile(r"['’\u0300-\u036f]")
_WORD = re.compile(r"[^\W_]+")
_ASCII_WORDS = bytes(ord(c.lower()) if c.isalnum() else ord(" ") for c in map(chr, range(128))).ljust(256)
_STEMMER = Stemmer.Stemmer("english", 0)


def key(cell: str) -> str:
    """Cells are equal if their keys are: letter case and spacing do not count, but "C++" is not "C"."""
    return " ".join(cell.casefold().split())


def words(text: str) -> list[str]:
    """Lower-case words without accents or apostrophes."""
    if text.isascii():  # the same words, but sooner
        return text.replace("&", " and ").encode().translate(_ASCII_WORDS, b"'").decode().split()
    plain = _SILENT.sub("", unicodedata.normalize("NFKD", text.casefold()))
    return _WORD.findall(plain.replace("&", " and "))


@lru_cache(maxsize=1 << 16)
def stem(word: str) -> str:
    return str(_STEMMER.stemWord(word))
