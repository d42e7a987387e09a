"""Every note that the book has on a line of Python, for the player to show on reaching it."""

import re
from collections.abc import Iterator
from dataclasses import astuple, dataclass

from readtorch.book import Book
from readtorch.cache import remembered
from readtorch.directives.source.reading import Quote, read_quote, read_selection, source_fences
from readtorch.errors import BookError
from readtorch.pages.page import Page
from readtorch.source.packages import Installation

_NEVER_RUNS = re.compile(r"\s*(else:|finally:)?\s*(#.*)?")  # its note goes with the next statement


@dataclass(frozen=True)
class Note:
    file: str
    first: int  # the lines of the statement that it explains
    last: int
    text: str  # Markdown
    fence: int  # the line of its fence in the page
    is_general: bool = False  # a local note is shown only in its own page's players


Notes = dict[str, list[tuple[Page, Note]]]  # by source file


def book_notes(book: Book) -> Notes:
    """Skips what is broken: each page's own build and tests report that."""
    notes: Notes = {}
    for path in book.page_paths():
        try:
            page = Page.read(book, path)
            for note in _cached_notes(page) if path.suffix == ".md" else []:
                notes.setdefault(note.file, []).append((page, note))
        except BookError:
            continue
    return notes


def _cached_notes(page: Page) -> list[Note]:
    rows = remembered("notes", [page.text], lambda: [astuple(note) for note in _read_notes(page)])
    return [Note(*row) for row in rows]


def _read_notes(page: Page) -> Iterator[Note]:
    for fence in source_fences(page):
        try:
            options, selection = read_selection(page, fence)
            is_noted = "general" in options or "notes" in options
            if not is_noted or not (selection.file or ".py").endswith(".py"):
                continue
            yield from notes_of(read_quote(page, fence, Installation.current()))
        except BookError:
            continue


def notes_of(quote: Quote) -> Iterator[Note]:
    file = quote.excerpt.file
    local = quote.local if quote.general else quote.notes  # a caller may give only `notes`
    for is_general, notes in ((True, quote.general), (False, local)):
        for line, text in notes.items():
            code = line
            while code < len(file.lines) and _NEVER_RUNS.fullmatch(file.line(code)):
                code += 1
            statement = file.logical_line(code)
            first = min(line, statement[0])
            if line > statement[0]:  # the player shows it for the whole statement
                text = f"第 {line} 行：{text}"
            yield Note(file.name, first, statement[-1], text, quote.fence.line, is_general)
