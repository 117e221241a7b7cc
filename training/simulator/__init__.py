"""Draws tables and labelled dialogues about them."""
