"""The fixed English of an errand. Consent is never left to a model."""

import re
from collections.abc import Collection

from felicity.kb.matching import FUNCTION_WORDS
from felicity.kb.text import words

FILLERS = FUNCTION_WORDS | frozenset(
    words("""
    please pls thanks thank hi hello hey ok okay great good nice perfect lovely sounds sure yes yeah well then now just
    also too oh um id im ill lets let us could would will like love want wanna need try go ahead get take make put
    actually sorry instead rather change wait meant mean said should maybe possible able around about only here them
    place people person persons party oclock am pm all our some up those these were thats help kindly
    """)
)
_YES = (
    r"y|yes|yeah|yea|yep|yup|sure|ok|okay|alright|right|certainly|absolutely|definitely|of course|correct|exactly|"
    r"indeed|confirm(ed)?|perfect(ly)?|great|good|fine|excellent|wonderful|lovely|go ahead|go for it|do it|please do|"
    r"proceed|continue|works|suits me|(that|it|this) (will|would|should) (do|work)"
)
_BESIDE_YES = (
    r"(that|it|this) (will|would|should) be|thatll be|what i (want|need|would like)|(for|to|with|by) me|"
    r"(thanks|thank you)( (so|very) much)?|please|thats|that|this|its|it|is|are|sounds?|looks|seems|all( set| of)?|"
    r"lets|and|then|now|i|thing|the|a|very|just|well|everything|those|details"
)
_WARY = {"dont", "never", "forget", "stop", "cancel", "later", "hold", "leave"}  # even if an example has them
_NO = re.compile(r"((no|nope|nah|wrong|not (right|correct|quite)|n|thats|that is|wait|thanks|thank you)( |$))+")
_DANGLING = re.compile(r"( (for|at|on|under|around|the|please))+\s*$", re.I)
_CANCEL = re.compile(
    r"^((no|oh|ok|actually|please|just|wait|sorry|lets|i want to) )*"
    r"(cancel|never ?mind|forget (it|that|about)|stop$|abort|quit$|scrap|start (over|again)|(good)?bye$|not now"
    r"|leave it$|(i )?(dont|do not) (bother|want (it|to$|that)|do (it|that)))|changed my mind"
)
_CORRECTING = re.compile(r"^(no|sorry|oops|wait)\b|\b(actually|make (it|that)|change|instead|rather|i meant?)\b")
_OPENERS = r"^((and|but|so|ok|okay|wait|first|also|hmm|oh|sorry|btw|actually|please|(can|could) you) )*"
_INQUIRING = re.compile(
    _OPENERS + r"(?!(what|how) about|is it possible|would it be|do you think)"
    r"(whats?|which|wheres?|when|whos?|why|hows?|is|are|was|were|does|did|do (they|you|i|we)|has|have (i|they|you)"
    r"|show|list|tell me|describe|compare)\b"
)


def _plain(text: str) -> str:
    return " ".join(words(text))


def without_dangling(text: str) -> str:
    """ "Book it for at" is what remains of a request without its values."""
    return _DANGLING.sub("", text)


def agrees(text: str, verbs: Collection[str] = ()) -> bool:
    """A yes with nothing else in it. `verbs` are the action's own words, as in "yes, book it"."""
    said, verbs = _plain(text), set(verbs) - _WARY
    own = "".join(f"|{re.escape(verb)}" for verb in verbs)
    rest = re.sub(rf"\b({_YES}|{_BESIDE_YES}{own})\b", "", said)
    ordered = said.endswith(" it") and said.removesuffix(" it") in verbs
    return bool(ordered or re.search(rf"\b({_YES})\b", said)) and not (rest.strip() or _doubts(text) or inquires(text))


def _doubts(text: str) -> bool:
    """A question mark, or an emoji that might be a thumbs-down."""
    return bool(re.search(r"[^\w\s.,!'’👍-]", text))


def refuses(text: str) -> bool:
    return bool(_NO.fullmatch(said := _plain(text)) and re.search(r"\b(n|no|nope|nah|not|wrong)\b", said))


def cancels(text: str, alone: bool) -> bool:
    """If `alone`, only with nothing else said: "cancel my gym" may be the text that was asked for."""
    rest, found = _CANCEL.subn("", _plain(text))
    return bool(found) and not (alone and set(rest.split()) - FILLERS)


def corrects(text: str) -> bool:
    return bool(_CORRECTING.search(_plain(text)))


def inquires(text: str) -> bool:
    return bool(_INQUIRING.match(_plain(text)))
