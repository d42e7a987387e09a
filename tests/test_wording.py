"""The words of the Traditional edition, and the check that each page's test makes of them."""

import re

import pytest

from readtorch.book import Book
from readtorch.commands.checks import check_page
from readtorch.commands.wording import check_wording
from readtorch.directives.notebook.reading import Notebook
from readtorch.directives.notebook.render import NotebookPage
from readtorch.directives.quiz.lexicon import spellings
from readtorch.errors import BookError
from readtorch.pages.chinese import Converter
from readtorch.pages.glossary import read_glossary
from readtorch.pages.overrules import Overrules, Wording
from readtorch.pages.page import Page
from readtorch.pages.phrases import read_dictionary

CONVERTED = """
    函数里的参数=函式裡的參數 三公里=三公里 不复制数据=不複製資料 这是只有一个=這是只有一個 两只猫=兩隻貓
    文档写明了=文件寫明了 得采用=得採用 打包并发送=打包並傳送 先看表=先看表 算历史=算歷史 只准备=只準備
    上游提供=上游提供 头发很长=頭髮很長 开头发生=開頭發生 不会合并=不會合併 收集成完整的=收集成完整的
    负责校验和业务逻辑=負責驗證和業務邏輯 常不加激活=常不加激勵 激活虚拟环境=啟用虛擬環境
    像素=像素 脚本=腳本 卷积的窗口=卷積的窗口 浏览器窗口=瀏覽器視窗 不会报错=不會拋出錯誤 这条报错=這條錯誤
    返回一个值=回傳一個值 默认的实现=預設的實作 方差=變異數 平方差=平方差 教程=教學 噪声=雜訊 基类=基底類別
    归一化=正規化 随机数=亂數 随机数据=隨機資料 一部分数据=一部分資料 检查通过。=檢查通過。 通过网络=透過網路
    训练循环=訓練迴圈 循环引用=循環參照 第二列=第二欄 列向量=直欄向量 行向量=橫列向量 列出一行代码=列出一行程式碼
    在外面包一层=在外面包一層 吃面包=吃麵包 调用一次函数=呼叫一次函式 这是一次函数=這是一次函數 函数式=函數式
    并为三个阶段写=並為三個階段寫 并在一起=併在一起 进程组成一个=行程組成一個 那个包不住=那個包不住
    注有页码=註有頁碼 关注有用的=關注有用的 黑白打印=黑白列印
    已经积累=已經累積 乘积累加=乘積累加 重放一遍=重播一遍 权重放大=權重放大 算子串起来=運算子串起來
"""


def page_with(draft, text, name="page"):
    return Page.read(draft.book, draft.write(f"docs/{name}.md", f"# 标题\n\n{text}\n"))


@pytest.mark.parametrize("pair", CONVERTED.split())
def test_a_phrase_takes_taiwans_form(pair):
    simplified, traditional = pair.split("=")
    assert Converter.of(Book.locate())(simplified) == traditional


def test_the_dictionary_agrees_with_the_glossary():
    convert = Converter.of(Book.locate())
    terms = [term for term in read_glossary(Book.locate()) if term.simplified != "几率"]
    assert [term[:2] for term in terms if convert(term.simplified) != term.traditional] == []


@pytest.mark.parametrize(("text", "cause"), [("a=b", "cannot read a=b"), ("表 表", "listed twice")])
def test_a_fault_in_the_dictionary_is_named(tmp_path, text, cause):
    (tmp_path / "terms.txt").write_text(f"# comment\n{text}\n", "utf-8")
    with pytest.raises(BookError, match=f"terms.txt:2: .*{cause}"):
        read_dictionary([tmp_path / "terms.txt"])


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("这样就实现了目标。", "3: .*show 實作了目標.*is 實現.*<!-- 繁体："),
        ("先说一句。\n\n这个办法很靠谱。", "5: .*show 靠譜.*可靠"),
        ("它增强模型的能力。", "3: .*show 擴增模型的能力.*is 增強"),
        ("取出首列。", "3: .*show 列.*must be 欄"),
        ('```source\nnotes:\n  "return": 关闭窗口。\n```', "5: .*show 關閉窗口.*視窗"),
        ("<!-- 繁体：窗口 → 視窗 -->", "3: 窗口 is overruled, but the page does not have it"),
        ("<!-- 繁体：窗口 -->", "3: cannot read"),
        ("窗口<!-- 繁体：窗口 → 視窗 -->", "3: .*one line of its own"),
        ("<!-- 繁体：窗口 → 視窗 -->\n<!-- 繁体：窗口 → 窗戶 -->", "4: 窗口 is overruled twice"),
    ],
)
def test_a_wrong_form_is_named_with_its_line_and_mend(draft, text, fault):
    with pytest.raises(BookError) as raised:
        check_wording(page_with(draft, text))
    assert re.search(f"page.md:{fault}", str(raised.value))


def test_a_pages_test_refuses_a_wrong_form_until_it_is_overruled(draft):
    with pytest.raises(BookError, match="實作了目標"):
        check_page(page_with(draft, "这样就实现了目标。"))
    check_page(page_with(draft, "<!-- 繁体：实现了目标 → 實現了目標 -->\n这样就实现了目标。"))


def test_the_text_of_a_figure_is_checked(draft):
    draft.write("docs/page.assets/a.svg", "<svg>\n<text>关闭窗口</text></svg>")
    with pytest.raises(BookError, match=r"a\.svg:2: .*關閉窗口"):
        check_wording(page_with(draft, "正文。"))


def test_a_clause_that_two_pages_share_is_overruled_on_its_own_page_alone(draft):
    page_with(draft, "<!-- 繁体：窗口 → 視窗 -->\n窗口。")
    page_with(draft, "窗口。", name="other")
    wording = Wording(draft.book)
    assert wording.within("page/index.html")("窗口。") == "視窗。"
    assert wording.within("other/index.html")("窗口。") == wording("窗口。") == "窗口。"


def test_a_downloaded_notebook_has_no_overrules():
    path = Book.locate().docs / "labs/lora.ipynb"
    assert "<!-- 繁体" in path.read_text("utf-8")
    assert "<!-- 繁体" not in NotebookPage(Notebook.read(path)).download(str).decode()


def test_a_quiz_accepts_the_overruled_key(draft):
    page = page_with(draft, "<!-- 繁体：窗口 → 視窗 -->\n窗口。")
    assert "視窗" in spellings(draft.book, ["窗口"], page)


@pytest.mark.parametrize(
    ("text", "has_rows"),
    [
        ("它有 3 行 4 列。", True),
        ("权重的第 0 行是零。", True),
        ("每一行是一个样本。", True),
        ("最后一行列出了三行代码。", False),
        ("<!-- 繁体：行指横排 -->\n取两行。", True),
        ("<!-- 繁体：行不指横排 -->\n第 0 行是注释。", False),
    ],
)
def test_a_page_with_rows_is_told_from_one_with_lines(draft, text, has_rows):
    assert Overrules(page_with(draft, text)).has_rows == has_rows
