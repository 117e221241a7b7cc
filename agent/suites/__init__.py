"""Plays scripted conversations to an agent, and judges its replies."""

from felicity.agent.suites.playing import Outcome, play
from felicity.agent.suites.report import failure_lines, score_lines, scores
from felicity.agent.suites.script import Suite, load_suite

__all__ = ["Outcome", "Suite", "failure_lines", "load_suite", "play", "score_lines", "scores"]
