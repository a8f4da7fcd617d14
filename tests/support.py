"""Scripted dice and ready-made drafts and sheets."""

from collections import deque
from contextlib import contextmanager
from dataclasses import replace
from random import Random

import pytest

from bot.chat.core.problems import explain
from bot.creation.actions import Assign, Begin, ChooseOccupation, SetAge, Surroundings, act
from bot.creation.answers import Answers
from bot.creation.draft import Draft
from bot.creation.house_rules import HouseRules
from bot.creation.sealed import deal
from bot.creation.skill_actions import SetInterests, SetSkills
from bot.formats.game_data import built_in_catalog
from bot.rules.play.ledger import Ledger
from bot.rules.refusal import RefusalError

ARRAY = {"STR": 40, "CON": 50, "SIZ": 50, "DEX": 60, "APP": 50, "INT": 70, "POW": 60, "EDU": 80}
SKILLS = (
    "Library Use 70, History 60, Spot Hidden 60, Occult 50, Latin 50, Psychology 50, "
    "Accounting 40, Own Language 40, Credit Rating 30"
)
INTERESTS = ("Listen", "Stealth", "Persuade", "Dodge")


def seeded(seed):
    rng = Random(seed)
    return lambda sides: rng.randint(1, sides)


def d100(result, *other_tens):
    """The dice of a check, as (sides, face): each tens die, then the units die."""
    tens = [result % 100 // 10, *(ten // 10 for ten in other_tens)]
    return [(10, face or 10) for face in (*tens, result % 10)]


class Dice:
    """Throws what it was loaded with, and fails on a wrong die. Empty, it falls back or fails."""

    def __init__(self, *throws, fallback=None):
        self.left = deque(throws)
        self._fallback = fallback

    def load(self, *throws):
        self.left.extend(throws)

    def __call__(self, sides):
        if not self.left:
            assert self._fallback, f"an unexpected D{sides} was thrown"
            return self._fallback(sides)
        expected, face = self.left.popleft()
        assert sides == expected, f"a D{sides} was thrown in place of a D{expected}"
        return face


@contextmanager
def refused(code, **facts):
    with pytest.raises(RefusalError) as caught:
        yield
    assert caught.value.code == code, explain(caught.value)
    assert {name: caught.value.facts[name] for name in facts} == facts
    assert explain(caught.value)


def new_draft(seed=1, **rules):
    """Its EDU checks all fail, so the figures are those the test gave."""
    dice = deal(seeded(seed))
    dice = replace(dice, education=tuple(check._replace(d100=1) for check in dice.education))
    return Draft(Answers(), dice, HouseRules(**rules), built_in_catalog())


def after(draft, *actions, seed=1):
    around = Surroundings(seeded(seed))
    for action in actions:
        draft = act(action, draft, around)
    return draft


def librarian(**rules):
    """A draft that is ready for its skills."""
    return after(new_draft(**rules), Begin("Ada Marsh"), Assign(ARRAY), SetAge(25), ChooseOccupation("Librarian"))


def sheet(skills=None, **changes):
    """Ada, with 12 hit points, 60 Sanity and 50 Luck. Upper-case keywords are characteristics."""
    ada = after(librarian(), SetSkills(SKILLS), SetInterests(INTERESTS)).sheet()
    stats = {"CON": 60, "SIZ": 60} | {name: changes.pop(name) for name in list(changes) if name.isupper()}
    usual = {"hit_points": 12, "luck": 50, "characteristics": ada.characteristics | stats}
    return replace(ada, skills=ada.skills | (skills or {}), **usual | changes)


def play(start, rule, *arguments, dice=(), **keywords):
    """Apply a rule with exactly these dice."""
    script = Dice(*dice)
    ledger = Ledger(start, script)
    rule(ledger, *arguments, **keywords)
    assert not script.left, "some dice were not thrown"
    return ledger
