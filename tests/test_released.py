"""What was written against the first release, or stored with it, keeps working."""

from importlib import import_module
from pathlib import Path

import pytest
from lxml import html

RELEASED = Path(__file__).with_name("released")
ROWS = [line.split() for line in (RELEASED / "names.txt").read_text().splitlines()[1:]]


@pytest.mark.parametrize("row", ROWS, ids=lambda row: row[0])
def test_a_released_module_still_has_its_names(row):
    module = import_module(row[0])
    assert [name for name in row[1:] if not hasattr(module, name)] == []
    assert not hasattr(module, "never_released")


def test_an_alias_is_the_thing_itself():
    from readtorch.pages.quotes import quotes_of as released

    from readtorch.directives.source.reading import quotes_of

    assert released is quotes_of


def test_a_quote_takes_its_released_fields_by_name():
    from readtorch.pages.quotes import Quote

    others = dict.fromkeys(["page", "fence", "options", "selection", "excerpt"])
    assert Quote(**others, notes={3: "a note"}).notes == {3: "a note"}


def test_the_released_entry_points_load_in_a_new_process(draft):
    code = """
from importlib.metadata import EntryPoint
for target in ("mkdocs_plugin:BookPlugin", "mkdocs_notebooks:NotebookPlugin",
               "mkdocs_editions:EditionsPlugin", "render.extension:BookExtension"):
    print(EntryPoint("", f"readtorch.{target}", "").load().__name__)
"""
    done = draft.python("-c", code)
    assert done.stdout.split() == [
        "BookPlugin",
        "NotebookPlugin",
        "EditionsPlugin",
        "BookExtension",
    ]


def test_a_book_with_a_recording_of_keras_shows_the_installed_source(draft):
    fence = "```source\nsymbol: keras.src.activations.activations.linear\n```\n"
    draft.write("docs/dense.md", f"# 层\n\n{fence}\n```licences\n```\n")
    stored = draft.write("docs/dense.assets/recorded.json", RECORDING)
    page = html.fromstring((draft.build() / "dense/index.html").read_text("utf-8"))
    (excerpt,) = page.xpath("//*[starts-with(@data-source, 'keras/')]")
    assert excerpt.xpath(".//*[@data-line]")[-1].text_content() == "    return x"
    assert "keras-team/keras/blob/v3." in excerpt.xpath(".//a/@href")[0]
    assert "Apache License" in page.text_content() and "stale" not in page.text_content()

    recording = import_module("readtorch.pages.recorded").Recording
    assert recording.parse(RECORDING, stored).fences["source 1 0"].pieces == [[True, "stale"]]


RECORDING = """{"version": 1, "python": "3.11", "licences": {"keras": ["3.16.0", "stale"]},
"fences": {"source 1 0": {"pieces": [[true, "stale"]], "notes": [], "symbol": null, "replay": null}}}
"""
