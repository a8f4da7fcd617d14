"""Translation. English is written in the source, and any other language is a gettext catalogue in a folder here."""

import gettext
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextvars import ContextVar
from functools import cache
from pathlib import Path
from typing import TypeVar

K = TypeVar("K")

DOMAIN = "casefile"
FOLDER = Path(__file__).parent
TERM = "term"  # the gettext context of the game's names: skills, occupations, weapons and so on


class Language:
    def __init__(self, catalogue: Path | None) -> None:
        self.catalogue = catalogue
        self._messages = gettext.NullTranslations()
        if catalogue:
            with catalogue.open("rb") as file:
                self._messages = gettext.GNUTranslations(file)
        self.gettext = self._messages.gettext
        self.ngettext = self._messages.ngettext

    def term(self, name: str) -> str:
        """What the game's term with this id is called. A name that a player made up stays as it is."""
        if self.catalogue is None:
            return name
        known = self._messages.pgettext(TERM, name)
        group, bracket, specialisation = name.partition(" (")
        if known != name or not (bracket and name.endswith(")")):
            return known
        return f"{self.term(group)} ({self.term(specialisation[:-1])})"


ENGLISH = Language(None)
_spoken = ContextVar("language", default=ENGLISH)


@cache
def find(locale: str) -> Language:
    """The closest catalogue to a locale such as `pt-BR`, read when it is first asked for; or else English."""
    catalogue = gettext.find(DOMAIN, FOLDER, [locale.replace("-", "_")])
    return Language(Path(catalogue)) if catalogue else ENGLISH


def speak(language: Language) -> None:
    """Set the language of this task, and of the tasks and threads that it starts."""
    _spoken.set(language)


def spoken() -> Language:
    return _spoken.get()


def _(sentence: str) -> str:
    return _spoken.get().gettext(sentence)


def ngettext(one: str, many: str, count: int) -> str:
    return _spoken.get().ngettext(one, many, count)


def term(name: str) -> str:
    return _spoken.get().term(name)


def N_(sentence: str) -> str:  # noqa: N802 - gettext's own name for it
    """Mark a sentence for translators, where it is written down before its reader is known."""
    return sentence


def listed(items: Iterable[str]) -> str:
    # Translators: what stands between the items of a list.
    return _(", ").join(items)


def either(items: Sequence[str]) -> str:
    """`a, b or c`"""
    if len(items) < 2:
        return listed(items)
    return _("{others} or {last}").format(others=listed(items[:-1]), last=items[-1])


def any_of(items: Iterable[str]) -> str:
    """`a or b or c`, for a choice that is itself an item of a list."""
    text, *rest = items
    for item in rest:
        text = either([text, item])
    return text


class Words(Mapping[K, str]):
    """A table of sentences marked with `N_`, each translated as it is looked up."""

    def __init__(self, english: Mapping[K, str]) -> None:
        self._english = english

    def __getitem__(self, key: K) -> str:
        return _(self._english[key])

    def __iter__(self) -> Iterator[K]:
        return iter(self._english)

    def __len__(self) -> int:
        return len(self._english)
