"""Links that can be followed from paper: by a page, by a name, or by an address in a list."""

from collections import defaultdict
from urllib.parse import urldefrag

from lxml.html import HtmlElement

from readtorch.directives.directive import typst_flag
from readtorch.errors import BookError
from readtorch.export.chapters import Chapter, Part
from readtorch.export.manuscript import Manuscript, is_external
from readtorch.export.pdf.text import breakable, columns_of, string
from readtorch.files import digest

_PAGE_REFERENCE = 10  # Latin letters


def label(chapter: Chapter, anchor: str = "") -> str:
    return f"<l{digest(chapter.name, anchor)}>"


def part_label(part: Part) -> str:
    return label(part.introduction) if part.introduction else f"<part{part.number}>"


class Links:
    """Those of the chapters that are printed."""

    def __init__(self, manuscript: Manuscript, printed: list[Chapter]) -> None:
        self._manuscript, self._printed = manuscript, set(printed)
        self._outside: dict[Chapter, list[str]] = defaultdict(list)
        targets = (
            manuscript.target(chapter, address)
            for chapter in printed
            for address in chapter.article.xpath(".//a/@href")
            if not is_external(address)
        )
        self._wanted = set(filter(None, targets))  # only these anchors get a label
        self._quoted: set[str] = set()  # the addresses of the files that have excerpts
        self.roots: dict[str, str] = {}  # by package: what comes before an excerpt's path
        for chapter in manuscript.chapters.values():
            for link in chapter.article.xpath(".//figure[@data-source]/figcaption/a[@href]"):
                self._quoted.add(urldefrag(link.get("href")).url)
                if chapter in self._printed and (root := _root(link)):
                    self.roots.setdefault(*root)

    def want(self, chapter: Chapter, anchor: str) -> str:
        self._wanted.add((chapter, anchor))
        return label(chapter, anchor)

    def claim(self, chapter: Chapter, anchor: str) -> bool:
        """Whether to label it: true only once, since a label must be unique."""
        is_wanted = (chapter, anchor) in self._wanted
        self._wanted.discard((chapter, anchor))
        return is_wanted

    def require_all_placed(self) -> None:
        """Or a reference would be printed without its page."""
        lost = sorted(f"{it.name}#{at}" for it, at in self._wanted if at and it in self._printed)
        if lost:
            raise BookError(f"a link leads to {', '.join(lost)}, which has no place in the PDF")

    def markup(self, chapter: Chapter, link: HtmlElement, body: str) -> str:
        address = link.get("href", "")
        if is_external(address):
            return f"#ref-out({string(address)})[{body}]{self._mark(chapter, link)}"
        target = self._manuscript.target(chapter, address) if address else None
        if target is None:
            return body
        if target[0] in self._printed:
            in_cell = typst_flag(bool(link.xpath("ancestor::table")))
            call = f"ref-page({label(*target)},in-cell:{in_cell})"
            if link.xpath("parent::h2 | parent::h3 | parent::h4"):
                return f"{body}#context({call}[])"  # which its bookmark leaves out
            return f"#{call}[{body}]"
        return f"#ref-name({string(_name(target[0], link.text_content()))})[{body}]"

    def width(self, chapter: Chapter, link: HtmlElement) -> int:
        """Of what is printed after a link, in Latin letters."""
        address = link.get("href", "")
        target = None if is_external(address) else self._manuscript.target(chapter, address)
        if target is None:
            return 0
        if target[0] in self._printed:
            return _PAGE_REFERENCE
        return columns_of(_name(target[0], link.text_content())) + 3

    def addresses(self, chapter: Chapter) -> str:
        """The list that ends a chapter."""
        rows = "".join(f"({string(it)},[{breakable(it, 30)}])," for it in self._outside[chapter])
        return rows and f"#addresses({string(self._manuscript.say('本章提到的网址'))},({rows}))"

    def _mark(self, chapter: Chapter, link: HtmlElement) -> str:
        address, listed = link.attrib["href"], self._outside[chapter]
        in_index = urldefrag(address).url in self._quoted and link.xpath("parent::td")
        if in_index or _root(link) in list(self.roots.items()) or link.text_content() == address:
            return ""
        if address not in listed:
            listed.append(address)
        return f"#address-mark({listed.index(address) + 1})"


def _root(link: HtmlElement) -> tuple[str, str] | None:
    """Of an excerpt's link, if its address ends with the path that it shows."""
    path = link.xpath("string(parent::figcaption/../@data-source)")
    file = urldefrag(link.attrib["href"]).url
    is_plain = path and file.endswith(f"/{path}")
    return (path.partition("/")[0], file.removesuffix(path)) if is_plain else None


def _name(chapter: Chapter, said: str) -> str:
    """Its part, number and title, less what the link has said."""
    title = chapter.title.partition("：")[0]
    words = dict.fromkeys([*chapter.sections[:1], chapter.number, title])
    first, *others = filter(None, words)
    return " ".join([f"《{first}》", *(word for word in others if word not in said)]).strip()
