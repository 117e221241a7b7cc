"""`felicity train`: tunes the networks on a team's own dialogues."""

import asyncio
import json
from argparse import Namespace
from collections.abc import Iterable, Sequence
from contextlib import AsyncExitStack
from datetime import date, datetime, time
from importlib.util import find_spec
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING

from felicity.agent.config import Config
from felicity.agent.suites.teaching import load_dialogues
from felicity.agent.targets import target_config
from felicity.agent.terminal import one_line
from felicity.components.builder.open import OpenBuilder
from felicity.components.builder.standard import StandardBuilder
from felicity.components.gat.model import BASE_WEIGHTS, read_manifest
from felicity.components.protocols import Closes, Opens
from felicity.kb.errors import UsageError
from felicity.training.tuning.dialogues import Dialogue
from felicity.training.tuning.labelling import Teacher
from felicity.training.tuning.output import STAGES, Output
from felicity.training.tuning.rehearsal import Course, Rehearsal
from felicity.training.tuning.report import lesson_lines, summary

if TYPE_CHECKING:
    from felicity.training.tuning.tuner import Split

_NEEDED = ("torch", "onnx", "onnxscript", "inflect", "sqlglot")
_MEASURES = {
    "detector": "turns read right",
    "mapper": "next words right",
    "filler": "templates filled right",
    "stylist": "wordings chosen right",
}
_HELD_OUT_SHARE = 5  # one in so many


def _print(lines: Iterable[str]) -> None:
    for line in lines:
        print(one_line(line), flush=True)


def _starts(start: Path | None) -> dict[str, Path]:
    """The folder may hold only some of the stages."""
    own = {stage: start / stage for stage in STAGES if start and (start / stage).is_dir()}
    if start and not own:
        raise UsageError(f"{start} holds no trained network. Give a folder that `felicity train` wrote.")
    for stage, folder in own.items():
        read_manifest(folder, stage)
    return {stage: own.get(stage, BASE_WEIGHTS / stage) for stage in STAGES}


async def _splits(
    rehearsal: Rehearsal, course: Course, dialogues: Sequence[Dialogue], held_out: Sequence[Dialogue], seed: int
) -> list["Split"]:
    """Without held-out dialogues, a trial run on most of them gives the score. The final run learns from them all."""
    from felicity.training.tuning.tuner import Split

    if held_out:
        return [Split(course, await rehearsal.course(held_out))]
    places = Random(seed).sample(range(len(dialogues)), len(dialogues) // _HELD_OUT_SHARE)
    if not places:
        return [Split(course)]
    most = await rehearsal.course([dialogue for place, dialogue in enumerate(dialogues) if place not in places])
    return [Split(most, Course([course.dialogues[place] for place in places], course.jargon)), Split(course)]


def _usage(arguments: Namespace, config: Config, stages: Sequence[str]) -> Iterable[str]:
    yield f"Wrote {arguments.out}. To use it, put this in the config, with the path as seen from the config's folder:"
    for stage in stages:
        key, name = ("style", "rsa") if stage == "stylist" else (stage, "gat")
        yield f"  {key}: {{type: {name}, model: {json.dumps(str(arguments.out / stage))}}}"
    if "mapper" in stages and config.builder == "standard":
        yield "  builder: open"


async def _tune(arguments: Namespace, config: Config, rehearsal: Rehearsal, dialogues: Sequence[Dialogue]) -> None:
    scope, output = dict(arguments.scope), Output(arguments.out.resolve())
    held_out = load_dialogues([arguments.held_out], scope) if arguments.held_out else []
    course = await rehearsal.course(dialogues)
    if dialogues:
        skipped = any(lesson.skipped for lesson in course.lessons)
        _print([summary(course) + " Use --dry-run to see why the others cannot." * skipped])
        if not any(lesson.example for lesson in course.lessons):
            raise UsageError(f"No turn can be learnt. {course.lessons[0].exchange.place}: {course.lessons[0].skipped}")

    import torch

    from felicity.training.tuning.syllabus import Simulation
    from felicity.training.tuning.tuner import Tuner

    torch.set_num_threads(1)  # the weights depend on the number of threads, and these networks gain little from more
    scopes = list({tuple(own.scope.items()): own.scope for own in dialogues}.values()) or [scope]
    conditions = {stage: config.conditions(stage) for stage in STAGES}
    tuner = Tuner(Simulation(rehearsal, scopes), _starts(arguments.start), conditions, output, arguments.seed)
    with output.claimed():
        splits, records = await _splits(rehearsal, course, dialogues, held_out, arguments.seed), {}
        for stage in (stage for stage in STAGES if stage in arguments.stages):
            if (scores := await tuner.tune(stage, splits)) is None:
                _print([f"{stage}: no reply has anything to teach it." + " None has an `age`." * (stage == "stylist")])
                continue
            rounded = {name: [round(share, 4) for share in pair] for name, pair in scores.items()}
            records[stage] = {"seed": arguments.seed, "dialogues": len(dialogues), _MEASURES[stage]: rounded}
            lines = (f"  {name}: {before:.1%} before, {after:.1%} after" for name, (before, after) in scores.items())
            _print([f"{stage}, {_MEASURES[stage]}:", *lines])
        if not records:
            raise UsageError("Nothing was trained. Give dialogues with `bot` replies, or add detector to --stages.")
        output.commit(records)
    _print(_usage(arguments, config, output.stages()))


async def _run(arguments: Namespace, config: Config, dialogues: Sequence[Dialogue]) -> None:
    kb, builder = config.stage("kb"), config.stage("builder")
    async with AsyncExitStack() as stack:
        for stage in (kb, builder):
            if isinstance(stage, Opens):
                await stage.open()
            if isinstance(stage, Closes):
                stack.push_async_callback(stage.close)
        builder = OpenBuilder() if type(builder) is StandardBuilder else builder
        now = datetime.combine(config.train.today or date.today(), time(12))
        rehearsal = Rehearsal(kb, builder, Teacher(_starts(arguments.start)["detector"]), config.train, now)
        if arguments.dry_run:
            course = await rehearsal.course(dialogues)
            _print([*lesson_lines(course), summary(course)])
        else:
            await _tune(arguments, config, rehearsal, dialogues)


def run(arguments: Namespace) -> int:
    if arguments.dry_run and not arguments.dialogues:
        raise UsageError("--dry-run shows what dialogues would teach. Give them with --dialogues.")
    if not (arguments.dry_run or arguments.out):
        raise UsageError("Give the folder to write with --out, or use --dry-run.")
    if not arguments.dry_run and not all(map(find_spec, _NEEDED)):
        raise UsageError('Training needs torch and a few other packages. Run: pip install ".[train]"')
    config, dialogues = target_config(arguments.target), load_dialogues(arguments.dialogues, dict(arguments.scope))
    # Not `asyncio.run`, which would hold Ctrl-C back until a network had finished training.
    loop = asyncio.new_event_loop()
    try:
        loop.run_until_complete(_run(arguments, config, dialogues))
    finally:
        loop.close()
    return 0
