"""Changing hit points, Sanity, Luck or magic points by hand: `-6`, `+1d3`, `=10`."""

import unicodedata
from typing import Literal, NamedTuple

from bot.rules.dice import MAX_LENGTH, Expression, parse_dice
from bot.rules.investigator import Pool
from bot.rules.play.events import Absorbed
from bot.rules.play.ledger import Ledger
from bot.rules.play.sanity import change_sanity
from bot.rules.play.wounds import change_hit_points, heal
from bot.rules.refusal import RefusalError
from bot.rules.text import one_line

Sign = Literal["+", "-", "="]
_SIGNS: dict[str, Sign] = {"+": "+", "-": "-", "−": "-", "–": "-", "—": "-", "=": "="}


class Adjustment(NamedTuple):
    sign: Sign
    amount: Expression


def split_sign(text: str) -> tuple[Sign | None, str]:
    typed = one_line(unicodedata.normalize("NFKC", text), MAX_LENGTH)
    sign = _SIGNS.get(typed[:1])
    return sign, typed[1:].strip() if sign else typed


def parse_adjustment(text: str) -> Adjustment:
    """The sign covers all that follows: `-1d6+2` loses 1D6+2."""
    sign, amount = split_sign(text)
    if sign is None:
        raise RefusalError("needs-sign", text=amount)
    if split_sign(amount)[0]:
        raise RefusalError("bad-dice", text=sign + amount)
    return Adjustment(sign, parse_dice(amount))


def moved(value: int, sign: Sign, amount: int) -> int:
    return {"+": value + amount, "-": value - amount, "=": amount}[sign]


def adjust(ledger: Ledger, pool: Pool, adjustment: Adjustment, armour: int = 0) -> None:
    ledger.require_alive()
    amount = max(0, ledger.throw(adjustment.amount))
    if armour and adjustment.sign == "-":
        ledger.note(Absorbed(min(armour, amount)))
        amount = max(0, amount - armour)
    current = ledger.sheet.current(pool)
    change_pool(ledger, pool, moved(current, adjustment.sign, amount) - current)


def change_pool(ledger: Ledger, pool: Pool, change: int) -> None:
    if pool == "hit_points":
        (heal if change > 0 else change_hit_points)(ledger, change)
    elif pool == "sanity":
        change_sanity(ledger, change)
    else:
        ledger.set_pool(pool, ledger.sheet.current(pool) + change)
