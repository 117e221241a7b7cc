"""Writes a trained generator in the form that is served, and reads it back for more training."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import onnx
import torch
from onnx import helper, numpy_helper
from torch.export import Dim

from felicity.components.gat.model import GRAPH, MANIFEST, READER, member_graph, read_manifest
from felicity.components.gat.network import Generator
from felicity.components.gat.spec import INPUTS, Manifest, Spec
from felicity.components.gat.stepper import Stepper

_STORED, _SCALES = ":half", ":scales"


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


def _shrink(graph: onnx.GraphProto, to_bytes: bool) -> None:
    """Store the matrices as float16, or as bytes with a scale for each row. ONNX Runtime widens them as it loads."""
    for tensor in list(graph.initializer):
        if tensor.data_type == onnx.TensorProto.FLOAT and len(tensor.dims) == 2:
            name, matrix = tensor.name, numpy_helper.to_array(tensor)
            stored, widened = matrix.astype(np.float16), name
            if to_bytes:
                scales = np.abs(matrix).max(1, keepdims=True) / 127 + 1e-12
                stored, widened = np.round(matrix / scales).astype(np.int8), f"{name}:unscaled"
                graph.initializer.append(numpy_helper.from_array(scales, name + _SCALES))
                graph.node.insert(0, helper.make_node("Mul", [widened, name + _SCALES], [name]))
            tensor.CopyFrom(numpy_helper.from_array(stored, name + _STORED))
            graph.node.insert(0, helper.make_node("Cast", [tensor.name], [widened], to=onnx.TensorProto.FLOAT))


def _example(spec: Spec, examples: int) -> tuple[torch.Tensor, ...]:
    return (
        torch.ones(examples, 3, dtype=torch.long),
        torch.ones(examples, 3, spec.features),
        torch.ones(examples, 5, spec.memory_features),
        torch.ones(examples, 3, 5, spec.pair_features),
        torch.ones(examples, 7, dtype=torch.long),
    )


def _save(graphs: Sequence[onnx.ModelProto], folder: Path, manifest: Manifest) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for place, model in enumerate(graphs):
        _shrink(model.graph, to_bytes=len(graphs) > 1)
        onnx.save(model, folder / member_graph(place))
    (folder / MANIFEST).write_text(manifest.model_dump_json(), encoding="utf-8")


def export(generator: Generator, folder: Path, stage: str, vocabularies: dict[str, list[str]]) -> None:
    """If the generator was trained on a reader's vectors, put that reader in the folder first."""
    spec, free = generator.spec, {0: Dim.DYNAMIC, 1: Dim.DYNAMIC}
    axes = (free, free, free, free | {2: Dim.DYNAMIC}, free)
    # Unoptimised, since the optimiser renames and folds the weights, which `restore` needs whole.
    model = trace(generator, _example(spec, 2), INPUTS, list(spec.heads), axes)
    manifest = Manifest(stage=stage, spec=spec, vocabularies=vocabularies, reader=(folder / READER).exists())
    _save([model], folder, manifest)


def export_members(members: Sequence[Generator], folder: Path, stage: str, vocabularies: dict[str, list[str]]) -> None:
    """Generators of one shape, for `Model.step`."""
    spec, free, graphs = members[0].spec, {1: Dim.DYNAMIC}, []
    example = (*_example(spec, 1), torch.ones(7, spec.decoder_blocks, 4, spec.width))
    axes = (free, free, free, free | {2: Dim.DYNAMIC}, free, {0: Dim.DYNAMIC, 2: Dim.DYNAMIC})
    for member in members:
        stepper = Stepper(spec)
        stepper.load_state_dict(member.state_dict())
        graphs.append(trace(stepper, example, (*INPUTS, "past"), [*spec.heads, "seen"], axes))
    _save(graphs, folder, Manifest(stage=stage, spec=spec, vocabularies=vocabularies, members=len(members)))


def restore(folder: Path, stage: str) -> Generator:
    """Of several members, the first."""
    generator = Generator(read_manifest(folder, stage).spec)
    stored = onnx.load(folder / GRAPH).graph.initializer
    saved = {own.name.removesuffix(_STORED): torch.tensor(numpy_helper.to_array(own)) for own in stored}
    # A weight that no output depends on is not in the graph, and keeps its initial value.
    weights = {name: saved[name] * saved.get(name + _SCALES, 1) for name in generator.state_dict() & saved.keys()}
    generator.load_state_dict(weights, strict=False)
    return generator
