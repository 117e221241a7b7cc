"""The pipeline, its config and its command line."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from felicity.agent.agent import Agent
    from felicity.agent.blocking import BlockingAgent
    from felicity.agent.reply import Citation, Reply
    from felicity.components.facts import Act
    from felicity.components.interlocutor import Interlocutor
    from felicity.kb.errors import FelicityError, UnavailableError, UsageError

__all__ = [
    "Act",
    "Agent",
    "BlockingAgent",
    "Citation",
    "FelicityError",
    "Interlocutor",
    "Reply",
    "UnavailableError",
    "UsageError",
]

# Loaded on first use, so that `felicity --help` imports none of them.
_HOMES = {
    "Act": "felicity.components.facts",
    "Agent": "felicity.agent.agent",
    "BlockingAgent": "felicity.agent.blocking",
    "Interlocutor": "felicity.components.interlocutor",
    **dict.fromkeys(("Citation", "Reply"), "felicity.agent.reply"),
    **dict.fromkeys(("FelicityError", "UnavailableError", "UsageError"), "felicity.kb.errors"),
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(_HOMES[name]), name)
