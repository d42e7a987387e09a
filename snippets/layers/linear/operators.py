import torch
import torch.nn.functional as F
from torch.utils._python_dispatch import TorchDispatchMode


class Show(TorchDispatchMode):
    def __torch_dispatch__(self, func, types, args=(), kwargs=None):
        result = func(*args, **(kwargs or {}))
        print(f"  {func.overloadpacket.__name__:5} -> {tuple(result.shape)}")
        return result


weight, bias = torch.ones(2, 4), torch.ones(2)
for x in (torch.ones(5, 4), torch.ones(3, 5, 4)):
    print("input", tuple(x.shape))
    with Show():
        F.linear(x, weight, bias)
