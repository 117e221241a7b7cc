"""The detector's reader: a copy of the sentence encoder that is tuned along with it."""

from pathlib import Path
from tempfile import TemporaryDirectory

import onnx
import torch
from onnxruntime.quantization import quantize_dynamic
from torch import Tensor, nn
from torch.export import Dim
from transformers import AutoModel

from felicity.components.detector.features import SCALE, in_context
from felicity.components.encoder import unit
from felicity.components.gat.export import trace
from felicity.components.gat.network import Batch

_REPOSITORY = "sentence-transformers/all-MiniLM-L6-v2"
_FIXED_LAYERS = 1


class Reader(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.encoder = AutoModel.from_pretrained(
            _REPOSITORY, attn_implementation="eager", hidden_dropout_prob=0, attention_probs_dropout_prob=0
        )
        # Words that training never shows must stay where their neighbours are.
        for fixed in (self.encoder.embeddings, self.encoder.pooler, *self.encoder.encoder.layer[:_FIXED_LAYERS]):
            fixed.requires_grad_(False)

    def forward(self, input_ids: Tensor, padding: Tensor | None = None) -> Tensor:
        states: Tensor = self.encoder.embeddings(input_ids)
        for layer in self.encoder.encoder.layer:
            states = layer(states, padding)
        return states

    def complete(self, batch: Batch) -> Batch:
        """Add the inputs that depend on the reader, as `Reading.inputs` does in serving."""
        pieces = batch["pieces"]
        with torch.autocast(pieces.device.type, torch.bfloat16):
            states = self(pieces, (pieces == 0)[:, None, None, :] * -1e4)
        vectors = unit(batch["shares"].float() @ states.float())
        return batch | {
            "features": torch.cat([vectors * SCALE, batch["features"]], -1),
            "pairs": torch.cat([in_context(vectors, batch["memory"], torch), batch["pairs"]], -1),
        }

    def export(self, path: Path) -> None:
        """With 8-bit matrices and 4-bit word pieces, since it ships in the package."""
        from onnxruntime.quantization.matmul_nbits_quantizer import MatMulNBitsQuantizer  # it configures logging

        model = trace(self, (torch.ones(1, 7, dtype=torch.long),), ["input_ids"], ["states"], ({1: Dim.DYNAMIC},), True)
        others = [node.name for node in model.graph.node if "word_embeddings" not in "".join(node.input)]
        packer = MatMulNBitsQuantizer(
            model,
            nodes_to_exclude=others,
            block_size=64,
            is_symmetric=True,
            op_types_to_quantize=("Gather",),
            quant_axes=(("Gather", 1),),
        )
        packer.process()
        with TemporaryDirectory() as folder:
            onnx.save(packer.model.model, packed := Path(folder, "packed.onnx"))
            quantize_dynamic(
                packed,
                path,
                ["MatMul"],
                per_channel=True,
                reduce_range=True,  # or sums overflow on processors without VNNI
                extra_options={"DefaultTensorType": onnx.TensorProto.FLOAT},
            )
