"""Slot mappers: from the facts owed to a template."""
