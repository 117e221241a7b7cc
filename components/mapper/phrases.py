"""Replies that need few facts or none. A host may replace each in its config."""

from felicity.components.facts import Move

SET_PHRASES = {
    Move.THANKS: "You're welcome.",
    Move.BYE: "Goodbye.",
    Move.ACKNOWLEDGE: "All right. What would you like to know?",
    Move.RESET: "All right, let's start again. What are you looking for?",
    Move.WHERE_FROM: "Where should I measure from? You can name any place that I know.",
    Move.ERROR: "Sorry, I can't look that up right now. Please try again in a moment.",
}

GENERIC_NOUNS = {
    "result": "results",
    "place": "places",
    "item": "items",
    "person": "people",
    "title": "titles",
    "trip": "trips",
    "event": "events",
    "option": "options",
}

PREPOSITIONS = ("in", "in the", "from", "to", "on", "at", "by", "for", "made of")  # that attach a constraint
