"""The command tree against Discord's limits and the manual."""

import re
import tomllib
from pathlib import Path

import pytest

from bot.app import create_bot
from bot.chat import features
from bot.config import Config
from tests.chat.reference import PAGE, reference
from tests.chat.tree import COMMANDS

ROOT = Path(__file__).parents[2]
MANUAL = [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]


def size(node):
    """Checks a command, option or choice, and returns what it counts toward the 8,000."""
    children = [*node.get("options", []), *node.get("choices", [])]
    assert len(children) <= 25
    if "description" in node:
        assert re.fullmatch(r"[a-z_-]{1,32}", node["name"])
        assert 1 < len(node["description"]) <= 100
        assert not node["description"].endswith("…"), "missing or cut short"
    return sum(len(str(node.get(key, ""))) for key in ("name", "description", "value")) + sum(map(size, children))


def test_commands_fit_discord_and_need_no_privilege(tmp_path):
    client = create_bot(Config(database=tmp_path / "casefile.db"))
    assert [name for name, enabled in client.intents if enabled] == ["guilds"]
    for command in client.tree.get_commands():
        payload = command.to_dict(client.tree)
        assert size(payload) <= 8000
        assert (payload["contexts"], payload["integration_types"], payload["default_member_permissions"]) == (
            [0],
            [0],
            None,
        )


def test_the_reference_is_the_tree():
    assert PAGE.read_text(encoding="utf-8") == reference(), "run: python -m tests.chat.reference"
    assert all(f"`/{name}`" in reference() for name in COMMANDS)


@pytest.mark.parametrize("page", MANUAL, ids=lambda page: page.name)
def test_the_manual_names_real_commands_options_and_files(page):
    text = page.read_text(encoding="utf-8")
    for typed in re.findall(r"(?:`|^)/([a-z][^`\n/]*)(?:`|$)", text, re.MULTILINE):
        name = max((name for name in COMMANDS if f"{typed} ".startswith(f"{name} ")), key=len, default=None)
        assert name or page.name == "hosting.md" or any(known.startswith(f"{typed} ") for known in COMMANDS), typed
        if name:
            assert set(re.findall(r" ([a-z_]+):", typed)) <= {one.display_name for one in COMMANDS[name].parameters}, (
                typed
            )
    assert [link for link in re.findall(r"\]\((?!http)([^)#]+)", text) if not (page.parent / link).exists()] == []


def test_the_example_config_is_valid_and_explains_every_setting():
    text = (ROOT / "config.example.toml").read_text(encoding="utf-8")
    assert Config(**tomllib.loads(text)) == Config()
    assert set(re.findall(r"^(?:# )?(\w+) = ", text, re.MULTILINE)) == Config.model_fields.keys()


def test_every_route_that_is_declared_has_a_handler():
    source = "".join(path.read_text(encoding="utf-8") for path in Path(features.__file__).parent.rglob("*routes.py"))
    declared = re.findall(r'Route\[.*\]\("([^"]+)"', source)
    assert sorted(declared) == sorted(features.ROUTES)
