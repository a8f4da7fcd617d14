"""Holds the sentences to the code that uses them."""

import ast
from pathlib import Path
from string import Formatter

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

import bot
from bot.chat.kit.markup import PAGE, paginate, plain, prose
from bot.chat.wording import texts
from tests.chat.tree import COMMANDS

SOURCE = [ast.parse(path.read_text(encoding="utf-8")) for path in Path(bot.__file__).parent.rglob("*.py")]
NODES = [node for tree in SOURCE for node in ast.walk(tree)]


def calls(name):
    return [
        node
        for node in NODES
        if isinstance(node, ast.Call)
        and getattr(node.func, "id", "") == name
        and isinstance(node.args[0], ast.Constant)
    ]


def blanks(template):
    return {name for _, name, _, _ in Formatter().parse(template) if name}


def test_every_refusal_has_a_sentence_and_gives_it_its_facts():
    for call in calls("RefusalError"):
        needed = {name for name in blanks(texts()["refusals"][call.args[0].value]) if not name.startswith("/")}
        assert needed <= {keyword.arg for keyword in call.keywords}, call.args[0].value


def test_every_sentence_is_used():
    literals = {node.value for node in NODES if isinstance(node, ast.Constant)}
    assert {*texts()["refusals"], *texts()["notices"], *texts()["notes"]} - literals == set()


def test_every_command_that_is_named_exists():
    templates = [
        entry["text"] if isinstance(entry, dict) else entry for part in texts().values() for entry in part.values()
    ]
    named = {name[1:] for template in templates for name in blanks(template) if name.startswith("/")}
    assert named | {call.args[0].value for call in calls("mention")} <= COMMANDS.keys()


@pytest.mark.parametrize(
    "text",
    [
        "[a](https://x.example) **b** [c](y)",
        "[a\nb](x)",
        " # heading\n > quote\n- item\n1. item\n-# small",
        "<t:1> </sheet:1> <#1> <@1> <:a:1> @everyone",
        "https://example.com/*a* www.example.com discord.gg/abc",
        "```code``` ||spoiler|| ~~gone~~ __under__ \\",
    ],
)
def test_markup_stays_text(text):
    [_, inline, _] = MarkdownIt("gfm-like", {"linkify": False}).parse(plain(text))
    assert {child.type for child in inline.children} <= {"text", "softbreak"}
    assert "".join(child.content or "\n" for child in inline.children).split() == text.split()
    assert not any(live in plain(text).replace("\\<", "").replace("\\:", "") for live in ("<", "://", "e.com", "d.gg"))


@given(st.lists(st.sampled_from(["*", "_word_ ", "\n", "x" * 700, "*" * 900]), max_size=12).map("".join))
def test_long_text_is_paged_and_never_cut(text):
    pages = paginate(prose(text))
    assert all(len(page) <= PAGE for page in pages)
    assert "".join("".join(pages).replace("\\", "").split()) == "".join(text.split())
