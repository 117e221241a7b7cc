"""Where conversations are kept between turns."""

from felicity.agent.stores.protocol import ConversationStore

__all__ = ["ConversationStore"]
