"""Makes a small batch cost a CPU little more than one row.

A plain matrix product rearranges its weights on every call once there is more than one row, which takes longer than
the arithmetic. oneDNN can do it once, by the operators that torch's own compiler uses.
"""

import torch
from torch import Tensor, nn
from transformers.pytorch_utils import Conv1D

_ROWS = 8  # the batch that the layout is tuned for; others work too


class _PackedLinear(nn.Module):
    def __init__(self, weight: Tensor, bias: Tensor | None) -> None:
        super().__init__()
        self._weight = torch.ops.mkldnn._reorder_linear_weight(weight.detach().contiguous(), _ROWS)
        self._bias = None if bias is None else bias.detach()

    def forward(self, x: Tensor) -> Tensor:
        product: Tensor = torch.ops.mkldnn._linear_pointwise(x, self._weight, self._bias, "none", [], "")
        return product


def pack_linear_layers(network: nn.Module, trial: Tensor) -> None:
    """Pack in place. If this torch, this CPU or the network's own code cannot then run the trial, undo it."""
    layers = [
        (parent, name, layer)
        for parent in network.modules()
        for name, layer in parent.named_children()
        if type(layer) in (nn.Linear, Conv1D)
    ]
    try:
        for parent, name, layer in layers:
            weight = layer.get_parameter("weight")
            setattr(
                parent,
                name,
                _PackedLinear(weight.T if isinstance(layer, Conv1D) else weight, layer._parameters["bias"]),
            )
        with torch.inference_mode():
            network(trial)
    except (AttributeError, RuntimeError):
        for parent, name, layer in layers:
            setattr(parent, name, layer)
