import io
import pdb
import re

import torch
import torch.nn.functional as F


class Scripted(pdb.Pdb):
    def precmd(self, line):
        if not line.startswith("_"):  # newer versions of pdb queue commands of their own
            self.message(line)  # echo each command, as a terminal would
        return line


commands = io.StringIO("next\nnext\nstep\np result\ncontinue\n")
screen = io.StringIO()
debugger = Scripted(stdin=commands, stdout=screen, readrc=False)
debugger.runcall(F.relu, torch.tensor([-1.0, 2.0]))
print(re.sub(r"> .*(functional\.py)\(\d+\)", r"> \1(...)", screen.getvalue()), end="")
