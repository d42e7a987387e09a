"""Examples that start several processes: run marks inside a rank, and what they leave behind."""

import json
import time

import psutil
import pytest
from lxml import html

from readtorch.directives.example.checks import check_examples
from readtorch.directives.source.render import render_excerpt
from readtorch.directives.trace.render import fence_replay, render_trace
from readtorch.errors import BookError
from readtorch.pages.page import Page
from readtorch.run.runner import shared_runner

LAUNCH = """
import os
import sys
import tempfile
from datetime import timedelta

import torch
import torch.distributed as dist
import torch.multiprocessing as mp


def main(rank, folder):
    dist.init_process_group(
        "gloo", f"file://{folder}/store", timedelta(seconds=60), rank=rank, world_size=2
    )
    work(rank)
    dist.destroy_process_group()


if __name__ == "__main__":
    os.environ["GLOO_SOCKET_IFNAME"] = "lo0" if sys.platform == "darwin" else "lo"
    with tempfile.TemporaryDirectory() as folder:
        mp.start_processes(main, (folder,), nprocs=2, start_method="spawn")
"""
GATHER = """
def work(rank):
    parts = [torch.empty(1), torch.empty(1)] if rank == 0 else None
    dist.gather(torch.tensor([rank + 0.5]), parts, dst=0)
"""
VALIDATION = "symbol: torch.distributed.distributed_c10d._validate_output_list_for_rank\nrun: a.py"
LONG = """
import torch

for _ in range(200_000):
    pass
torch.nn.functional.relu(torch.ones(1), inplace=True)
torch.nn.functional.relu(torch.ones(1))
"""


def page_with(draft, code, kind, options):
    draft.write("snippets/a.py", code)
    page = Page.read(draft.book, draft.write("docs/a.md", f"```{kind}\n{options}\n```\n"))
    return page, page.fences[0]


def lines_run(draft, code, options):
    figure = html.fromstring("".join(render_excerpt(*page_with(draft, code, "source", options))))
    return [line.text_content().strip() for line in figure.xpath("//*[@data-ran]")], figure


def test_each_rank_marks_the_branch_that_it_took(draft):
    root, _ = lines_run(draft, GATHER + LAUNCH, f"{VALIDATION}\nrank: 0")
    other, figure = lines_run(draft, GATHER + LAUNCH, f"{VALIDATION}\nrank: 1")
    assert root[0] == other[0] == "if dst == my_rank:"
    assert (root[1:], other[1:]) == (["if not gather_list:"], ["elif gather_list:"])
    assert "rank 1" in figure.find_class("source-legend")[0].text_content()


def test_a_call_tree_and_its_player_follow_a_rank_down_to_the_operator(draft):
    fence = page_with(draft, GATHER + LAUNCH, "trace", 'run: a.py\nrank: 1\nduring: "dist.gather("')
    tree = html.fromstring("".join(render_trace(*fence))).text_content()
    assert "rank 1" in tree and "_validate_output_list_for_rank" in tree and "gather_" in tree
    replay = fence_replay(*fence)
    assert replay["stops"] and "1.5" in json.dumps(replay)


def test_focus_reaches_lines_that_lie_past_the_limit(draft):
    options = 'symbol: torch.nn.functional.relu\nrun: a.py\nduring: "inplace=True"\nfocus: true'
    ran, _ = lines_run(draft, LONG, options)
    assert "result = torch.relu_(input)" in ran and "result = torch.relu(input)" not in ran


@pytest.mark.parametrize(
    ("options", "line", "cause"),
    [
        ("rank: 0", 2, "starts no rank 0"),
        ("rank: -1", 3, "must be 0 or more"),
        ("focus: true", 3, "`focus` needs `during`"),
        ('during: "print(2)"\nfocus: true', 2, "line 3 of .*a.py never runs in its main process"),
    ],
)
def test_a_part_that_never_ran_is_an_error_at_its_line(draft, options, line, cause):
    code = "print(1)\nif not print:\n    print(2)\n"
    with pytest.raises(BookError, match=cause) as error:
        render_trace(*page_with(draft, code, "trace", f"run: a.py\n{options}"))
    assert error.value.line == line


def test_ranks_listen_on_loopback_and_none_outlives_one_that_fails(draft, tmp_path):
    seen = tmp_path / "seen.json"
    work = f"""
def work(rank):
    import json, psutil, time

    dist.barrier()
    if rank == 1:
        time.sleep(600)
    family = psutil.Process().parent().children()
    sockets = [it for process in family for it in process.net_connections()]
    hosts = [it.laddr.ip for it in sockets if it.status == psutil.CONN_LISTEN]
    with open({str(seen)!r}, "w") as file:
        json.dump([[process.pid for process in family], hosts], file)
    raise ValueError("rank 0 gives up")
"""
    with pytest.raises(BookError, match="rank 0 gives up"):
        shared_runner().run(draft.write("snippets/a.py", work + LAUNCH))
    pids, hosts = json.loads(seen.read_text())
    assert len(pids) >= 2 and hosts and set(hosts) <= {"127.0.0.1", "::1"}

    def alive():
        left = (process for process in psutil.process_iter(["status"]) if process.pid in pids)
        return [process for process in left if process.info["status"] != psutil.STATUS_ZOMBIE]

    deadline = time.monotonic() + 30  # a killed process takes a moment to give its memory back
    while alive() and time.monotonic() < deadline:
        time.sleep(0.05)
    assert alive() == []


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("GLOO_SOCKET_IFNAME", "UNRELATED", "GLOO_SOCKET_IFNAME"),
        (" timedelta(seconds=60),", "", "timeout"),
        ('f"file://{folder}/store"', '"tcp://127.0.0.1:29500"', "every interface"),
    ],
)
def test_an_example_that_could_listen_widely_or_hang_is_refused(draft, old, new, cause):
    def check(code):
        text = draft.example("a", code, "")
        check_examples(Page.read(draft.book, draft.write("docs/a.md", text)))

    check(GATHER + LAUNCH)
    with pytest.raises(BookError, match=cause):
        check((GATHER + LAUNCH).replace(old, new))
