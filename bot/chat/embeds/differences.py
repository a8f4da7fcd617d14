"""How one set of a draft's answers differs from another, a short phrase for each answer."""

from collections.abc import Iterator, Mapping
from typing import Any

from bot.chat.kit.markup import plain
from bot.chat.wording import terms
from bot.creation.answers import Answers
from bot.rules.backstory import changed_parts

_SINGLE = ("name", "age", "occupation", "own_language", "pronouns", "birthplace", "residence")
_SETTINGS = {"method": "Method", "skill_method": "Skill method", "era": "Era"}
_UNSET, _USUAL = "unset", "as usual"


def differences(before: Answers, after: Answers, *, replaced_only: bool = False) -> list[str]:
    """With `replaced_only`, first answers are left out: the panel shows those."""
    phrases = []
    for label, old, new in _pairs(before, after):
        if old == new or (replaced_only and old is None):
            continue
        phrases.append(plain(f"{label} {_UNSET if old is None else old} → {_UNSET if new is None else new}"))
    if not replaced_only:
        phrases += [terms.PARTS[part] for part in changed_parts(before.backstory, after.backstory)]
    if before.portrait != after.portrait:
        phrases.append("the portrait")
    return phrases


def _pairs(before: Answers, after: Answers) -> Iterator[tuple[str, object, object]]:
    for answer in _SINGLE:
        yield terms.FIELDS[answer], getattr(before, answer) or None, getattr(after, answer) or None
    if before.occupation == after.occupation:
        yield "Occupation", _kind(before), _kind(after)
    for answer, label in _SETTINGS.items():
        yield (
            label,
            terms.SETTINGS.get(getattr(before, answer), _USUAL),
            terms.SETTINGS.get(getattr(after, answer), _USUAL),
        )
    yield from _entries("{}", before.characteristics, after.characteristics)
    yield from _entries("Age's toll on {}", before.split, after.split)
    yield from _entries("{}", before.skills, after.skills)
    yield from _entries("Extra on {}", before.extra, after.extra)
    gone = [skill for skill in before.interests if skill not in after.interests]
    come = [skill for skill in after.interests if skill not in before.interests]
    yield "Interests", ", ".join(gone) or None, ", ".join(come) or None


def _kind(answers: Answers) -> str:
    return "your own" if answers.custom_occupation else "as listed"


def _entries(label: str, before: Mapping[Any, int], after: Mapping[Any, int]) -> Iterator[tuple[str, object, object]]:
    for name in {**before, **after}:
        yield label.format(name), before.get(name), after.get(name)
