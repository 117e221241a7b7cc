"""How text is compared. Every back end indexes with these functions, so all of them match alike."""

import re
import unicodedata
from functools import lru_cache

import Stemmer

_SILENT = re.compile(r"['’\u0300-\u036f]")
_WORD = re.compile(r"[^\W_]+")
_STEMMER = Stemmer.Stemmer("english", 0)


def key(cell: str) -> str:
    """Cells are equal if their keys are: letter case and spacing do not count, but "C++" is not "C"."""
    return " ".join(cell.casefold().split())


def words(text: str) -> list[str]:
    """Lower-case words without accents or apostrophes."""
    plain = _SILENT.sub("", unicodedata.normalize("NFKD", text.casefold()))
    return _WORD.findall(plain.replace("&", " and "))


@lru_cache(maxsize=1 << 16)
def stem(word: str) -> str:
    return str(_STEMMER.stemWord(word))
