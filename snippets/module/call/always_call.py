import torch
from torch import nn

layer = nn.Linear(2, 1)
layer.register_forward_hook(lambda module, args, output: print("ordinary hook"))
layer.register_forward_hook(
    lambda module, args, output: print("always_call hook, output =", output),
    always_call=True,
)

try:
    layer(torch.ones(1, 3))
except RuntimeError:
    print("the caller still gets the RuntimeError")
