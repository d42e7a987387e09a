"""Binds the volumes as one PDF, and mends what leads from one place in it to another."""

import io
from contextlib import ExitStack
from pathlib import Path

import pikepdf
from pikepdf import Array, Dictionary, Name, Object, OutlineItem, Page, Pdf

from readtorch.export.pdf.volumes import Places, set_fillings, set_volumes

_PLACE = "place:"  # how links.typ writes a label, in a link and in a blank
_HEADROOM = 10  # points shown above a link's target


def bound_pdf(main: Path) -> bytes:
    files, places = set_volumes(main)
    with ExitStack() as stack:
        book, *others = (stack.enter_context(pikepdf.open(file)) for file in files)
        front = len(book.pages)
        for other in others:
            _append(book, other)
        book.Root.PageLabels.Nums.extend(Array([front, {"/S": Name.D}]).as_list())
        pages = [page.obj for page in book.pages]
        _mend_links(pages, front, places)
        if blanks := _blanks(pages[front:], places):
            fillings = stack.enter_context(pikepdf.open(set_fillings(main, list(blanks))))
            for filling, spots in zip(fillings.pages, blanks.values(), strict=True):
                form = book.copy_foreign(_as_picture(filling))
                for pictures, name in spots:
                    pictures[name] = form
        with book.open_metadata(set_pikepdf_as_editor=False, update_docinfo=False) as metadata:
            metadata["{http://ns.adobe.com/xap/1.0/t/pg/}NPages"] = str(len(pages))
        book.save(data := io.BytesIO(), object_stream_mode=pikepdf.ObjectStreamMode.generate)
    return data.getvalue()


def _append(book: Pdf, volume: Pdf) -> None:
    """Its pages and its bookmarks."""
    start = len(book.pages)
    book.pages.extend(volume.pages)
    pairs = zip(volume.pages, list(book.pages)[start:], strict=True)
    copies = {page.obj.objgen: copy.obj for page, copy in pairs}

    def copied(old: OutlineItem) -> OutlineItem:
        assert isinstance(old.destination, Array)
        page, *view = old.destination.as_list()
        new = OutlineItem(old.title, Array([copies[page.objgen], *view]))
        new.is_closed = True
        new.children.extend(map(copied, old.children))
        return new

    with book.open_outline() as outline:
        outline.root.extend(map(copied, volume.open_outline().root))


def _mend_links(pages: list[Dictionary], front: int, places: Places) -> None:
    for link in (link for page in pages if "/Annots" in page for link in page.Annots.as_list()):
        if "/A" in link and (address := str(link.A.get("/URI"))).startswith(_PLACE):
            number, y = places[address.removeprefix(_PLACE)]
            page = pages[front + number - 1]
            link.Dest = [page, Name.XYZ, 0, round(float(page.MediaBox[3]) - y + _HEADROOM), None]
            del link.A


def _blanks(pages: list[Dictionary], places: Places) -> dict[int | None, list[tuple[Object, str]]]:
    """By the page that they refer to, None for their own: each as its page's pictures and a key."""
    blanks: dict[int | None, list[tuple[Object, str]]] = {}
    for number, page in enumerate(pages, 1):
        pictures = page.Resources.get("/XObject")
        if pictures is None:
            continue
        for name, picture in pictures.items():
            if picture.get("/Height") != 1:
                continue
            spelled = picture.read_bytes().decode("latin-1")
            if spelled.startswith(_PLACE):
                target, _ = places[spelled.removeprefix(_PLACE)]
                blanks.setdefault(None if target == number else target, []).append((pictures, name))
    return blanks


def _as_picture(page: Page) -> Object:
    """Like a picture, it is drawn in a unit square."""
    form = page.as_form_xobject()
    width, height = (float(side) for side in page.mediabox.as_list()[2:])
    form.Matrix = [1 / width, 0, 0, 1 / height, 0, 0]
    form.BBox = [0, -height, width, 2 * height]  # brackets reach beyond their line
    return form
