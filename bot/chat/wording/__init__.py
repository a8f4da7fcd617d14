"""The sentences for codes that lower layers raise. They live in the TOML files beside this one."""

import tomllib
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import Any

from bot.chat.kit.markup import GAP, mention, plain
from bot.chat.wording.terms import FIELDS, SETTINGS, STEPS


@cache
def texts() -> dict[str, dict[str, Any]]:
    merged: dict[str, dict[str, Any]] = {}
    for file in files(__package__).iterdir():
        if file.name.endswith(".toml"):
            for section, entries in tomllib.loads(file.read_text(encoding="utf-8")).items():
                merged.setdefault(section, {}).update(entries)
    return merged


def say(section: str, code: str, facts: Mapping[str, object] | None = None) -> str:
    return fill(texts()[section][code], facts)


def fill(template: str, facts: Mapping[str, object] | None = None) -> str:
    """`{name}` is a fact, escaped; `{/sheet}` is a clickable command."""
    return template.replace("\n\n", f"\n{GAP}\n").format_map(_Blanks(facts or {}))


class _Blanks:
    def __init__(self, facts: Mapping[str, Any]) -> None:
        self._facts = facts

    def __getitem__(self, key: str) -> str:
        if key.startswith("/"):
            return mention(key[1:])
        fact = self._facts[key]
        match key:
            case "step":
                return STEPS[fact].title
            case "steps":
                return ", ".join(f"{STEPS[step].title.lower()} ({mention(STEPS[step].command)})" for step in fact)
            case "command":
                return mention(fact) if fact else "tap"
            case "fixed" | "choice" | "era":
                return SETTINGS[fact]
            case "what" if fact in FIELDS:
                return FIELDS[fact]
        if isinstance(fact, list | tuple):
            return ", ".join(plain(str(item)) for item in fact) or "none"
        return plain(fact) if isinstance(fact, str) else f"{fact:,}" if isinstance(fact, int) else str(fact)
