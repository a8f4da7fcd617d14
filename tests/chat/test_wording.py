"""Holds the sentences to the code that uses them."""

import ast
from pathlib import Path
from string import Formatter

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

import bot
from bot.chat.core.markup import PAGE, paginate, plain, prose
from bot.chat.core.sentences import texts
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


def wordings(entry):
    return [entry] if isinstance(entry, str) else [entry[form] for form in ("one", "many", "text") if form in entry]


def test_every_sentence_in_the_source_is_given_its_facts():
    for call in calls("say") + calls("say_n"):
        given = {keyword.arg for keyword in call.keywords} | ({"count"} if call.func.id == "say_n" else set())
        for sentence in call.args[: 2 if call.func.id == "say_n" else 1]:
            needed = {name for name in blanks(sentence.value) if not name.startswith("/")}
            assert None in given or needed == given, sentence.value


def test_a_sentence_with_blanks_is_never_left_unfilled():
    filled = {id(node.value) for node in NODES if isinstance(node, ast.Attribute) and node.attr == "format"}
    unfilled = [call.args[0].value for call in calls("_") if blanks(call.args[0].value) and id(call) not in filled]
    assert unfilled == ["Age's toll on {name}", "Extra on {name}"]  # these two are filled for each entry


def test_every_refusal_has_a_sentence_and_gives_it_its_facts():
    for call in calls("RefusalError"):
        for sentence in wordings(texts()["refusals"][call.args[0].value]):
            needed = {name for name in blanks(sentence) if not name.startswith("/")}
            assert needed <= {keyword.arg for keyword in call.keywords}, call.args[0].value


def test_every_sentence_is_used():
    literals = {node.value for node in NODES if isinstance(node, ast.Constant)}
    assert {*texts()["refusals"], *texts()["notices"], *texts()["notes"]} - literals == set()


def test_every_command_that_is_named_exists():
    templates = [sentence for part in texts().values() for entry in part.values() for sentence in wordings(entry)]
    templates += [call.args[0].value for call in calls("say") + calls("say_n")]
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
