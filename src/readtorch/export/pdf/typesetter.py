"""Typst at work on one volume, in a process that gives its memory back when it ends.

It is run by path, as `typesetter.py MAIN VOLUME PDF`, and prints where each label is.
"""

import sys
from pathlib import Path

import typst

_PLACES = """query(selector(heading).or(metadata)).filter(it => it.has("label")).map(it => {
  let at = it.location().position()
  (str(it.label), (at.page, at.y.pt()))
}).to-dict()"""


def _work(main: str, volume: str, pdf: str) -> None:
    compiler = typst.Compiler(main, root=Path(main).parent, sys_inputs={"volume": volume})
    # PDF/A-3u allows attachments. It refuses a glyph that no font has, and text that would not
    # copy as Unicode.
    compiler.compile(output=pdf, format="pdf", pdf_standards="a-3u", pdf_tags=False)
    print(compiler.eval(_PLACES, format="json"))


if __name__ == "__main__":
    try:
        _work(*sys.argv[1:])
    except typst.TypstError as error:
        sys.exit(f"{error.message}\n{error.diagnostic}")
