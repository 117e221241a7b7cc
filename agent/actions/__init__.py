"""Things that the agent does for the user: typed functions that it calls once it has their arguments and a yes."""

from felicity.agent.actions.action import Action, RefusalError
from felicity.kb.schema import Row

__all__ = ["Action", "RefusalError", "Row"]
