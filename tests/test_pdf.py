"""The PDF, read back with poppler and pypdf."""

import io
import re
import shutil
import subprocess
import sys
import zipfile
from collections import Counter, defaultdict
from functools import partial
from itertools import pairwise

import numpy
import pytest
from click.testing import CliRunner
from print_sample import LONG_WORD, MARKUP, PROGRAM, ROOT, articles, sample_book

from readtorch import draw
from readtorch.book import Book
from readtorch.cli import main
from readtorch.errors import BookError
from readtorch.export.commit import STAMP, commit_of
from readtorch.export.manuscript import read_manuscript
from readtorch.export.pdf import pdf_bytes, project
from readtorch.export.pdf.fonts import choose_fonts
from readtorch.export.pdf.tones import FILLS, STROKES, svg_in_tones
from readtorch.source.packages import Installation

typst = pytest.importorskip("typst", reason="needs the `export` group")
pypandoc = pytest.importorskip("pypandoc", reason="needs the `export` group")
pypdf = pytest.importorskip("pypdf")
pytestmark = pytest.mark.skipif(not shutil.which("pdftotext"), reason="needs poppler-utils")

RIGHT_MARGIN = 165 / 25.4 * 72
PROSE = ".//*[self::p or self::li or self::td][not(@class='book-version')]/text()[not(ancestor::*[@hidden or @data-print='none'])]"


class Pdf:
    def __init__(self, data):
        self.data = data
        self.reader = pypdf.PdfReader(io.BytesIO(data))
        self.numbers = {it.indirect_reference.idnum: at for at, it in enumerate(self.reader.pages)}
        pages = self.poppler("pdftotext", "-raw", "-", "-").split("\f")
        self.pages = [squeezed(page) for page in pages]
        # Without each page's first line, the running head, a sentence goes on across pages.
        self.text = "".join(squeezed(page.partition("\n")[2]) for page in pages)
        self.last_lines = [squeezed(page.strip().rpartition("\n")[2]) for page in pages]

    def poppler(self, *command):
        return subprocess.run(
            command, input=self.data, capture_output=True, check=True
        ).stdout.decode()

    def page_of(self, text):
        return max(index for index, page in enumerate(self.pages) if text in page)

    def number_of(self, text):
        return self.reader.page_labels[self.page_of(text)]

    def links(self, index):
        return [link.get_object() for link in self.reader.pages[index].get("/Annots", [])]

    def destinations(self):
        """Of the links within the book: from which page, to which."""
        named = self.reader.named_destinations
        return [
            (at, self.numbers[(named[to].dest_array if isinstance(to, str) else to)[0].idnum])
            for at in self.numbers.values()
            for to in (link["/Dest"] for link in self.links(at) if "/Dest" in link)
        ]

    def places_linked_from(self, pages):
        """Each as its page and its height."""
        targets = [link["/Dest"] for at in pages for link in self.links(at) if "/Dest" in link]
        return {(self.numbers[to[0].idnum], to[3]) for to in targets}

    def bookmarks(self, items=None, depth=0):
        for item in self.reader.outline if items is None else items:
            if isinstance(item, list):
                yield from self.bookmarks(item, depth + 1)
            else:
                yield depth, item.title, self.reader.get_destination_page_number(item)

    def words_past_the_margin(self):
        """Punctuation may hang by up to its own width."""
        boxes = self.poppler("pdftotext", "-bbox", "-", "-")
        words = re.findall(r'xMax="([\d.]+)"[^>]*>([^<]*)</word>', boxes)
        assert words
        return [word for edge, word in words if float(edge) > RIGHT_MARGIN + 10]

    def pictures(self):
        """Of the pages, in grey."""
        done = subprocess.run(
            ["pdftoppm", "-gray", "-r", "144"], input=self.data, capture_output=True, check=True
        )
        return numpy.frombuffer(done.stdout, numpy.uint8).astype(int)

    def chinese_fonts(self):
        return set(re.findall(r"CJK(\w\w)", self.poppler("pdffonts", "-")))


def squeezed(text):
    return "".join(text.split())


@pytest.fixture(scope="module")
def book(once, make_draft):
    return sample_book(once, make_draft)


@pytest.fixture(scope="module")
def sample(book):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(project, "_VOLUME", 1)  # a volume for each part
        return Pdf(pdf_bytes(book, "zh-hans", book.root / "site"))


def test_volumes_are_bound_into_what_typst_sets_at_once(book, sample, tmp_path):
    manuscript = read_manuscript(book, "zh-hans", book.root / "site")
    fonts = choose_fonts(typst.Fonts().families(), False)
    main = project.write_project(manuscript, fonts, pypandoc.get_pandoc_path(), tmp_path)
    whole = Pdf(typst.compile(main, root=tmp_path))
    assert sample.pages == whole.pages
    assert abs(sample.pictures() - whole.pictures()).max() < 64
    assert sample.reader.page_labels == whole.reader.page_labels
    assert list(sample.bookmarks()) == list(whole.bookmarks())
    assert sample.destinations() == whole.destinations() != []
    assert "<pdfaid:part>3<" in sample.poppler("pdfinfo", "-meta", "-")


def test_page_one_is_a_right_hand_page(sample):
    assert sample.reader.page_labels[1:5] == ["i", "ii", "iii", "1"]
    assert sample.pages[3] == ""


def test_the_released_chapter_writer_still_writes(book):
    from readtorch.export.typst_chapter import ChapterWriter

    manuscript = read_manuscript(book, "zh-hans", book.root / "site")
    chapter = manuscript.chapters["part/page/index.html"]
    writer = ChapterWriter(manuscript, chapter, defaultdict(str), set(), lambda *_: '"/a.svg",80')
    assert '#picture("/a.svg",80.0)' in writer.blocks(chapter.article)


def test_everything_on_a_page_is_printed_as_text(sample):
    wanted = [
        "第一个标签页",
        "乙页",
        "第二个标签页",
        "折起来的回答",
        "图的说明",
        "直角的图",
        "单元格",
    ]
    wanted += [
        "Module._call_impl",
        "Redistributionanduse",
        "这是导读",
        "纸上的话",
        "𝜂⊙𝐴∩𝐵",
        squeezed(MARKUP),
    ]
    assert [text for text in wanted if text not in sample.text] == []
    assert [
        text
        for text in ("按钮的字", "藏起来的字", "下载", "¶", "frac", "点击这里")
        if text in sample.text
    ] == []
    assert sample.chinese_fonts() == {"sc"}


def test_an_excerpt_has_its_real_number_then_its_value_then_its_note(sample):
    source = Installation.current().package("torch").folder / "nn/modules/linear.py"
    number = source.read_text("utf-8").split("\n").index("        return input") + 1
    assert re.search(rf"{number}returninput→Tensor.{{,60}}这是注解。.*执行过", sample.text)
    links = sample.links(sample.page_of("这是注解"))
    assert any(
        "torch/nn/modules/linear.py#L" in link.get("/A", {}).get("/URI", "") for link in links
    )


def test_a_long_word_wraps_whole_in_code_output_and_prose(sample):
    assert sample.text.count(LONG_WORD) == 3
    assert sample.words_past_the_margin() == []


def test_bookmarks_contents_and_links_lead_to_the_right_pages(sample):
    marks = {title: (depth, page) for depth, title, page in sample.bookmarks()}
    assert list(marks)[:7] == [
        "目录",
        "怎样读这份 PDF",
        "首页",
        "优化器",
        "第一章",
        "参数的内存",
        "第二章",
    ]
    section = sample.page_of("默认的函数")
    assert marks["参数的内存"] == (2, section)
    assert marks["第二章"] == (1, sample.page_of("回到首页"))
    printed = sample.reader.page_labels[marks["第二章"][1]]
    assert re.search(rf"1\.2第二章\.+{printed}", sample.pages[marks["目录"][1]])
    assert "带链接的标题" in marks
    links = sample.links(sample.page_of("见那一节"))
    places = {(link["/Dest"] if "/Dest" in link else link["/A"]["/D"])[0].idnum for link in links}
    assert places == {sample.reader.pages[section].indirect_reference.idnum}


def test_a_link_gives_its_page_or_its_address(sample):
    assert f"那一节(第{sample.number_of('默认的函数')}页)" in sample.text
    assert "本页的一节(就在本页)，外面[1]" in sample.text
    assert "本章提到的网址[1]https://example.org/far" in sample.text
    assert re.search(r"torch/…https://github.com/pytorch/pytorch/blob/\w{40}/", sample.text)


def test_the_glossary_leads_to_where_a_term_is_introduced(sample):
    page = sample.number_of("它是张量")
    assert re.search(rf"张量張量tensor[^(]*1\.2\(第{page}页\)", sample.text)


def test_frames_stand_side_by_side(sample):
    lines = sample.poppler("pdftotext", "-layout", "-", "-")
    assert re.search(r"1/2 ?头一帧 +2/2 ?后一帧", lines)


def test_copied_code_runs_and_its_file_is_attached(book, sample):
    first, last = sample.page_of("deftotal(numbers)"), sample.page_of("returnresult")
    assert first < last
    pages = (page.extract_text() for page in sample.reader.pages[first : last + 1])
    text = "\n".join(page.partition("\n")[2] for page in pages)  # less the running heads
    copied = text[text.index("def total") : text.index("\n输出")]
    printed = subprocess.check_output([sys.executable, "-c", copied], text=True)
    assert printed == (book.snippets / "a/program.out").read_text("utf-8")
    assert "snippets/a/program.py" in sample.pages[first]
    assert sample.reader.attachments["snippets/a/program.py"] == [PROGRAM.encode()]


def test_a_part_alone_names_the_others(book):
    pdf = Pdf(pdf_bytes(book, "zh-hans", book.root / "site", ["reference"]))
    assert "附录" in pdf.pages[0] and "2.1许可证" in pdf.text
    assert "1.2(《优化器》第二章)" in pdf.text
    # The names must leave room for the glossary's other columns.
    assert re.search(
        r"简体 +繁体 +英文 +含义 +在哪里读", pdf.poppler("pdftotext", "-layout", "-", "-")
    )
    assert "这是注解" not in pdf.text and not pdf.reader.attachments


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("pdf --part refrence", "(?s)unknown part 'refrence'.*The parts are: part, reference"),
        ("epub --part part", "for the PDF only"),
    ],
)
def test_a_wrong_part_is_refused(book, monkeypatch, words, message):
    monkeypatch.chdir(book.root)
    result = CliRunner().invoke(main, ["export", *words.split()])
    assert result.exit_code and re.search(message, result.output)
    assert not list(book.root.glob("readtorch-*"))


def test_each_colour_of_the_figures_prints_as_a_grey_of_its_own():
    def grey(colour):
        red, green, blue = bytes.fromhex(svg_in_tones(colour.encode()).decode()[1:])
        return 0.3 * red + 0.59 * green + 0.11 * blue

    fills = draw.GREY, draw.YELLOW, draw.BLUE, draw.GREEN, draw.ORANGE, draw.RED, draw.PURPLE
    for colours, table in ((fills, FILLS), (draw.LINES[:4], STROKES)):
        assert set(colours) == {old for old, _ in table.values()}
        assert min(b - a for a, b in pairwise(sorted(map(grey, colours)))) > 9


def test_pages_after_an_opening_have_running_heads(sample):
    opening = sample.page_of("Redistributionanduse")
    heads = [page[:30] for page in sample.pages[opening - 2 : opening + 2]]
    assert any(re.match(r"2\.1许可证\d+", head) for head in heads)
    assert any(re.match(r"\d+一句一句读PyTorch附录", head) for head in heads)


def test_the_traditional_edition_builds_itself_and_has_its_own_forms(book):
    pdf = Pdf(pdf_bytes(book, "zh-hant"))
    assert "預設的函式會更新參數，参数保持原樣。" in pdf.text
    assert "目錄" in pdf.pages[1] and "直角的圖" in pdf.text
    assert "「欄」指直的一排" in pdf.text
    assert pdf.chinese_fonts() == {"tc"}


@pytest.mark.parametrize(
    ("file", "text", "place"),
    [
        ("part/after/index.html", "回到", "part/after"),
        ("part/page.assets/figure.svg", "直角", "a figure"),
    ],
)
def test_a_character_that_no_font_has_is_an_error(book, tmp_path, file, text, place):
    site = shutil.copytree(
        book.root / "site", tmp_path / "site", ignore=shutil.ignore_patterns("zh-hant", "assets")
    )
    (site / file).write_text((site / file).read_text("utf-8").replace(text, "\U00018b00"), "utf-8")
    with pytest.raises(BookError, match=rf"{place}.*no font.*U\+18B00"):
        pdf_bytes(book, "zh-hans", site)


def test_a_link_to_a_place_that_is_not_set_is_an_error(book, tmp_path):
    site = shutil.copytree(
        book.root / "site", tmp_path / "site", ignore=shutil.ignore_patterns("zh-hant", "assets")
    )
    page = site / "part/after/index.html"
    text = page.read_text("utf-8").replace('id="near"', "")
    page.write_text(text.replace("先有张量", '<code><b id="near">x</b></code>'), "utf-8")
    with pytest.raises(BookError, match="part/after/index.html#near, which has no place"):
        pdf_bytes(book, "zh-hans", site)


def test_without_a_chinese_font_it_stops_before_building(tmp_path, monkeypatch):
    monkeypatch.setattr(typst, "Fonts", partial(typst.Fonts, include_system_fonts=False))
    with pytest.raises(BookError, match="apt-get install fonts-noto-cjk"):
        pdf_bytes(Book(tmp_path), "zh-hans")


@pytest.mark.parametrize("module", ["typst", "pypandoc", "pikepdf"])
def test_without_the_export_group_it_says_what_to_install(tmp_path, monkeypatch, module):
    monkeypatch.setitem(sys.modules, module, None)
    with pytest.raises(BookError, match="pip install typst pypandoc-binary"):
        pdf_bytes(Book(tmp_path), "zh-hans")


def test_a_wheel_carries_the_commit_and_a_plain_folder_has_none(sample, tmp_path):
    assert "本书的提交" not in sample.pages[0]
    checkout = tmp_path / "checkout"
    for name in (
        "pyproject.toml",
        "hatch_build.py",
        "README.md",
        "mkdocs.yml",
        "excerpts.lock",
        "docs/index.md",
        "snippets/index/two_steps.py",
        "src/readtorch/export/commit.py",
    ):
        (checkout / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, checkout / name)
    run = partial(subprocess.check_output, cwd=checkout, text=True)
    run(["git", "init", "-q"])
    run(["git", "add", "."])
    run(["git", "-c", "user.name=t", "-c", "user.email=t@example.org", "commit", "-qm", "t"])
    head = run(["git", "rev-parse", "HEAD"]).strip()
    assert commit_of(checkout / "docs") is None

    run([sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path])
    zipfile.ZipFile(next(tmp_path.glob("*.whl"))).extract(f"readtorch/_book/{STAMP}", tmp_path)
    assert commit_of(tmp_path / "readtorch/_book") == (head, False)
    (checkout / "README.md").write_text("changed")
    assert commit_of(checkout) == (head, True)


def test_the_whole_book(book_site):
    pdf, pages = Pdf(pdf_bytes(Book(ROOT), "zh-hans", book_site)), articles(book_site)
    assert f"torch{Installation.current().package('torch').version}" in pdf.pages[0]
    if (ROOT / ".git").exists():
        (commit,) = re.findall("本书的提交([0-9a-f]{12})", pdf.pages[0])
        subprocess.run(["git", "merge-base", "--is-ancestor", commit, "HEAD"], cwd=ROOT, check=True)
    assert pdf.words_past_the_margin() == []
    assert "jp" not in pdf.chinese_fonts()
    assert not re.search(
        "[\u2e80-\u2fdf\u200b\u2060\ufffd]", pdf.text
    )  # radicals look like characters

    lines = {
        squeezed(line.text_content())
        for page in pages
        for line in page.iterfind(".//*[@data-line]")
    }
    assert len(lines) > 1000
    assert [line for line in lines if line not in pdf.text] == []
    texts = (text for page in pages for text in page.xpath(PROSE))
    phrases = {phrase for text in texts for phrase in re.findall("[\u4e00-\u9fff]{8,}", text)}
    assert len(phrases) > 1000
    printed = set(re.findall("(?=([\u4e00-\u9fff]{8}))", pdf.text))
    assert [phrase for phrase in phrases if phrase[-8:] not in printed] == []
    marks = {(squeezed(title), page) for _, title, page in pdf.bookmarks()}
    headings = (h for page in pages for h in page.iterfind("h2") if h.find(".//math") is None)
    titles = {squeezed(heading.text_content()).removesuffix("¶") for heading in headings}
    assert titles <= {title for title, _ in marks}
    title_bar = re.compile(r"snippets/[\w/.-]+(（节选）)?|.*·第[\d–]+行(（节选）)?|输出")
    feet = enumerate(pdf.last_lines)
    assert [line for at, line in feet if (line, at) in marks or title_bar.fullmatch(line)] == []
    labels = pdf.reader.page_labels
    front = labels.index("1")
    assert front % 2 == 0
    listed = Counter(page for page, _ in pdf.places_linked_from(range(front)))
    assert listed.total() > 1000 and listed <= Counter(page for *_, page in pdf.bookmarks())
    linked = {(at, labels[to]) for at, to in pdf.destinations()}
    said = {(at, n) for at, it in enumerate(pdf.pages) for n in re.findall(r"\(第(\d+)页\)", it)}
    assert len(said) > 1000 and said <= linked
    heights = re.findall(r" image +\d+ +(\d+) ", pdf.poppler("pdfimages", "-list", "-"))
    assert heights and "1" not in heights  # a blank that was not filled in
    assert "没有附带现成的文件" not in pdf.text
    shown = set(re.findall(r"snippets/[a-z0-9_/-]+\.py(?=（节选）)", pdf.text))
    attached = pdf.poppler("pdfdetach", "-list", "fd://0").split()  # too many for pypdf
    assert len(shown) > 100 and shown <= set(attached)
