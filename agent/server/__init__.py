"""The HTTP server: a native endpoint, OpenAI's and Rasa's protocols, and a chat page."""

from felicity.kb.errors import UsageError

try:
    from felicity.agent.server.app import create_app
    from felicity.agent.server.service import Limits
except ModuleNotFoundError as error:
    raise UsageError(f"The server needs {error.name}. Install Felicity with its `serve` extra.") from error

__all__ = ["Limits", "create_app"]
