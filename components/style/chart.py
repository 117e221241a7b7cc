"""Draws the listener's belief and the rationality along a text."""

from collections.abc import Mapping

_BAR = 20
_WORDS = 28


def belief_chart(notes: Mapping[str, object]) -> str:
    """Plain text with a line for each choice made, or "" if the notes hold no steps.

    `notes["steps"]` lists each step's `text`, `belief` by attribute and `alpha`, which is None if it had no choice.
    """
    target, steps = notes.get("target"), notes.get("steps")
    if not isinstance(steps, list) or not steps:
        return ""
    lines: list[tuple[str, float, float | None]] = []
    for step in steps:
        if lines and step["alpha"] is None:
            words, belief, alpha = lines.pop()
            lines.append((words + step["text"], belief, alpha))
        else:
            lines.append((step["text"], step["belief"][target], step["alpha"]))
    heading = f"{'':{_WORDS}} {f'belief in {target}':{_BAR + 5}} {'alpha':>5}"
    return "\n".join([heading, *(_line(*line) for line in lines)])


def _line(words: str, belief: float, alpha: float | None) -> str:
    words = " ".join(words.split())
    shown = words if len(words) <= _WORDS else words[: _WORDS - 1] + "…"
    bar = "█" * round(belief * _BAR)
    return f"{shown:{_WORDS}} {bar:·<{_BAR}} {belief:.2f} {'' if alpha is None else f'{alpha:5.1f}'}".rstrip()
