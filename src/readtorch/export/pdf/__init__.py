"""One edition as a PDF, typeset by Typst from the pages of the site."""

import gc
import re
from collections.abc import Collection, Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path

from readtorch import progress
from readtorch.book import Book
from readtorch.errors import BookError, did_you_mean
from readtorch.export.editions import TRADITIONAL, built_edition
from readtorch.export.manuscript import Manuscript, read_manuscript
from readtorch.export.pdf.fonts import choose_fonts
from readtorch.export.pdf.project import write_project
from readtorch.export.pdf.volumes import TypstFailure
from readtorch.janitor import scratch_folder


def pdf_bytes(
    book: Book, edition: str, built: Path | None = None, parts: Collection[str] = ()
) -> bytes:
    """`built` is the edition's folder in a site that is already built.

    `parts` are folders of docs/; without any, it is the whole book.
    """
    if parts:  # before the build, which takes a while
        pages = (path.relative_to(book.docs) for path in book.page_paths())
        _require_parts(parts, sorted({page.parts[0] for page in pages if len(page.parts) > 1}))
    try:
        import pikepdf  # noqa: F401
        import pypandoc
        import typst

        pandoc = pypandoc.get_pandoc_path()
    except (ImportError, OSError):
        raise BookError(
            "the PDF needs Typst, pandoc and pikepdf, the optional `export` group. "
            "Run `make setup`, or: python -m pip install typst pypandoc-binary pikepdf"
        ) from None
    from readtorch.export.pdf.binding import bound_pdf  # needs pikepdf

    fonts = choose_fonts(typst.Fonts().families(), edition == TRADITIONAL)
    with (
        _rare_collections(),
        nullcontext(built) if built else built_edition(book, edition, for_paper=True) as folder,
        scratch_folder() as root,
    ):
        progress.stage("reading the pages")
        manuscript = read_manuscript(book, edition, folder)
        _require_parts(parts, [part.folder for part in manuscript.parts if part.folder])
        chosen = [part for part in manuscript.parts if not parts or part.folder in parts]
        try:
            return bound_pdf(write_project(manuscript, fonts, pandoc, root, chosen))
        except TypstFailure as failure:
            if cause := _missing_glyph(manuscript, str(failure)):
                raise BookError(cause) from None
            raise


@contextmanager
def _rare_collections() -> Iterator[None]:
    """At its usual rate, the garbage collector takes a fifth of the site's build."""
    usual = gc.get_threshold()
    gc.set_threshold(100_000, *usual[1:])
    try:
        yield
    finally:
        gc.set_threshold(*usual)


def _require_parts(names: Collection[str], known: list[str]) -> None:
    for name in names:
        if name not in known:
            cause = f"unknown part {name!r}{did_you_mean(name, known)}"
            raise BookError(f"{cause}\nThe parts are: {', '.join(known)}")


def _missing_glyph(manuscript: Manuscript, message: str) -> str | None:
    found = re.search(r'the text `?"(.+?)"`? could not be displayed', message)
    if found is None:
        return None
    text = re.sub(r"\\u\{(\w+)\}", lambda code: chr(int(code[1], 16)), found[1])
    pages = [name for name, it in manuscript.chapters.items() if text in it.article.text_content()]
    codes = " ".join(f"U+{ord(character):04X}" for character in text)
    return f"{', '.join(pages) or 'a figure'}: no font of the PDF has {text} ({codes}); write it another way"
