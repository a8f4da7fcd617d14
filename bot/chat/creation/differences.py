"""How one set of a draft's answers differs from another, a short phrase for each answer."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from bot.chat.core import terms
from bot.chat.core.markup import plain
from bot.chat.core.sentences import say_n
from bot.creation.answers import Answers
from bot.formats import labels
from bot.locales import N_, Words, _, listed, term
from bot.rules.backstory import changed_parts

_SINGLE = ("name", "age", "occupation", "own_language", "pronouns", "birthplace", "residence")
_SETTINGS = Words({"method": N_("Method"), "skill_method": N_("Skill method"), "era": N_("Era")})
_LISTED = 20
_ROOM = 850  # of the 1,024 characters in a field


class _Pair(NamedTuple):
    label: str
    old: object  # None if it was not given
    new: object


def differences(before: Answers, after: Answers, *, replaced_only: bool = False) -> list[str]:
    """With `replaced_only`, first answers are left out: the panel shows those."""
    phrases = []
    for label, old, new in _pairs(before, after):
        if old != new and not (replaced_only and old is None):
            phrases.append(plain(f"{label} {_shown(old)} → {_shown(new)}"))
    if not replaced_only:
        phrases += [labels.PARTS[part] for part in changed_parts(before.backstory, after.backstory)]
    if before.portrait != after.portrait:
        phrases.append(_("the portrait"))
    return phrases


def summary(phrases: Sequence[str]) -> str:
    """As many as fit in a field."""
    shown: list[str] = []
    for phrase in phrases[:_LISTED]:
        if sum(map(len, shown)) + len(phrase) < _ROOM:
            shown.append(phrase)
    more = len(phrases) - len(shown)
    if more:
        shown.append(say_n("and {count} more", "and {count} more", more))
    return "; ".join(shown) + "."


def _shown(answer: object) -> object:
    return _("unset") if answer is None else answer


def _pairs(before: Answers, after: Answers) -> Iterator[_Pair]:
    for name in _SINGLE:
        yield _Pair(terms.FIELDS[name], _single(before, name), _single(after, name))
    if before.occupation == after.occupation:
        yield _Pair(_("Occupation"), _kind_of_occupation(before), _kind_of_occupation(after))
    for name, label in _SETTINGS.items():
        yield _Pair(label, _setting(before, name), _setting(after, name))
    yield from _entries("{name}", before.characteristics, after.characteristics)
    yield from _entries(_("Age's toll on {name}"), before.split, after.split)
    yield from _entries("{name}", before.skills, after.skills)
    yield from _entries(_("Extra on {name}"), before.extra, after.extra)
    yield _Pair(_("Interests"), _interests_only_in(before, after), _interests_only_in(after, before))


def _single(answers: Answers, name: str) -> object:
    answer = getattr(answers, name)
    if name == "occupation":
        answer = term(answer)
    return answer or None


def _setting(answers: Answers, name: str) -> str:
    chosen = getattr(answers, name)
    return terms.setting_name(chosen) if chosen else _("as usual")


def _kind_of_occupation(answers: Answers) -> str:
    return _("your own") if answers.custom_occupation else _("as listed")


def _entries(label: str, before: Mapping[Any, int], after: Mapping[Any, int]) -> Iterator[_Pair]:
    if before != after:
        for name in {**before, **after}:
            yield _Pair(label.format(name=term(name)), before.get(name), after.get(name))


def _interests_only_in(answers: Answers, others: Answers) -> str | None:
    return listed(term(skill) for skill in answers.interests if skill not in others.interests) or None
