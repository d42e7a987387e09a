"""Writes the manuscript as a Typst project: the template, a file a chapter, and the images."""

import json
import re
from pathlib import Path

from lxml import etree
from lxml.html import HtmlElement

from readtorch.directives import files_named
from readtorch.export.chapters import Chapter, Part
from readtorch.export.manuscript import Manuscript
from readtorch.export.pdf.chapter import ChapterWriter
from readtorch.export.pdf.fonts import ChineseFonts, svg_in_font
from readtorch.export.pdf.formulas import tex_of, typst_formulas
from readtorch.export.pdf.front import chapter_list, contents, how_to_read
from readtorch.export.pdf.links import Links, label, part_label
from readtorch.export.pdf.text import string
from readtorch.export.pdf.tones import svg_in_tones
from readtorch.export.pdf.volumes import start_places
from readtorch.files import digest

_TEMPLATES = ("style.typ", "blocks.typ", "links.typ", "book.typ")
_IMPORT = '#import "/all.typ": *\n'
_VOLUME = 1_200_000  # characters of markup: about 500 pages


def write_project(
    manuscript: Manuscript,
    fonts: ChineseFonts,
    pandoc: str,
    root: Path,
    parts: list[Part] | None = None,
) -> Path:
    """Of these parts of the manuscript, or of all. Returns the main file."""
    parts = parts or manuscript.parts

    def add_image(chapter: Chapter, image: HtmlElement) -> tuple[str, float | None]:
        path = manuscript.image(chapter, image.get("src", ""))
        name, data = chapter.file_at(image.get("src", "")), path.read_bytes()
        width = image.get("width", "")
        if path.suffix == ".svg":
            data = svg_in_tones(svg_in_font(data, fonts.sans))
            width = width or etree.fromstring(data).get("width", "")
        _write(root / f"{digest(name)}{path.suffix}", data)
        pixels = re.fullmatch(r"([\d.]+)(?:px)?", width)
        return f'"/{digest(name)}{path.suffix}"', float(pixels[1]) if pixels else None

    chapters = [chapter for part in parts for chapter in part.chapters]
    texts = dict.fromkeys(tex_of(math) for it in chapters for math in it.article.iter("math"))
    formulas, links = typst_formulas(list(texts), pandoc), Links(manuscript, chapters)
    writers = {chapter: ChapterWriter(chapter, formulas, links, add_image) for chapter in chapters}
    volumes = [[contents(parts, writers), how_to_read(manuscript, links)]]
    room = 0
    for part in parts:
        if room <= 0:  # only between parts, whose bookmarks hold their chapters'
            volumes.append([])
            room = _VOLUME
        name_of_part = f"{part_label(part)},{string(part.number)},{string(part.title)}"
        if part.title and part.introduction is None:
            volumes[-1].append(f"#part({name_of_part},none)[{chapter_list(part, writers)}]")
        for chapter in part.chapters:
            writer = writers[chapter]
            sections = "".join(f"{string(section)}," for section in chapter.sections)
            title, body = writer.inline(chapter.heading), writer.blocks(chapter.article)
            opening = f"chapter({label(chapter)},{string(chapter.number)},({sections}),[{title}])"
            if chapter is part.introduction:
                subtitle = "none" if chapter.title == part.title else f"[{title}]"
                opening = f"part({name_of_part},{subtitle})"
            name = chapter.name.removesuffix(".html") + ".typ"
            text = f"{_IMPORT}#{opening}[\n{body}\n\n{links.addresses(chapter)}]\n"
            _write(root / "pages" / name, text.encode())
            volumes[-1].append(f"#include {string(f'/pages/{name}')}")
            room -= len(text)
    links.require_all_placed()
    volumes[0].insert(0, _attachments(manuscript, chapters, root))
    for number, lines in enumerate(volumes):
        _write(root / f"volume-{number}.typ", "\n".join([_IMPORT, *lines]).encode())

    is_whole = len(parts) == len(manuscript.parts)
    settings = {
        "title": manuscript.title,
        "description": manuscript.description,
        "imprint": manuscript.imprint,
        "region": "TW" if manuscript.is_traditional else "CN",
        "contents": manuscript.say("目录"),
        "selection": "" if is_whole else "、".join(part.title for part in parts),
        "page": manuscript.say("第 N 页").split("N"),
        "here": manuscript.say("就在本页"),
        **fonts._asdict(),
    }
    _write(root / "settings.json", json.dumps(settings).encode())
    templates = {name: Path(__file__).with_name(name) for name in _TEMPLATES}
    templates |= {f"{path.parent.name}/{path.name}": path for path in files_named("print.typ")}
    for name, path in templates.items():
        _write(root / name, path.read_bytes())
    _write(root / "all.typ", "".join(f'#import "/{name}": *\n' for name in templates).encode())
    _write(root / "main.typ", f"{_IMPORT}#book({len(volumes)})".encode())
    start_places(root)
    return root / "main.typ"


def _attachments(manuscript: Manuscript, chapters: list[Chapter], root: Path) -> str:
    files = {name: it.file_at(address) for it in chapters for name, address in it.files.items()}
    for name, file in files.items():
        _write(root / name, (manuscript.folder / file).read_bytes())
    return "\n".join(
        f'#pdf.attach({string(name)},relationship:"supplement",mime-type:"text/plain",'
        f"description:{string(name)})"
        for name in files
    )


def _write(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)
