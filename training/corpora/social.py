"""Tells courtesies apart by their wording, which the corpora's dialogue acts do not settle."""

import re

from felicity.components.messages import Intent

_ERRAND = re.compile(
    r"\?|\b(book|reserv|buy|purchas|ticket|appointment|schedul|rent|play|watch|transfer|visit|call|set|send|navigat|go\b)"
)
_FAREWELL = re.compile(r"\b(good ?)?bye\b|see you")
_CLOSING = re.compile(r"\b(that|this|it)('?s| is| will be| would be|'ll be) (all|it|everything)\b|\ball i\b|nothing")
_OPENINGS = (
    (Intent.DENY, re.compile(r"\W*(no|nope|nah|not (right )?now|not yet)\b")),
    (Intent.AFFIRM, re.compile(r"\W*(yes|yeah|yep|yup|sure|correct|that('s| is) (right|correct))\b(?!.*thank)")),
    (Intent.THANKS, re.compile(r"(?!\W*yes).*\b(thank|appreciate)")),
    (
        Intent.ACKNOWLEDGE,
        re.compile(r"(?!.*\b(yes|take|want|will|would|go with)\b).*\b(ok|okay|good|great|nice|fine)\b"),
    ),
)


def courtesy(text: str) -> Intent | None:
    """The intent of a turn that is known to ask for nothing, or None if it could be labelled in two ways."""
    text = text.lower()
    if _ERRAND.search(text):
        return None
    if _FAREWELL.search(text):
        return Intent.BYE
    if _CLOSING.search(text):
        return None if "thank" in text or text.startswith(("no", "ye")) else Intent.BYE
    return next((intent for intent, opening in _OPENINGS if opening.match(text)), None)
