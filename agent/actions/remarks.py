"""What the agent says of an errand. The wording is fixed, since the user's yes rests on it."""

from collections.abc import Iterator, Sequence

from pydantic import ValidationError

from felicity.agent.actions.action import Action
from felicity.agent.actions.slots import Slot, Sort
from felicity.agent.reply import Remark
from felicity.components.builder.wording import COMPUTED, listed
from felicity.components.facts import SLOT, Act, Part, Source
from felicity.components.state import Errand

GONE = "That is no longer available. "
NOT_CAUGHT = "Sorry, I didn't catch that. "
YES_OR_NO = "Please say yes or no, or tell me what to change. "

HOST = Source("host")
_YES_NO = ("yes", "no")
_QUESTIONS = {
    Sort.ROW: "Which {}?",
    Sort.DAY: "What {}?",
    Sort.TIME: "What {}?",
    Sort.CHOICE: "Which {}: ",
    Sort.FLAG: "{}: yes or no?",
}


def _hosts(text: str) -> Part:
    """Wording with the host's names in it, which needs a citation only for any digits."""
    return Part(text, HOST if any(map(str.isdigit, text)) else None)


def _capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def question(action: Action, slot: Slot, opening: str = "", offered: Sequence[str] = ()) -> Remark:
    counts = slot.sort is Sort.NUMBER and (slot.label.endswith("s") or slot.label in ("people", "children"))
    usual = "How many {}?" if counts else _QUESTIONS.get(slot.sort, "What is the {}?")
    parts = [_hosts(opening + (action.questions.get(slot.name) or _capital(usual.format(slot.label))))]
    if slot.options and slot.name not in action.questions:
        parts += [*listed(([Part(option, HOST)] for option in slot.options), "or"), Part("?")]
    return Remark(parts, Act.CLARIFY, _YES_NO if slot.sort is Sort.FLAG else (*slot.options, *offered))


def objection(slot: Slot, error: ValidationError) -> str:
    reason = error.errors()[0]["msg"].removeprefix("Value error, ").replace("Input should", "it should", 1)
    return f"That won't do for the {slot.label}: {reason.rstrip('.')}. "


def confirmation(action: Action, errand: Errand, opening: str = "") -> Remark:
    """Every argument is said, in the host's question or before it."""
    template = action.confirm or f"Shall I {action.purpose}?"
    values = {name: Part(argument.text, argument.source) for name, argument in errand.arguments.items()}

    def parts() -> Iterator[Part]:
        yield _hosts(opening)
        for slot in action.slots:
            if slot.name in values and slot.name not in SLOT.findall(template):
                yield from (_hosts(f"{_capital(slot.label)}: "), values[slot.name], Part(". "))
        for place, piece in enumerate(SLOT.split(template)):
            yield values[piece] if place % 2 else _hosts(piece)

    return Remark(list(parts()), Act.CLARIFY, _YES_NO)


def dropped(action: Action) -> Remark:
    return Remark([_hosts(f"All right, I won't {action.purpose}.")], Act.SOCIAL)


def lapsed(action: Action) -> Remark:
    return Remark([_hosts(f"Ask me again if you still want me to {action.purpose}.")], None)


def done(said: object) -> Remark:
    return Remark([Part(said, HOST) if isinstance(said, str) and said.strip() else Part("Done.")], Act.DONE)


def refused(reason: str) -> Remark:
    return Remark([Part("Sorry, I couldn't do that. "), Part(reason, HOST)], Act.ERROR)


def failed(action: Action) -> Remark:
    return Remark([_hosts(f"Sorry, something went wrong when I tried to {action.purpose}.")], Act.ERROR)


def uncertain(action: Action, reference: str) -> Remark:
    opening = (
        f"Sorry, I tried to {action.purpose}, but can't tell if it worked. Please check before you ask again, quoting "
    )
    return Remark([_hosts(opening), Part(reference, COMPUTED), Part(".")], Act.ERROR)
