"""Fences on Keras are recorded where it is installed, and shown from the recording everywhere."""

import json
import re
import shutil
import sys
from importlib import metadata, util
from pathlib import Path

import pytest
from lxml import html
from mkdocs.exceptions import Abort

from readtorch.errors import BookError
from readtorch.pages.page import Page
from readtorch.recipes.recorded import recorded_recipes
from readtorch.run.runner import shared_runner

pytestmark = pytest.mark.skipif(not util.find_spec("keras"), reason="needs keras: `make setup`")

RECORDING = "docs/dense.assets/recorded.json"
SNIPPET = """
    import os

    os.environ.update(KERAS_BACKEND="torch", KERAS_TORCH_DEVICE="cpu", KERAS_HOME=".")
    import keras

    y = keras.activations.linear(7)
    print(y)
"""
FENCES = """
```source
symbol: keras.src.activations.activations.linear
run: linear.py
notes:
  "return x": 原样返回。
```

```trace
run: linear.py
during: "y = keras"
```

```source
symbol: torch.nn.Linear.forward
```
"""
# As sitecustomize, so that every process started from the test misses them too.
HIDE = """
    import pkgutil
    from importlib.machinery import PathFinder

    find, modules = PathFinder.find_spec, pkgutil.iter_modules
    hidden = ("keras", "tensorflow")
    PathFinder.find_spec = classmethod(
        lambda cls, name, *rest, **named: None if name in hidden else find(name, *rest, **named)
    )
    pkgutil.iter_modules = lambda *rest, **named: (
        module for module in modules(*rest, **named) if module.name not in hidden
    )
"""


@pytest.fixture(scope="module")
def original(make_draft):
    draft = make_draft()
    example = draft.example("linear", SNIPPET, mark='needs("keras")')
    draft.write("docs/dense.md", f"# 层\n\n{example}{FENCES}")
    draft.write("docs/lists.md", "# 附录\n\n```symbols\n```\n\n```licences\n```\n")
    draft.write("hide/sitecustomize.py", HIDE)
    draft.record("docs/dense.md")
    return draft


@pytest.fixture
def book(original, draft):
    shutil.copytree(original.root, draft.root, dirs_exist_ok=True)
    return draft


def without_keras(book, *arguments, **environment):
    return book.python(*arguments, PYTHONPATH=str(book.root / "hide"), **environment)


def edit(book, name, old, new):
    text = (book.root / name).read_text("utf-8")
    assert old in text
    book.write(name, text.replace(old, new))


def test_the_site_is_whole_without_keras(book):
    assert "No module named 'keras'" in without_keras(book, "-c", "import keras").stderr
    cache = str(book.root / "empty-cache")
    done = without_keras(book, "-m", "readtorch", "build", READTORCH_CACHE=cache)
    assert done.returncode == 0, done.stderr
    site, version = book.root / "site", metadata.version("keras")

    page = html.fromstring((site / "dense/index.html").read_text("utf-8"))
    (excerpt,) = page.xpath("//*[starts-with(@data-source, 'keras/')]")
    installed = Path(util.find_spec("keras").origin).parents[1] / excerpt.get("data-source")
    (ran,) = excerpt.xpath(".//*[@data-ran]")
    line = installed.read_text("utf-8").split("\n")[int(ran.get("data-line")) - 1]
    assert ran.text_content() == line == "    return x"
    address = f"https://github.com/keras-team/keras/blob/v{version}/keras/src/activations/"
    assert excerpt.xpath(".//a/@href")[0].startswith(address)

    assert "原样返回" in (site / "assets/notes/keras.src.activations.activations.py.js").read_text(
        "utf-8"
    )
    lists = (site / "lists/index.html").read_text("utf-8")
    assert address in lists and "torch/nn/modules/linear.py" in lists
    assert "Apache License" in lists.partition(f"keras {version}")[2]


def test_pytest_and_record_without_keras_skip_and_lose_nothing(book):
    before = {name: (book.root / name).read_bytes() for name in (RECORDING, "excerpts.lock")}
    assert b"keras/src/activations" in before["excerpts.lock"]
    assert "1 passed, 2 skipped" in without_keras(book, "-m", "pytest", "docs/dense.md").stdout
    done = without_keras(book, "-m", "readtorch", "record", "docs/dense.md")
    assert done.returncode == 0 and "needs the optional module keras" in done.stdout
    assert before == {name: (book.root / name).read_bytes() for name in before}


def test_drift_without_keras_says_what_it_left_out(book):
    done = without_keras(book, "-m", "readtorch", "drift", "--python", sys.executable)
    assert done.returncode == 0, done.stdout + done.stderr
    assert "1 unchanged" in done.stdout and "1 not compared" in done.stdout


@pytest.mark.parametrize(
    ("name", "old", "new", "message"),
    [
        ("docs/dense.md", "原样返回", "不作改动", r"dense.md:\d+: this fence has no recording"),
        ("snippets/linear.py", "7", "8", r"dense.md:\d+: this fence has no recording"),
        (RECORDING, '"version": 1', '"version": 2', "recorded.json:1: not a version 1"),
        (RECORDING, '"fences"', "<<<<<<<", "recorded.json:1: not a version 1"),
        (RECORDING, None, None, r"dense.md:\d+: this fence has no recording"),
    ],
)
def test_a_stale_or_missing_recording_stops_the_build(book, caplog, name, old, new, message):
    edit(book, name, old, new) if old else (book.root / name).unlink()
    with pytest.raises(Abort):
        book.build()
    assert re.search(f"{message}.*readtorch record", caplog.text)


@pytest.mark.parametrize("part", ["pieces", "replay"])
def test_a_recording_is_compared_with_the_installed_keras(book, part):
    (recipe,) = recorded_recipes(Page.read(book.book, book.root / "docs/dense.md"))
    recipe.check(shared_runner())
    stored = json.loads((book.root / RECORDING).read_text("utf-8"))
    for fence in stored["fences"].values():
        fence[part] = json.loads(json.dumps(fence[part]).replace(">return<", ">yield<"))
    book.write(RECORDING, json.dumps(stored))
    with pytest.raises(BookError, match="(?s)is not what dense.md makes now.*yield"):
        recipe.check(shared_runner())
