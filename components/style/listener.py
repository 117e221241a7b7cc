"""What users say about themselves. A miss costs only neutral wording, so anything short of a plain statement is one."""

import re

from felicity.components.detector.amounts import read_spelt
from felicity.components.interlocutor import Interlocutor

_OLDEST = 120
_UNITS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_TEENS = ("ten", "eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen")
_TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
_NUMBERS = _UNITS + _TEENS + _TENS
_GENDERS = {
    **dict.fromkeys(("woman", "lady", "girl", "female"), "female"),
    **dict.fromkeys(("man", "gentleman", "guy", "boy", "male"), "male"),
    **dict.fromkeys(("non-binary", "nonbinary", "non binary"), "non-binary"),
}

_AGE = rf"(?P<age>[1-9]\d{{0,2}}|(?:{'|'.join(_TENS)})[ -](?:{'|'.join(_UNITS)})|{'|'.join(_NUMBERS)})"
_GENDER = rf"(?P<gender>{'|'.join(_GENDERS)})"
_YEARS_OLD = r"[ -]?(?:(?:years?|yrs?)[ -](?:old|of age)|y/?o)\b"
_OLD_OR_YOUNG = r"(?:(?:old|older|elderly|young|retired|little) )?"
# A statement starts a clause, which rules out "if I'm 65" and "she thinks I'm a man".
_START = r"(?:^|[.,;:!?(] ?|\b(?:and|but|as|since|because|hi|hello|hey|well|actually|btw) )"
_I_AM = r"(?:i ?am|i'?m) (?:only |just |now |already |actually )?"
# It also ends one, which rules out "I'm 5 minutes away", "I'm 5.5" and "I'm a man short".
_END = r"(?= ?(?:$|[;!)]|[.,](?!\d))| (?:and|but|so|now|today|btw|by the way|looking|who|i)\b(?! a half| \d))"
_STATEMENTS = [
    re.compile(_START + pattern)
    for pattern in (
        rf"{_I_AM}{_AGE}(?:{_YEARS_OLD}(?!')|{_END})",
        rf"(?:my age is|i(?:'ve| have)?(?: just)? turned) {_AGE}(?:{_YEARS_OLD}|{_END})",
        rf"{_I_AM}an? {_AGE}{_YEARS_OLD}{_END}",
        rf"{_I_AM}an? {_AGE}{_YEARS_OLD} {_GENDER}{_END}",
        rf"{_I_AM}(?:an? )?{_OLD_OR_YOUNG}{_GENDER}{_END}",
        rf"{_I_AM}(?:an? )?{_GENDER}(?:,| and|,? aged| of) {_AGE}(?:{_YEARS_OLD}|{_END})",
        rf"{_I_AM}{_AGE}(?:{_YEARS_OLD})?(?:,| and) (?:an? )?{_GENDER}{_END}",
    )
]
_QUOTED = re.compile(r'"[^"]*"|“[^“”]*”')


def self_description(text: str) -> Interlocutor:
    """The age and gender that the user plainly states as their own. Of two statements, the later holds."""
    plain = " ".join(_QUOTED.sub('""', text).lower().replace("’", "'").split())
    matches = sorted((match for pattern in _STATEMENTS for match in pattern.finditer(plain)), key=re.Match.end)
    stated = {field: words for match in matches for field, words in match.groupdict().items()}
    age = int(read_spelt(stated["age"])) if "age" in stated else None
    return Interlocutor(age=age if age and age <= _OLDEST else None, gender=_GENDERS.get(stated.get("gender", "")))
