"""What stands before the first chapter: the contents, and how to read the book on paper."""

from collections.abc import Mapping

from readtorch.export.chapters import Chapter, Part
from readtorch.export.manuscript import Manuscript
from readtorch.export.pdf.chapter import ChapterWriter
from readtorch.export.pdf.links import Links, label, part_label
from readtorch.export.pdf.text import breakable, string
from readtorch.export.pdf.tones import FILLS, STROKES

_MOST_SECTIONS = 60  # more would be an index
_ADVICE = {
    "页码": "指向书内的链接后面注有页码。只印了几个部分时，指向其余部分的链接注的是部分和章的名字。"
    "正文里的“本页”“这一页”“下一页”“页末”沿用网站上的说法，其中的“页”指一章。"
    "链接后面括号里的“页”才是纸上的一页。",
    "示例": "示例上方是它在本书仓库里的路径。这个文件也以同样的名字附在 PDF 里，可以从阅读器的附件中保存，"
    "实验的 notebook 也是如此；用 pdfdetach 按名字保存时，要先建好路径里的文件夹。"
    "有的阅读器在复制时会丢掉行首的缩进，跨页复制还会带上页眉，"
    "标着“节选”的示例又依赖文件的其余部分，所以要运行示例，请用附件。",
    "执行标记": "源码摘录的左边，粗实线表示这一行执行过，点线表示没有执行，正文称它们为绿色的行和灰色的行。"
    "正文说的蓝色小字，是代码下面小框里的值。",
    "网址": "书外的链接带有方括号里的编号，网址列在那一章的末尾。源码摘录的标题没有编号时，"
    "把它的路径接在下面对应的网址后面，就是原文。",
}
_COLOURS = "插图的各种颜色深浅不同。黑白打印时，正文说到哪种颜色，可以对照下面的色块和线条。"


def contents(parts: list[Part], writers: Mapping[Chapter, ChapterWriter]) -> str:
    entries = []
    for part in parts:
        if part.title:
            name = f"{string(part.number)},{string(part.title)}"
            entries.append(f"#part-entry({part_label(part)},{name})")
        for chapter in part.chapters:
            if chapter is not part.introduction:
                writer = writers[chapter]
                entries.append(f"#chapter-entry(({_sections(writer)}),{_entry(writer)})")
    return f"#contents[{''.join(entries)}]"


def chapter_list(part: Part, writers: Mapping[Chapter, ChapterWriter]) -> str:
    """For a part that has no introduction."""
    entries = (f"#block(spacing:11pt,entry({_entry(writers[it])}))" for it in part.chapters)
    return f"#text(font:sans)[{''.join(entries)}]"


def how_to_read(manuscript: Manuscript, links: Links) -> str:
    say = manuscript.say
    paragraphs = [
        f"#strong({string(say(name))})#h(1em)#{string(say(text))}" for name, text in _ADVICE.items()
    ]
    paragraphs += [
        f"#par(justify:false,mono(size:7.4pt)[#{string(f'{package}/…  ')}{breakable(root, 30)}])"
        for package, root in links.roots.items()
    ]
    paragraphs.append(f"#strong({string(say('颜色'))})#h(1em)#{string(say(_COLOURS))}")
    for function, colours in (("swatch", FILLS), ("pen", STROKES)):
        samples = (f'#{function}({string(say(name))},"{it[1]}")' for name, it in colours.items())
        paragraphs.append("".join(samples))
    body = "\n\n".join(paragraphs)
    return f"#front({string(say('怎样读这份 PDF'))})[{body}]"


def _entry(writer: ChapterWriter) -> str:
    chapter = writer.chapter
    return f"{label(chapter)},{string(chapter.number)},[{writer.title(chapter.heading)}]"


def _sections(writer: ChapterWriter) -> str:
    headings = writer.chapter.article.xpath(".//h2[@id]")
    if len(headings) > _MOST_SECTIONS:
        return ""
    return "".join(
        f"({writer.links.want(writer.chapter, it.get('id'))},[{writer.title(it)}]),"
        for it in headings
    )
