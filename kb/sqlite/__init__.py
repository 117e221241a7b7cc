"""The embedded back end, which needs no server."""

from felicity.kb.sqlite.backend import SqliteKnowledgeBase

__all__ = ["SqliteKnowledgeBase"]
