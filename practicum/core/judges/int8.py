"""A dense layer in eight-bit integers, which an x86 processor works out about twice as fast."""

import warnings

import torch
from torch import Tensor, nn

IS_SUPPORTED = "fbgemm" in torch.backends.quantized.supported_engines
LOWEST_GELU = -0.17

warnings.filterwarnings("ignore", "torch.quantize_per_tensor, torch.quantize_per_channel")


class Int8Linear(nn.Module):
    """Scales each token on its own.

    PyTorch's dynamic layer takes one scale for the whole batch, so one person's text would move
    another's verdict. It also strays several times as far from the exact result.

    AVX2 overflows unless the weights or the inputs keep to seven bits. After a GELU the inputs do,
    as they need hardly any room below zero. Elsewhere the weights do.
    """

    def __init__(self, exact: nn.Linear) -> None:
        super().__init__()
        weight = exact.weight.detach()
        self.bias = nn.Buffer(exact.bias.detach())
        self.balance: Tensor | None = None
        if exact.in_features > exact.out_features:
            weight_steps, self.steps, self.zero = 127, 119, 8
            self.least_range = -LOWEST_GELU * self.steps / self.zero
        else:
            weight_steps, self.steps, self.zero = 63, 127, 128
            self.least_range = 1e-8
            # A few inputs are always huge and have tiny weights. Evening them out saves both.
            self.balance = weight.norm(dim=0).clamp(min=1e-8)
            weight = weight / self.balance
        scales = weight.abs().amax(dim=1).clamp(min=1e-8).double() / weight_steps
        zeros = torch.zeros(len(weight), dtype=torch.long)
        rounded = torch.quantize_per_channel(weight, scales, zeros, 0, torch.qint8)
        self.packed = torch.ops.quantized.linear_prepack(rounded, None)

    def forward(self, hidden: Tensor) -> Tensor:
        if self.balance is not None:
            hidden = hidden * self.balance
        sizes = hidden if self.balance is None else hidden.abs()
        largest = sizes.amax(dim=-1, keepdim=True).clamp(min=self.least_range)
        product = torch.ops.quantized.linear_with_input_q_dq_qweight_dq_output_fp32(
            hidden / largest, 1 / self.steps, self.zero, self.packed
        )
        return torch.addcmul(self.bias, product, largest)
