"""Writes a trained generator in the form that is served, and reads it back for more training."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import onnx
import torch
from onnx import helper, numpy_helper
from torch.export import Dim

from felicity.components.gat.model import GRAPH, MANIFEST, READER, read_manifest
from felicity.components.gat.network import Generator
from felicity.components.gat.spec import INPUTS, Manifest

_HALF = ":half"


def trace(
    module: torch.nn.Module,
    example: tuple[torch.Tensor, ...],
    inputs: Sequence[str],
    outputs: Sequence[str],
    free: tuple[dict[int, Any], ...],
    optimize: bool = False,
) -> onnx.ModelProto:
    """`free` gives each input's axes that vary."""
    program = torch.onnx.export(
        module.cpu().eval(),
        example,
        input_names=inputs,
        output_names=outputs,
        dynamic_shapes=free,
        optimize=optimize,
        verbose=False,
    )
    if program is None:
        raise RuntimeError("torch returned no ONNX program")
    model: onnx.ModelProto = program.model_proto
    # The exporter's notes hold stack traces, with the paths of the machine that ran it.
    graph = model.graph
    for part in (graph, *graph.node, *graph.input, *graph.output, *graph.initializer):
        part.ClearField("metadata_props")
    graph.ClearField("value_info")
    return model


def _halve(graph: onnx.GraphProto) -> None:
    """Store the matrices as float16. ONNX Runtime widens them once, as it loads."""
    for tensor in graph.initializer:
        if tensor.data_type == onnx.TensorProto.FLOAT and len(tensor.dims) == 2:
            name = tensor.name
            tensor.CopyFrom(numpy_helper.from_array(numpy_helper.to_array(tensor).astype(np.float16), name + _HALF))
            graph.node.insert(0, helper.make_node("Cast", [tensor.name], [name], to=onnx.TensorProto.FLOAT))


def export(generator: Generator, folder: Path, stage: str, vocabularies: dict[str, list[str]]) -> None:
    """If the generator was trained on a reader's vectors, put that reader in the folder first."""
    spec = generator.spec
    example = (
        torch.ones(2, 3, dtype=torch.long),
        torch.ones(2, 3, spec.features),
        torch.ones(2, 5, spec.memory_features),
        torch.ones(2, 3, 5, spec.pair_features),
        torch.ones(2, 7, dtype=torch.long),
    )
    free = {0: Dim.DYNAMIC, 1: Dim.DYNAMIC}
    # Unoptimised, since the optimiser renames and folds the weights, which `restore` needs whole.
    model = trace(generator, example, INPUTS, list(spec.heads), (free, free, free, free | {2: Dim.DYNAMIC}, free))
    _halve(model.graph)
    folder.mkdir(parents=True, exist_ok=True)
    onnx.save(model, folder / GRAPH)
    manifest = Manifest(stage=stage, spec=spec, vocabularies=vocabularies, reader=(folder / READER).exists())
    (folder / MANIFEST).write_text(manifest.model_dump_json(), encoding="utf-8")


def restore(folder: Path, stage: str) -> Generator:
    generator = Generator(read_manifest(folder, stage).spec)
    saved = {tensor.name.removesuffix(_HALF): tensor for tensor in onnx.load(folder / GRAPH).graph.initializer}
    # A weight that no output depends on is not in the graph, and keeps its initial value.
    weights = {name: torch.tensor(numpy_helper.to_array(saved[name])) for name in generator.state_dict() & saved.keys()}
    generator.load_state_dict(weights, strict=False)
    return generator
