import re
import subprocess
import sys
from pathlib import Path

# --8<-- [start:session]
PROGRAM = """\
import faulthandler, signal, torch
faulthandler.register(signal.SIGUSR1, all_threads=False)

def train_step():
    return torch.nn.MSELoss()(torch.ones(2), torch.zeros(2))

train_step()
"""
HELPER = f"{Path(sys.executable).resolve()}-gdb.py"
COMMANDS = [
    "set auto-load python-scripts off",  # as if gdb had found no helper
    "set auto-solib-add off",
    "catch load libtorch_python",
    "run",
    "sharedlibrary libtorch_python",
    "sharedlibrary libpython",
    "tbreak THPVariable_mse_loss",
    "continue",
    "py-bt",
    f"source {HELPER}",
    "py-bt",
    "signal SIGUSR1",
]
# --8<-- [end:session]

Path("train.py").write_text(PROGRAM)
gdb = ["gdb", "-nx", "-batch"] + [f"-ex={command}" for command in COMMANDS]
done = subprocess.run([*gdb, "--args", sys.executable, "train.py"], capture_output=True, text=True)
print("== missing ==")
print(re.search(r"Undefined command.*", done.stderr)[0])
print("== frames ==")


# --8<-- [start:frames]
def frames(text):
    return re.findall(r'File ".*?(\w+\.py)", line (\d+),? in (\S+)', text)


from_py_bt, from_faulthandler = frames(done.stdout), frames(done.stderr)
if from_py_bt:
    assert from_py_bt == from_faulthandler
else:
    print("py-bt does not work with this Python; using faulthandler", file=sys.stderr)

for file, line, function in from_py_bt or from_faulthandler:
    print(f"{file}:{line}" if file == "train.py" else file, "in", function)
# --8<-- [end:frames]
