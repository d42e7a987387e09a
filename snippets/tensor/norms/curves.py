import matplotlib.pyplot as plt
import torch

w = torch.linspace(-2, 2, 401, requires_grad=True)
figure, (left, right) = plt.subplots(1, 2, figsize=(6.4, 2.8), layout="constrained")

for label, y, style in (("|w|", w.abs(), "-"), ("w^2 / 2", w**2 / 2, "--")):
    (slope,) = torch.autograd.grad(y.sum(), w)
    left.plot(w.detach(), y.detach(), style, label=label)
    right.plot(w.detach(), slope, style)
    print(f"{label:8} slope at 0.1: {slope[210]:.1f}, at 2: {slope[-1]:.1f}")

left.set_title("penalty")
left.legend()
right.set_title("derivative")
figure.savefig("curves.png", dpi=100)
