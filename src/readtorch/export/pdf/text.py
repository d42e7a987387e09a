"""Text and highlighted code as Typst. Whatever comes from a page is a string, never markup."""

import re
from functools import cache
from itertools import groupby

from lxml.html import HtmlElement

Token = tuple[str, str]  # the template's function for its colour, and its text

_ESCAPES = str.maketrans({"\\": "\\\\", '"': '\\"', "\n": "\\n", "\r": "", "\t": "    "})
# Pygments classes, by their whole name or their first letter.
_COLOURS = {
    "k": "kw", "ow": "kw", "s": "st", "m": "nu", "c": "co", "nf": "fn", "fm": "fn", "nc": "fn",
    "nd": "fn", "nn": "fn", "ne": "fn", "nt": "kw", "nb": "bi", "bp": "bi", "kc": "bi",
}  # fmt: skip
_NEVER_WRAPS = 68  # columns, in the narrowest box that holds code
_WIDEST_PROGRAM = 108  # columns; its type shrinks so that no line wraps, but no further
_SEPARATOR = re.compile(r"::|[._,(<=/]")


def string(text: str) -> str:
    return f'"{text.translate(_ESCAPES)}"'


def breakable(text: str, longest: int) -> str:
    """Markup that may wrap inside any word longer than `longest`, adding no character to it."""
    if not _long_words(longest).search(text):
        return f"#{string(text)}" if text else ""
    return _markup([("", text)], longest)


def code_line(code: HtmlElement, is_coloured: bool) -> str:
    """One line, less its indentation."""
    tokens = [(colour if is_coloured else "", text) for colour, text in _tokens(code)]
    while tokens and not tokens[0][1].strip():
        del tokens[0]
    if not tokens:
        return '#" "'
    return _markup([(tokens[0][0], tokens[0][1].lstrip()), *tokens[1:]], 40)


def code_lines(pre: HtmlElement) -> str:
    """Short lines share a paragraph, which is much cheaper; a long one hangs when it wraps."""
    return _paragraphs(_lines(pre), _NEVER_WRAPS)


def program(pre: HtmlElement) -> str:
    """A wrapped line would not run once copied, so wide code is set smaller instead."""
    lines = _lines(pre)
    widths = [columns_of(_text(line)) for line in lines]
    widest = max((width for width in widths if width <= _WIDEST_PROGRAM), default=0)
    markup = _paragraphs(lines, _WIDEST_PROGRAM)
    return markup if widest <= _NEVER_WRAPS else f"#unwrapped({widest})[{markup}]"


def _lines(pre: HtmlElement) -> list[list[Token]]:
    lines: list[list[Token]] = [[]]
    for colour, text in _tokens(pre):
        first, *others = text.split("\n")
        lines[-1].append((colour, first))
        lines += [[(colour, other)] for other in others]
    while lines and not _text(lines[-1]).strip():
        lines.pop()
    return lines


def _paragraphs(lines: list[list[Token]], fitting: int) -> str:
    markup = ""
    for fits, run in groupby(lines, lambda line: columns_of(_text(line)) <= fitting):
        if fits:
            whole = [line if _text(line) else [("", " ")] for line in run]
            tokens = [token for line in whole for token in [("", "\n"), *line]]
            markup += f"#par[{_markup(tokens[1:], fitting)}]"
            continue
        for line in run:
            indent = len(_text(line)) - len(_text(line).lstrip())
            markup += f"#par(hanging-indent:{min(indent + 4, 40)}*ch)[{_markup(line, 40)}]"
    return markup


def columns_of(line: str) -> int:
    """At most: a Chinese character takes less than two."""
    return (len(line) + len(line.encode())) // 2 + 3 * line.count("\t")


def _text(tokens: list[Token]) -> str:
    return "".join([text for _, text in tokens])


def _tokens(element: HtmlElement, colour: str = "") -> list[Token]:
    name = element.get("class", "")
    if len(name) <= 3 and element.tag == "span":
        colour = _COLOURS.get(name) or _COLOURS.get(name[:1], colour)
    tokens = [(colour, text)] if (text := element.text) else []
    for child in element:
        tokens += _tokens(child, colour)
        if tail := child.tail:
            tokens.append((colour, tail))
    return tokens


@cache
def _long_words(longest: int) -> re.Pattern[str]:
    return re.compile(rf"[!-~]{{{longest + 1},}}")


def _break_points(text: str, longest: int) -> list[int]:
    points: list[int] = []
    for word in _long_words(longest).finditer(text):
        start = word.start()
        for end in [*(it.end() for it in _SEPARATOR.finditer(text, *word.span())), word.end()]:
            points += range(start + 24, end - 4, 8)
            if end - start > 2 and word.end() - end > 2:
                points.append(end)
                start = end
    return sorted(set(points))


def _markup(tokens: list[Token], longest: int) -> str:
    points, offset, markup = _break_points(_text(tokens), longest), 0, []
    for colour, run in groupby((token for token in tokens if token[1]), lambda token: token[0]):
        text = _text(list(run))
        if not points:
            markup.append(f"#{colour}({string(text)})" if colour else f"#{string(text)}")
            continue
        cuts = [point - offset for point in points if offset <= point < offset + len(text)]
        pieces = [text[a:b] for a, b in zip([0, *cuts], [*cuts, len(text)], strict=True)]
        form = f"#{colour}({{}})" if colour else "#{}"
        markup.append("#wbr".join(form.format(string(piece)) if piece else "" for piece in pieces))
        offset += len(text)
    return "".join(markup)
