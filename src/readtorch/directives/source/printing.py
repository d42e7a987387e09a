"""Excerpts in the PDF and the EPUB."""

from lxml.html import HtmlElement

from readtorch.directives.directive import Typesetter, typst_flag


def print_excerpt(pdf: Typesetter, figure: HtmlElement) -> str:
    rows: list[str] = []
    for element in figure.xpath("./div/div/div | ./div/div/div[@class='source-rest']/div"):
        if "source-row" in element.classes:
            rows.append(_row(pdf, element, is_first=not rows))
        elif "source-note" in element.classes:
            rows.append(f"#note[{pdf.blocks(element)}]")
    *title, place = map(pdf.span, figure[0])
    legends = [
        f"[{pdf.spaced(legend)}]" for legend in figure.findall("div[@class='source-legend']")
    ]
    head = f"[{pdf.anchor(figure)}{''.join(title)}],[{place}],{legends[0] if legends else 'none'}"
    return f"#excerpt({head})[{''.join(rows)}]"


def _row(pdf: Typesetter, row: HtmlElement, is_first: bool) -> str:
    if "source-gap" in row.classes:
        return f"#gap({_indent(row)})[{pdf.inline(row)}]"
    state = next((s for s in ("ran", "skipped") if f"source-row--{s}" in row.classes), "plain")
    following = row.getnext()
    is_noted = typst_flag(following is not None and "source-note" in following.classes)
    values = "".join(
        f"[{pdf.text(it.text_content())}],"
        for it in row.iterfind("div/span[@class='source-value']")
    )
    line = pdf.code_line(row[0], is_coloured=state != "skipped")
    number = row.get("data-number")
    flags = f"{is_noted},{typst_flag(is_first)}"
    return f'#row("{number}",{_indent(row)},"{state}",{flags},({values}))[{line}]'


def number_rows(chapter: HtmlElement) -> None:
    """The site does this with CSS that many EPUB readers lack."""
    for row in chapter.find_class("source-row"):
        margin = f"{3.6 + 0.3 * min(_indent(row), 24):.1f}em"
        row.set("style", f"padding-left:{margin}")
        number = row.makeelement(
            "span", {"class": "source-number", "style": f"margin-left:-{margin}"}
        )
        number.text = row.get("data-number", "")
        row.insert(0, number)
        for spaces in row.find_class("source-indent"):
            spaces.drop_tree()


def _indent(row: HtmlElement) -> int:
    return int(row.get("style", "").rpartition(":")[2] or 0)
