"""Filling in sentences. In any of them, `{/sheet}` becomes a command that can be tapped.

The sentences for codes that lower layers raise, and the help, are in the TOML files beside this one.
"""

import tomllib
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from importlib.resources import files
from typing import Any

from bot.chat.core import terms
from bot.chat.core.markup import GAP, mention, plain
from bot.formats import labels
from bot.locales import _, any_of, listed, ngettext, term
from bot.rules.ruleset import Step


def say(sentence: str, /, **facts: object) -> str:
    """Translate a sentence and fill its blanks. The facts are markup, so pass users' text through `plain`."""
    return _(sentence).format_map(_Blanks(facts))


def say_n(one: str, many: str, count: int, /, **facts: object) -> str:
    """For a sentence that changes with its `{count}`."""
    return ngettext(one, many, count).format_map(_Blanks(facts, count=count))


@cache
def texts() -> dict[str, dict[str, Any]]:
    merged: dict[str, dict[str, Any]] = {}
    for file in files(__package__).iterdir():
        if file.name.endswith(".toml"):
            for section, entries in tomllib.loads(file.read_text(encoding="utf-8")).items():
                merged.setdefault(section, {}).update(entries)
    return merged


def sentence_for(section: str, code: str, facts: Mapping[str, Any] | None = None) -> str:
    """The facts are bare values, and are escaped here."""
    facts = facts or {}
    entry = texts()[section][code]
    if isinstance(entry, str):
        return fill(_(entry), facts)
    return fill(ngettext(entry["one"], entry["many"], facts[entry["count"]]), facts)


def fill(translated: str, facts: Mapping[str, Any]) -> str:
    blanks = _Blanks({name: _Fact(value) for name, value in facts.items()})
    return translated.replace("\n\n", f"\n{GAP}\n").format_map(blanks)


class _Blanks(dict[str, object]):
    def __missing__(self, key: str) -> str:
        if not key.startswith("/"):
            raise KeyError(key)
        return mention(key[1:])


class _Fact:
    """A blank says what kind of id fills it, as in `{name:term}`. With no kind, the value is shown as it is."""

    def __init__(self, value: Any) -> None:
        self._value = value

    def __format__(self, kind: str) -> str:
        show = _KINDS[kind]
        if isinstance(self._value, list | tuple):
            return listed(map(show, self._value)) or _("none")
        return show(self._value)


def _as_it_is(value: object) -> str:
    return f"{value:,}" if isinstance(value, int) else plain(str(value))


def _step_to_do(step: Step) -> str:
    words = terms.STEPS[step]
    return f"{_(words.in_a_sentence)} ({mention(words.command)})"


def _any_of(skills: Sequence[str]) -> str:
    return plain(any_of(map(term, skills)))


_KINDS: dict[str, Callable[[Any], str]] = {
    "": _as_it_is,
    "term": lambda name: plain(term(name)),
    "any-of": _any_of,
    "field": lambda name: plain(terms.field_name(name)),
    "setting": terms.setting_name,
    "condition": labels.CONDITIONS_IN_A_SENTENCE.__getitem__,
    "step": lambda step: _(terms.STEPS[step].title),
    "step-to-do": _step_to_do,
    "command": mention,
}
