"""The `source` fences of a page: an excerpt, and the notes on its lines."""

from dataclasses import dataclass, field

from readtorch.directives.runs import RUN_OPTIONS
from readtorch.errors import BookError, Faults, located
from readtorch.pages.options import Options
from readtorch.pages.page import Fence, Page
from readtorch.source.excerpt import Excerpt, Selection, cut
from readtorch.source.packages import Installation

_SELECTING = ("symbol", "file", "block", "from", "to", "omit", "docstring")
TRACING_OPTIONS = (*RUN_OPTIONS, "call", "values")


@dataclass(frozen=True)
class Quote:
    page: Page
    fence: Fence
    options: Options
    selection: Selection
    excerpt: Excerpt
    notes: dict[int, str]  # Markdown, by source line: what the page shows, made of the two below
    general: dict[int, str] = field(default_factory=dict)  # true of any run that passes the line
    local: dict[int, str] = field(default_factory=dict)  # about this page's example or argument


def read_selection(page: Page, fence: Fence) -> tuple[Options, Selection]:
    options = Options.of(page, fence).allow(*_SELECTING, *TRACING_OPTIONS, "general", "notes")
    omit = tuple(options.rows("omit"))
    if any(len(ends) not in (1, 2) for ends in omit):
        raise BookError("omit takes an anchor or [first, last]", page.path, options.line("omit"))
    return options, Selection(
        symbol=options.optional("symbol"),
        file=options.optional("file"),
        block=options.optional("block"),
        start=options.optional("from"),
        end=options.optional("to"),
        omit=omit,
        keep_docstrings=options.flag("docstring"),
    )


def read_quote(page: Page, fence: Fence, installation: Installation) -> Quote:
    options, selection = read_selection(page, fence)
    with located(page.path, fence.line):
        excerpt = cut(installation, selection)

    def notes(name: str) -> dict[int, str]:
        found = options.notes(excerpt.find, lambda n: f"line {n} of {excerpt.file.name}", name)
        return {line: text.strip() for line, text in found.items()}

    local, general = notes("notes"), notes("general")
    return Quote(page, fence, options, selection, excerpt, _joined(general, local), general, local)


def _joined(general: dict[int, str], local: dict[int, str]) -> dict[int, str]:
    """On each line the lasting reason, then what it means here."""
    notes = dict(general)
    for line, text in local.items():
        before = notes.get(line, "")
        is_one_paragraph = not before or before[-1] in "。？）" and "\n" not in before + text
        notes[line] = before + ("" if is_one_paragraph else "\n\n") + text
    return notes


def source_fences(page: Page) -> list[Fence]:
    return [fence for fence in page.fences if fence.language == "source"]


def quotes_of(page: Page) -> list[Quote]:
    quotes = []
    with Faults() as faults:
        for fence in source_fences(page):
            with faults.step():
                quotes.append(read_quote(page, fence, Installation.current()))
    return quotes
