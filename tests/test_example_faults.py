"""One pytest run over a book full of bad examples: each fails alone, and says where and why."""

import re
from xml.etree import ElementTree

import pytest

GUARD = 'if __name__ == "__main__":\n    '
OLD_PYTHON = "import warnings; warnings.warn('removed in Python 3.99', DeprecationWarning)"
# The code, its recorded output, its mark, and part of the message.
BAD = {
    "wrong": ("print(2)", "1\n", None, "-1\n+2"),
    "unrecorded": ("print(1)", None, None, "unrecorded.out is missing"),
    "raises": ("print(1)\n1 / 0", "1\n", None, 'raises.py", line 2'),
    "guarded": (GUARD + "raise KeyError('guard')", "", None, "KeyError: 'guard'"),
    "exits": ("raise SystemExit(3)", "", None, "SystemExit: 3"),
    "syntax": ("print(", "", None, "SyntaxError"),
    "deprecated": ("import warnings\nwarnings.warn('old', FutureWarning)", "", None, "deprecation"),
    "torch_deprecated": ("import torch\ntorch.range(0, 1)", "", None, "unexpected deprecation"),
    "outdated_python": (OLD_PYTHON, "", None, "unexpected deprecation"),
    "thread": (
        "import threading\nthreading.Thread(target=[].pop).start()",
        "",
        None,
        "in a thread",
    ),
    "hangs": ("while True:\n    pass", "", "timeout(1)", "hung"),
    "crashes": ("import os\nos.abort()", "", None, "killed by signal"),
    "quits": ("import os\nos._exit(0)", "", None, "before its last line"),
}
GOOD = {
    "a_pollutes": (
        "import torch\ntorch.set_default_dtype(torch.float64)\nopen('left', 'w').close()",
        "",
    ),
    "b_is_isolated": (
        "import os\nimport torch\nprint(torch.ones(1).dtype, os.listdir())",
        "torch.float32 []\n",
    ),
    "has_a_file": (
        "import inspect, pickle\nclass A: pass\n"
        "print(inspect.getsource(A).strip(), type(pickle.loads(pickle.dumps(A()))).__name__)",
        "class A: pass A\n",
    ),
    "spawns": (
        "import multiprocessing as mp\ndef f(x): return x + 1\n"
        + GUARD
        + "with mp.get_context('spawn').Pool(1) as pool: print(pool.map(f, [1]))",
        "[2]\n",
    ),
    "library_with_outdated_python": (f"exec(compile({OLD_PYTHON!r}, 'library.py', 'exec'))", ""),
    "catches_deprecation": (
        "import warnings\nwith warnings.catch_warnings(record=True) as caught:\n"
        "    warnings.warn('old', FutureWarning)\nprint(len(caught))",
        "1\n",
    ),
}


def run_pytest(draft, *arguments):
    """Maps each item's name to its outcome and message."""
    draft.python("-m", "pytest", "--junitxml=report.xml", *arguments, CUDA_VISIBLE_DEVICES="")
    cases = ElementTree.parse(draft.root / "report.xml").iter("testcase")
    return {
        case.get("name"): (case[0].tag, case[0].text) if len(case) else ("passed", "")
        for case in cases
    }


@pytest.fixture(scope="module")
def book(make_draft):
    draft = make_draft()
    shown = [draft.example(f"a/{n}", code, out, mark) for n, (code, out, mark, _) in BAD.items()]
    shown += [draft.example(f"a/{name}", code, output) for name, (code, output) in GOOD.items()]
    titled = draft.example("a/titled", "print(2)", "1\n").replace("python", 'python hl_lines="1"')
    shell = f'```bash\ntouch "{draft.root}/shell-ran"\n```\n'
    draft.write("docs/page.md", "".join([*shown, titled, shell]))
    gpu = draft.example("b/gpu", "assert False", mark="cuda")
    draft.write("docs/skips.md", gpu + draft.example("b/extra", "", "", 'needs("no_such_module")'))
    return draft


@pytest.fixture(scope="module")
def results(book):
    return run_pytest(book, "--codeblocks", "docs")


@pytest.mark.parametrize("name", BAD)
def test_a_bad_example_fails_with_page_line_and_cause(book, results, name):
    outcome, message = results[f"{name}.py"]
    assert outcome == "failure"
    assert BAD[name][3] in message
    line = int(re.match(r"docs/page\.md:(\d+): ", message)[1])
    assert f"a/{name}.py" in (book.root / "docs/page.md").read_text().split("\n")[line]


@pytest.mark.parametrize("name", GOOD)
def test_the_examples_after_them_still_pass(results, name):
    assert results[f"{name}.py"] == ("passed", "")


def test_a_fence_with_options_is_still_run(results):
    assert results["titled.py"][0] == "failure"


def test_shell_fences_are_never_run(book, results):
    assert not (book.root / "shell-ran").exists()


def test_a_skip_says_what_is_missing(results):
    assert results["gpu.py"][0] == results["extra.py"][0] == "skipped"
    assert "needs CUDA" in results["gpu.py"][1]
    assert "no_such_module: run `make setup`" in results["extra.py"][1]


def test_only_cuda_may_skip_in_ci(book):
    strict = run_pytest(book, "--no-skips", "docs/skips.md")
    assert (strict["gpu.py"][0], strict["extra.py"][0]) == ("skipped", "failure")


def test_new_interpreters_give_the_same_verdicts(book, results):
    fresh = run_pytest(book, "--fresh", "docs/page.md", "-k", "hangs or quits or spawns or guarded")
    assert len(fresh) == 4
    assert all(outcome == results[name][0] for name, (outcome, _) in fresh.items())


def test_github_is_told_the_file_and_line(book, results):
    run = book.python("-m", "pytest", "docs/page.md", "-k", "wrong", GITHUB_ACTIONS="true")
    (annotation,) = [line for line in run.stdout.split("\n") if line.startswith("::error")]
    assert annotation.startswith("::error file=docs/page.md,line=1::snippets/a/wrong.out is not")
    assert "%0A-1%0A+2" in annotation


def test_an_example_that_needs_pip_leaves_setuptools_loadable(draft):
    code = """
from readtorch.run.marks import Marks
Marks(frozenset({"needs"}), ("pip",)).unmet()
import setuptools
print("loaded")
"""
    assert draft.python("-c", code).stdout == "loaded\n"
