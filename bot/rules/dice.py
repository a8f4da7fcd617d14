"""Dice, and expressions such as `2D6+3`, `(2d6+6)*5` and `1d8+db`."""

import re
import secrets
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from bot.rules.refusal import RefusalError
from bot.rules.text import one_line

Roll = Callable[[int], int]
"""Given a number of sides, throws one die."""

MAX_DICE = 100
MAX_SIDES = 1000
MAX_NUMBER = 1_000_000
MAX_LENGTH = 100
MAX_NESTING = 5

_TOKEN = re.compile(r"DB|(?:\d+ ?)?D ?(?:\d+|%)|\d+|\S", re.ASCII)
_SPELLINGS = str.maketrans("X×−–", "**--")


def system_roll(sides: int) -> int:
    return secrets.randbelow(sides) + 1


@dataclass(frozen=True, slots=True)
class Throw:
    expression: str
    dice: tuple[int, ...]
    total: int


class Term(NamedTuple):
    """`factor` times the sum of `dice` dice; with no dice, just `factor`."""

    factor: int
    dice: int = 0
    sides: int = 0


@dataclass(frozen=True, slots=True)
class Expression:
    text: str
    terms: tuple[Term, ...]

    @property
    def maximum(self) -> int:
        return sum(factor * (dice * (sides if factor > 0 else 1) if dice else 1) for factor, dice, sides in self.terms)

    def throw(self, roll: Roll) -> Throw:
        shown: list[int] = []
        total = 0
        for factor, dice, sides in self.terms:
            faces = [roll(sides) for _ in range(dice)]
            shown += faces
            total += factor * (sum(faces) if dice else 1)
        return Throw(self.text, tuple(shown), total)


@lru_cache(maxsize=256)
def parse_dice(text: str, damage_bonus: str | None = None) -> Expression:
    typed = one_line(unicodedata.normalize("NFKC", text), MAX_LENGTH)
    tokens = [token.replace(" ", "") for token in _TOKEN.findall(typed.upper().translate(_SPELLINGS))]
    terms = _Parser(typed, tokens, damage_bonus).whole()
    if sum(term.dice for term in terms) > MAX_DICE:
        raise _too_big()
    return Expression("".join(tokens).replace("*", "×"), tuple(terms))


def _too_big() -> RefusalError:
    return RefusalError("dice-too-big", dice=MAX_DICE, sides=MAX_SIDES, number=MAX_NUMBER, nesting=MAX_NESTING)


class _Parser:
    """Recursive descent that multiplies brackets out, leaving a flat sum of terms."""

    def __init__(self, typed: str, tokens: list[str], damage_bonus: str | None) -> None:
        self._left = tokens[::-1]
        self._damage_bonus = damage_bonus
        self._unreadable = RefusalError("bad-dice", text=typed)

    def whole(self) -> list[Term]:
        terms = self._sum(depth=0)
        if self._left:
            raise self._unreadable
        return terms

    def _take(self, *wanted: str) -> str | None:
        return self._left.pop() if self._left and self._left[-1] in wanted else None

    def _sum(self, depth: int) -> list[Term]:
        terms: list[Term] = []
        sign: str | None = self._take("+", "-") or "+"
        while sign:
            terms += _scaled(self._product(depth), -1 if sign == "-" else 1)
            sign = self._take("+", "-")
        return terms

    def _product(self, depth: int) -> list[Term]:
        terms = self._atom(depth)
        while self._take("*"):
            other = self._atom(depth)
            if any(term.dice for term in other):
                terms, other = other, terms
            if any(term.dice for term in other):
                raise self._unreadable
            terms = _scaled(terms, sum(term.factor for term in other))
        return terms

    def _atom(self, depth: int) -> list[Term]:
        if self._take("("):
            if depth == MAX_NESTING:
                raise _too_big()
            terms = self._sum(depth + 1)
            if not self._take(")"):
                raise self._unreadable
            return terms
        if self._take("DB"):
            if self._damage_bonus is None:
                raise RefusalError("no-damage-bonus")
            return list(parse_dice(self._damage_bonus).terms)
        token = self._left.pop() if self._left else ""
        if token.isascii() and token.isdigit():
            return [Term(int(token))]
        count, is_dice, faces = token.partition("D")
        if not (is_dice and faces):
            raise self._unreadable
        dice, sides = int(count or 1), 100 if faces == "%" else int(faces)
        if not (dice and sides):
            raise self._unreadable
        if sides > MAX_SIDES:
            raise _too_big()
        return [Term(1, dice, sides)]


def _scaled(terms: list[Term], by: int) -> list[Term]:
    if any(abs(term.factor * by) > MAX_NUMBER for term in terms):
        raise _too_big()
    return [Term(term.factor * by, term.dice, term.sides) for term in terms]
