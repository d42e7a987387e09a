"""Sets a project a volume at a time, since Typst takes over 1 MB a page."""

import json
import os
import sys
from pathlib import Path

from readtorch import progress
from readtorch.errors import BookError
from readtorch.janitor import run_child

Places = dict[str, tuple[int, float]]  # by label: its page's number, and points from the top

# Growing the heap in large steps saves a tenth of Typst's time with glibc.
_ENVIRONMENT = {"PYTHONUTF8": "1", "MALLOC_TOP_PAD_": str(64 << 20)}
_FILLINGS = '#import "/links.typ": fillings\n#fillings(json("/fillings.json"))'


class TypstFailure(BookError):
    pass


def start_places(root: Path) -> None:
    """Enough for Typst to set the whole project at once."""
    _tell_typst(root, {"0": 1, "1": 1}, {})


def set_volumes(main: Path) -> tuple[list[Path], Places]:
    """Volume 0, the cover and the contents, is set last, when all the pages are known."""
    count = len(list(main.parent.glob("volume-[0-9]*.typ")))
    files = [main.with_name(f"{volume}.pdf") for volume in range(count)]
    start, places = 1, Places()
    for file in progress.tracked("typesetting the PDF", files[1:]):
        _tell_typst(main.parent, {file.stem: start}, {})
        found = _typeset(main, file)
        pages, _ = found.pop("end")
        places |= {name: (start + page - 1, y) for name, (page, y) in found.items()}
        start += pages
    _tell_typst(main.parent, {"0": 1}, places)
    _typeset(main, files[0])
    return files, places


def set_fillings(main: Path, numbers: list[int | None]) -> Path:
    """A page for each reference to one of these pages; None is for one to its own page."""
    main.with_name("fillings.json").write_text(json.dumps(numbers))
    main.with_name("volume-fillings.typ").write_text(_FILLINGS)
    _typeset(main, file := main.with_name("fillings.pdf"))
    return file


def _tell_typst(root: Path, starts: dict[str, int], places: Places) -> None:
    (root / "places.json").write_text(json.dumps({"starts": starts, "places": places}))


def _typeset(main: Path, file: Path) -> Places:
    """The volume that the file is named after. Its places count its first page as 1."""
    script = Path(__file__).with_name("typesetter.py")
    command = [sys.executable, "-P", str(script), str(main), file.stem, str(file)]
    result = run_child(command, env=os.environ | _ENVIRONMENT)
    if result.returncode:
        cause = result.stderr.strip() or f"it ended with status {result.returncode}"
        raise TypstFailure(f"Typst cannot set the book:\n{cause}")
    return Places(json.loads(result.stdout))
