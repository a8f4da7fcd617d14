"""Dice, and expressions such as `2D6+3`, `(2d6+6)*5` and `1d4+db/2`."""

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
_SPELLINGS = str.maketrans("X×÷", "**/")
_SIGNS = str.maketrans({"−": "-", "ー": "-", "➖": "-", "➕": "+", "⁄": "/", "∕": "/"})
_EMOJI_STYLE = "\ufe0f"
_HALF_BONUS = re.compile(r"(?:1/2|HALF) ?DB")
_DAMAGE_BONUS = re.compile(r"DAMAGE ?BONUS")


def as_typed(text: str) -> str:
    """Dice or an amount from any keyboard, in plain signs and letters. Every check of one starts from this."""
    letters = []
    for letter in unicodedata.normalize("NFKC", text).translate(_SIGNS):
        category = unicodedata.category(letter)
        if category == "Pd":  # any dash
            letters.append("-")
        elif category == "Nd":  # any script's digit
            letters.append(str(int(letter)))
        elif category != "Cf" and letter != _EMOJI_STYLE:  # these are invisible
            letters.append(letter)
    return one_line("".join(letters), MAX_LENGTH)


def spell_out(text: str) -> str:
    """Dice in capitals, with one spelling for the damage bonus and for half of it."""
    spelled = _DAMAGE_BONUS.sub("DB", as_typed(text).upper().translate(_SPELLINGS))
    return _HALF_BONUS.sub("DB/2", spelled)


def system_roll(sides: int) -> int:
    return secrets.randbelow(sides) + 1


@dataclass(frozen=True, slots=True)
class Throw:
    """Dice as they fell, and their total."""

    expression: str
    dice: tuple[int, ...]
    total: int


class Term(NamedTuple):
    """`factor` times the sum of `dice` dice; with no dice, just `factor`."""

    factor: int
    dice: int = 0
    sides: int = 0

    def total(self, throw: Callable[["Term"], int]) -> int:
        return self.factor * throw(self) if self.dice else self.factor


class Quotient(NamedTuple):
    """`factor` times a sum that is first divided and rounded down."""

    factor: int
    parts: tuple["Term | Quotient", ...]
    divisor: int

    @property
    def dice(self) -> int:
        return sum(part.dice for part in self.parts)

    def total(self, throw: Callable[[Term], int]) -> int:
        return self.factor * (sum(part.total(throw) for part in self.parts) // self.divisor)


Addend = Term | Quotient


@dataclass(frozen=True, slots=True)
class Expression:
    """Dice that can be thrown, such as `2D6+1`."""

    text: str
    parts: tuple[Addend, ...]

    @property
    def has_dice(self) -> bool:
        return any(part.dice for part in self.parts)

    @property
    def maximum(self) -> int:
        return sum(_extreme(part, highest=True) for part in self.parts)

    def throw(self, roll: Roll) -> Throw:
        shown: list[int] = []

        def throw_term(term: Term) -> int:
            faces = [roll(term.sides) for _ in range(term.dice)]
            shown.extend(faces)
            return sum(faces)

        total = sum(part.total(throw_term) for part in self.parts)
        return Throw(self.text, tuple(shown), total)


def _extreme(part: Addend, *, highest: bool) -> int:
    """The most or least that a part can give. A negative factor turns that around."""
    high_faces = highest == (part.factor > 0)
    if isinstance(part, Quotient):
        dividend = sum(_extreme(inner, highest=high_faces) for inner in part.parts)
        return part.factor * (dividend // part.divisor)
    face = part.sides if high_faces else 1
    return part.total(lambda term: term.dice * face)


@lru_cache(maxsize=256)
def parse_dice(text: str, damage_bonus: str | None = None) -> Expression:
    tokens = [token.replace(" ", "") for token in _TOKEN.findall(spell_out(text))]
    parts = _Parser(as_typed(text), tokens, damage_bonus).whole()
    if sum(part.dice for part in parts) > MAX_DICE:
        raise _too_big()
    return Expression("".join(tokens).replace("*", "×"), tuple(parts))


def is_dice(text: str) -> bool:
    try:
        parse_dice(text)
    except RefusalError:
        return False
    return True


def _too_big() -> RefusalError:
    return RefusalError("dice-too-big", dice=MAX_DICE, sides=MAX_SIDES, number=MAX_NUMBER, nesting=MAX_NESTING)


class _Parser:
    """Recursive descent that multiplies brackets out, leaving a sum of parts."""

    def __init__(self, typed: str, tokens: list[str], damage_bonus: str | None) -> None:
        self._left = tokens[::-1]
        self._damage_bonus = damage_bonus
        self._unreadable = RefusalError("bad-dice", text=typed)

    def whole(self) -> list[Addend]:
        parts = self._sum(depth=0)
        if self._left:
            raise self._unreadable
        return parts

    def _take(self, *wanted: str) -> str | None:
        return self._left.pop() if self._left and self._left[-1] in wanted else None

    def _sum(self, depth: int) -> list[Addend]:
        parts: list[Addend] = []
        sign: str | None = self._take("+", "-") or "+"
        while sign:
            parts += _scaled(self._product(depth), -1 if sign == "-" else 1)
            sign = self._take("+", "-")
        return parts

    def _product(self, depth: int) -> list[Addend]:
        parts = self._atom(depth)
        while operator := self._take("*", "/"):
            other = self._atom(depth)
            if operator == "/":
                parts = [Quotient(1, tuple(parts), self._divisor(other))]
            elif any(part.dice for part in other):
                parts = _scaled(other, self._constant(parts))
            else:
                parts = _scaled(parts, self._constant(other))
        return parts

    def _constant(self, parts: list[Addend]) -> int:
        if any(part.dice for part in parts):
            raise self._unreadable
        return sum(_extreme(part, highest=True) for part in parts)

    def _divisor(self, parts: list[Addend]) -> int:
        divisor = self._constant(parts)
        if divisor < 1:
            raise self._unreadable
        return divisor

    def _atom(self, depth: int) -> list[Addend]:
        if self._take("("):
            if depth == MAX_NESTING:
                raise _too_big()
            parts = self._sum(depth + 1)
            if not self._take(")"):
                raise self._unreadable
            return parts
        if self._take("DB"):
            if self._damage_bonus is None:
                raise RefusalError("no-damage-bonus")
            return list(parse_dice(self._damage_bonus).parts)
        token = self._left.pop() if self._left else ""
        if token.isascii() and token.isdigit():
            return [Term(int(token))]
        count, letter, faces = token.partition("D")
        if not (letter and faces):
            raise self._unreadable
        dice = int(count or 1)
        sides = 100 if faces == "%" else int(faces)
        if not (dice and sides):
            raise self._unreadable
        if sides > MAX_SIDES:
            raise _too_big()
        return [Term(1, dice, sides)]


def _scaled(parts: list[Addend], by: int) -> list[Addend]:
    scaled = [part._replace(factor=part.factor * by) for part in parts]
    if any(_weight(part) > MAX_NUMBER for part in scaled):
        raise _too_big()
    return scaled


def _weight(part: Addend) -> int:
    """The largest number that anything in the part is multiplied by."""
    if isinstance(part, Quotient):
        return abs(part.factor) * max(map(_weight, part.parts))
    return abs(part.factor)
