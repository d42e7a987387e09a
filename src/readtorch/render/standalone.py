"""The player, its data and the licences of the source in it, as one HTML file."""

import os
import re
from html import escape
from pathlib import Path
from string import Template

from readtorch.files import read_text
from readtorch.pages.notes import Notes
from readtorch.render.player import as_json, notes_passed
from readtorch.render.replay import replay_of
from readtorch.run.trace import Trace
from readtorch.run.tracer import OPERATORS_PER_STEP
from readtorch.source.packages import QUOTABLE, Installation

_THEME = Path(__file__).with_name("theme")


def standalone_page(trace: Trace, notes: Notes, limit: int) -> str:
    replay = replay_of(trace)
    replay.update(title=trace.script, notices=_notices(trace, limit))
    replay["notes"] = notes_passed(replay, notes, _address)
    replay["site"] = os.environ.get("READTORCH_SITE_URL")
    replay["endsInError"] = bool(trace.error) and not (trace.truncated or trace.displaced)
    quoted = {listing["file"].partition("/")[0] for listing in replay["listings"] if listing["url"]}
    return Template(read_text(Path(__file__).with_name("standalone.html"))).substitute(
        title=escape(trace.script),
        style="".join(read_text(_THEME / "assets" / f"{name}.css") for name in ("book", "player")),
        script=read_text(_THEME / "assets" / "player.js"),
        replay=as_json(replay),
        licences="".join(map(_licence, sorted({"torch", *(QUOTABLE[name] for name in quoted)}))),
    )


def _address(page: str) -> str:
    folder = re.sub(r"\.(md|ipynb)$", "/", page)
    return re.sub(r"(^|/)index/$", r"\1", folder)


def _notices(trace: Trace, limit: int) -> list[str]:
    notices = []
    if trace.truncated:
        notices.append(
            f"记录到上限（{limit:,} 行或 {limit * OPERATORS_PER_STEP:,} 个算子）就停止了，"
            "脚本此后照常运行。用 --limit 可以提高上限。"
        )
    if trace.displaced:
        notices.append("记录提前停止了：调试器接管了跟踪，或者递归太深。")
    if trace.error:
        notices.append(f"脚本以异常结束：{trace.error[:2000]}")
    return notices


def _licence(name: str) -> str:
    package = Installation.current().package(name)
    return f"<h2>{name} {escape(package.version)}</h2><pre>{escape(package.licence)}</pre>"
