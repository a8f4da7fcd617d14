"""What a Credit Rating is worth. Amounts are whole hundredths of the currency."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from decimal import Decimal
from typing import Literal

from bot.rules.refusal import RefusalError

Wealth = Literal["penniless", "poor", "average", "wealthy", "rich", "super rich"]

MAX_CENTS = 10**14
_LEAST_RATINGS: dict[Wealth, int] = {"super rich": 99, "rich": 90, "wealthy": 50, "average": 10, "poor": 1}
_AMOUNT = re.compile(r"(?:\d{1,3}(?:,\d{3}){1,3}|\d{1,12})(?:\.\d{1,2})?|\.\d{1,2}", re.ASCII)


@dataclass(frozen=True, slots=True)
class Money:
    cash: int
    assets: int
    spending_level: int
    currency: str = "$"


@dataclass(frozen=True, slots=True)
class Means:
    """One row of an era's money table, in whole units of its currency."""

    cash: float
    assets: float
    spending_level: float
    per_point: bool = False  # cash and assets are for each point of Credit Rating


def wealth_of(credit_rating: int) -> Wealth:
    for wealth, least in _LEAST_RATINGS.items():
        if credit_rating >= least:
            return wealth
    return "penniless"


def starting_money(credit_rating: int, table: Mapping[Wealth, Means], currency: str) -> Money:
    means = table[wealth_of(credit_rating)]
    times = credit_rating if means.per_point else 1
    return Money(
        cash=round(means.cash * times * 100),
        assets=round(means.assets * times * 100),
        spending_level=round(means.spending_level * 100),
        currency=currency,
    )


def parse_money(text: str, currency: str) -> int:
    """Hundredths from `12`, `$1,200.50` or `.25`."""
    figure = text.strip().removeprefix(currency).removesuffix(currency).strip()
    if not _AMOUNT.fullmatch(figure):
        raise RefusalError("bad-money", text=text[:40])
    return int(Decimal(figure.replace(",", "")) * 100)


def format_money(cents: int, currency: str) -> str:
    whole, change = divmod(cents, 100)
    return f"{currency}{whole:,}.{change:02}" if change else f"{currency}{whole:,}"
