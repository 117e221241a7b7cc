"""`felicity steer`: free generation from a Hugging Face model, steered by RSA-Control."""

import json
import sys
from argparse import Namespace
from dataclasses import replace

from felicity.agent.terminal import one_line
from felicity.components.rsa.decoder import Decoding
from felicity.components.rsa.presets import PRESETS, Control, Preset
from felicity.components.style.chart import belief_chart
from felicity.kb.errors import UsageError, suggest


def _given(arguments: Namespace, *names: str) -> dict[str, object]:
    return {name: value for name in names if (value := getattr(arguments, name)) is not None}


def _preset(arguments: Namespace) -> Preset:
    """The named preset, or a plain one, with each option that was given in place of its own."""
    if arguments.preset in PRESETS:
        preset = PRESETS[arguments.preset]
    elif arguments.preset:
        raise UsageError(f"There is no preset {arguments.preset!r}. {suggest(arguments.preset, PRESETS)}")
    elif arguments.target and arguments.distractor:
        preset = Preset(Control(arguments.target, ()), "openai-community/gpt2", Decoding(), max_tokens=40)
    else:
        raise UsageError(f"Give --preset ({', '.join(PRESETS)}), or --target and at least one --distractor.")
    control = replace(
        preset.control,
        target=arguments.target or preset.control.target,
        distractors=tuple(arguments.distractor or preset.control.distractors),
        task=arguments.task or preset.control.task,
        prompted=preset.control.prompted if arguments.prompted is None else arguments.prompted,
    )
    decoding = preset.decoding.but(_given(arguments, *Decoding.model_fields))
    max_tokens = preset.max_tokens if arguments.max_tokens is None else arguments.max_tokens
    return Preset(control, arguments.model or preset.model, decoding, max_tokens)


def _show(text: str, end: str = "") -> None:
    print("\n".join(map(one_line, text.split("\n"))), end=end, flush=True)


def run(arguments: Namespace) -> int:
    preset = _preset(arguments)
    text = sys.stdin.read().rstrip() if arguments.text == "-" else arguments.text
    # These take seconds to import, so the options are checked first.
    from felicity.components.rsa.causal import CausalModel
    from felicity.components.rsa.steering import steer, trace

    model = CausalModel(preset.model, arguments.device, arguments.dtype)
    listener = CausalModel(arguments.listener, arguments.device, arguments.dtype) if arguments.listener else None
    stream = steer(
        model,
        text,
        preset.control,
        preset.decoding,
        listener=listener,
        max_tokens=preset.max_tokens,
        seed=arguments.seed,
    )
    if arguments.json:
        pieces = list(stream)
        print(json.dumps({"text": "".join(piece.text for piece in pieces), **trace(pieces)}))
        return 0
    pieces = []
    for piece in stream:
        _show(piece.text)
        pieces.append(piece)
    _show(f"\n\n{belief_chart(trace(pieces))}" if arguments.trace else "", end="\n")
    return 0
