"""What an example needs, as its `<!--pytest.mark.NAME-->` comments say."""

import ast
import importlib.util
import platform
import re
import shutil
import sys
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from importlib import metadata
from importlib.machinery import PathFinder

from readtorch.errors import BookError, did_you_mean
from readtorch.janitor import run_child

NO_CUDA = "needs CUDA, and torch finds no GPU here"
DEFAULT_TIMEOUT = 120

KNOWN = {
    "cuda": "needs a GPU; asserts its results and has no recorded output",
    "varies": "prints something machine-specific; asserts what does hold",
    "fresh": "needs a new interpreter, as when it sets a variable before importing torch",
    "compiler": "needs a C++ compiler",
    "gdb": "needs gdb, on Linux",
    "objdump": "needs binutils, on Linux for x86-64",
    "download": "downloads a model",
    "needs": "needs the named optional modules",
    "timeout": f"may take this many seconds instead of {DEFAULT_TIMEOUT}",
}
_IMPORT_NAMES = {"paddlepaddle": "paddle", "pillow": "PIL", "scikit-learn": "sklearn"}
_TOOLS = {  # command, Debian package
    "compiler": ("c++", "g++"),
    "gdb": ("gdb", "gdb"),
    "objdump": ("objdump", "binutils"),
}


@dataclass(frozen=True)
class Marks:
    names: frozenset[str] = frozenset()
    modules: tuple[str, ...] = ()
    timeout: float = DEFAULT_TIMEOUT

    @property
    def has_output(self) -> bool:
        return not self.names & {"cuda", "varies"}

    @property
    def fresh(self) -> bool:
        return bool(self.names & {"cuda", "fresh"})

    def unmet(self) -> str | None:
        """Why it cannot run here, and what to install."""
        missing = [name for name in self.modules if not _is_importable(name)]
        for name in missing:
            _refuse_package_name(name)
        advice = f"needs the optional module {missing[0]}: run `make setup`" if missing else None
        return self.unmet_by_machine() or advice

    def unmet_by_machine(self) -> str | None:
        if "cuda" in self.names and not _has_cuda():
            return NO_CUDA
        if "gdb" in self.names and sys.platform != "linux":
            return "needs gdb on Linux"
        if "objdump" in self.names and (sys.platform, platform.machine()) != ("linux", "x86_64"):
            return "needs objdump, and the wheel for Linux on x86-64"
        for name, (command, package) in _TOOLS.items():
            if name in self.names and not shutil.which(command):
                return f"needs {command}: install it, on Debian with `apt-get install {package}`"
        return None


def parse_marks(comments: list[str]) -> Marks:
    arguments: dict[str, list[object]] = {}
    for comment in comments:
        found = re.fullmatch(r"pytest\.mark\.(\w+)(?:\((.*)\))?", comment)
        name = found[1] if found else comment
        if found is None or name not in KNOWN:
            hint = did_you_mean(name, KNOWN) or f"; known marks: {', '.join(KNOWN)}"
            raise BookError(f"unknown mark {name!r}{hint}")
        try:
            arguments[name] = arguments.get(name, []) + ast.literal_eval(f"[{found[2] or ''}]")
        except (ValueError, SyntaxError):
            raise BookError(f"the arguments of {comment} must be plain literals") from None
    timeout = (arguments.get("timeout", [DEFAULT_TIMEOUT]) or [None])[0]
    if not isinstance(timeout, int | float):
        raise BookError("timeout takes seconds, as in pytest.mark.timeout(300)")
    return Marks(frozenset(arguments), tuple(map(str, arguments.get("needs", []))), timeout)


def check_needs(marks: Marks, imported: set[str]) -> None:
    """A module that `make setup` does not bring would leave the example skipped for ever."""
    if "needs" in marks.names and not marks.modules:
        raise BookError('needs takes the names of modules, as in needs("sklearn")')
    required, optional = _declared_modules()
    for name in marks.modules:
        if not _is_importable(name):
            _refuse_package_name(name)
            if name.partition(".")[0] not in optional:
                hint = did_you_mean(name, optional | imported - {name})
                advice = hint or "; add its package to a group in pyproject.toml"
                raise BookError(f"`make setup` installs no module {name}{advice}")
    # Every figure is drawn with matplotlib, so whoever can test a page has it.
    unmarked = imported & optional - required - {"matplotlib", *marks.modules}
    if unmarked:
        raise BookError(f'it imports an optional module: add the mark needs("{min(unmarked)}")')


def _is_importable(name: str) -> bool:
    if name == "pip":  # once setuptools' import hook is asked for it, setuptools fails to load
        return PathFinder.find_spec(name) is not None
    try:
        return importlib.util.find_spec(name) is not None
    except (ImportError, ValueError):  # its parent is missing, or it is no name at all
        return False


def _refuse_package_name(name: str) -> None:
    with suppress(metadata.PackageNotFoundError, ValueError):
        package = metadata.distribution(name).name
        modules = [
            it for it, owners in metadata.packages_distributions().items() if package in owners
        ]
        meant = " or ".join(f'"{module}"' for module in modules if module.isidentifier())
        raise BookError(f"needs takes a module, but {name} is the name of a package; write {meant}")


@cache
def _declared_modules() -> tuple[set[str], set[str]]:
    """Those that readtorch requires, and those of its optional groups."""
    required: set[str] = set()
    optional: set[str] = set()
    for line in metadata.requires("readtorch") or []:
        package = re.split(r"[^\w-]", line)[0].lower()
        module = _IMPORT_NAMES.get(package, package.replace("-", "_"))
        (optional if "extra ==" in line else required).add(module)
    return required, optional


@cache
def _has_cuda() -> bool:
    # In a process of its own: asking breaks CUDA in every child forked afterwards.
    probe = "import sys, torch; sys.exit(not torch.cuda.is_available())"
    return run_child([sys.executable, "-c", probe]).returncode == 0
