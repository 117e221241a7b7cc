"""Slot fillers: from a template's slots to facts."""
