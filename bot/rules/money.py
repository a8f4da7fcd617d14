"""What a Credit Rating is worth. Amounts are whole cents."""

import re
from dataclasses import dataclass
from decimal import Decimal
from typing import Literal

from bot.rules.eras import PRICE_LEVELS, Era
from bot.rules.refusal import RefusalError

Wealth = Literal["penniless", "poor", "average", "wealthy", "rich", "super rich"]
MAX_CENTS = 10**14

_AMOUNT = re.compile(r"\$? ?((?:\d{1,3}(?:,\d{3}){1,3}|\d{1,12})(?:\.\d{1,2})?|\.\d{1,2}) ?\$?", re.ASCII)


@dataclass(frozen=True, slots=True)
class Money:
    cash: int
    assets: int
    spending_level: int


def standing(credit_rating: int) -> Wealth:
    return _bracket(credit_rating)[0]


def money_for(credit_rating: int, era: Era) -> Money:
    _, *dollars = _bracket(credit_rating)
    return Money(*(round(amount * 100) * PRICE_LEVELS[era] for amount in dollars))


def _bracket(rating: int) -> tuple[Wealth, float, float, float]:
    """The standing, then cash, assets and spending level in 1920s dollars."""
    if rating >= 99:
        return "super rich", 50_000, 5_000_000, 5_000
    if rating >= 90:
        return "rich", rating * 20, rating * 2_000, 250
    if rating >= 50:
        return "wealthy", rating * 5, rating * 500, 50
    if rating >= 10:
        return "average", rating * 2, rating * 50, 10
    if rating >= 1:
        return "poor", rating, rating * 10, 2
    return "penniless", 0.5, 0, 0.5


def parse_money(text: str) -> int:
    """Cents from `12`, `$1,200.50` or `.25`."""
    if found := _AMOUNT.fullmatch(text.strip()):
        return int(Decimal(found[1].replace(",", "")) * 100)
    raise RefusalError("bad-money", text=text[:40])


def dollars(cents: int) -> str:
    whole, change = divmod(cents, 100)
    return f"${whole:,}.{change:02}" if change else f"${whole:,}"
