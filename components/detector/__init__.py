"""Slot detectors: from an utterance to requests."""
