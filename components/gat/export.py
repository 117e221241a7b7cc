"""Writes a trained generator in the form that is served, and reads it back for more training."""

from pathlib import Path

import onnx
import torch
from onnx import numpy_helper
from torch.export import Dim

from felicity.components.gat.model import GRAPH, MANIFEST, read_manifest
from felicity.components.gat.network import Generator
from felicity.components.gat.spec import INPUTS, Manifest


def export(generator: Generator, folder: Path, stage: str, vocabularies: dict[str, list[str]]) -> None:
    spec = generator.spec
    example = (
        torch.ones(2, 3, dtype=torch.long),
        torch.ones(2, 3, spec.features),
        torch.ones(2, 5, spec.memory_features),
        torch.ones(2, 3, 5, spec.pair_features),
        torch.ones(2, 7, dtype=torch.long),
    )
    free = {0: Dim.DYNAMIC, 1: Dim.DYNAMIC}
    program = torch.onnx.export(
        generator.eval(),
        example,
        input_names=INPUTS,
        output_names=list(spec.heads),
        dynamic_shapes=(free, free, free, free | {2: Dim.DYNAMIC}, free),
        optimize=False,  # the optimiser renames and folds the weights, which `restore` needs whole
        verbose=False,
    )
    if program is None:
        raise RuntimeError("torch returned no ONNX program")
    model = program.model_proto
    # The exporter's notes hold stack traces, with the paths of the machine that ran it.
    graph = model.graph
    for part in (graph, *graph.node, *graph.input, *graph.output, *graph.initializer):
        part.ClearField("metadata_props")
    graph.ClearField("value_info")
    folder.mkdir(parents=True, exist_ok=True)
    onnx.save(model, folder / GRAPH)
    manifest = Manifest(stage=stage, spec=spec, vocabularies=vocabularies)
    (folder / MANIFEST).write_text(manifest.model_dump_json(), encoding="utf-8")


def restore(folder: Path, stage: str) -> Generator:
    generator = Generator(read_manifest(folder, stage).spec)
    saved = {tensor.name: tensor for tensor in onnx.load(folder / GRAPH).graph.initializer}
    # A weight that no output depends on is not in the graph, and keeps its initial value.
    weights = {name: torch.tensor(numpy_helper.to_array(saved[name])) for name in generator.state_dict() & saved.keys()}
    generator.load_state_dict(weights, strict=False)
    return generator
