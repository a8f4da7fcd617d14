"""Changing hit points, Sanity, Luck or magic points by hand: `-6`, `+1d3`, `=10`."""

from typing import Literal, NamedTuple

from bot.rules.combatant import Pool
from bot.rules.dice import Expression, as_typed, parse_dice
from bot.rules.play.events import Absorbed, Overdrawn
from bot.rules.play.ledger import SheetLedger
from bot.rules.play.sanity import change_sanity, parse_loss
from bot.rules.play.wounds import heal, wound
from bot.rules.refusal import RefusalError

Sign = Literal["+", "-", "="]
_SIGNS: dict[str, Sign] = {"+": "+", "-": "-", "=": "="}


class Adjustment(NamedTuple):
    """An amount to add to a pool, take from it or set it to."""

    sign: Sign
    amount: Expression


class OverdrawnError(Exception):
    """Nobody is wounded by their own magic unasked."""

    def __init__(self, cost: int) -> None:
        super().__init__(cost)
        self.cost = cost


def split_sign(text: str) -> tuple[Sign | None, str]:
    typed = as_typed(text)
    sign = _SIGNS.get(typed[:1])
    return sign, typed[1:].strip() if sign else typed


def parse_adjustment(text: str, pool: Pool) -> Adjustment:
    """The sign covers all that follows: `-1d6+2` loses 1D6+2."""
    sign, written = split_sign(text)
    if pool == "sanity" and "/" in written:
        raise RefusalError("loss-needs-roll", loss=parse_loss(written).text)
    try:
        if split_sign(written)[0]:
            raise RefusalError("bad-dice", text=written)
        amount = parse_dice(written)
    except RefusalError as refusal:
        if refusal.code != "bad-dice":
            raise
        if pool == "hit_points":
            raise RefusalError("bad-hit-point-change", text=as_typed(text)) from None
        raise RefusalError("bad-change", text=as_typed(text)) from None
    if sign is None:
        raise RefusalError("needs-sign", text=written)
    return Adjustment(sign, amount)


def moved(value: int, sign: Sign, amount: int) -> int:
    return {"+": value + amount, "-": value - amount, "=": amount}[sign]


def adjust(ledger: SheetLedger, pool: Pool, adjustment: Adjustment, armour: int = 0) -> None:
    ledger.require_alive()
    if armour and adjustment.sign != "-":
        raise RefusalError("armour-needs-damage")
    amount = max(0, ledger.throw(adjustment.amount))
    if armour:
        ledger.note(Absorbed(min(armour, amount)))
        amount = max(0, amount - armour)
    current = ledger.sheet.current(pool)
    change = moved(current, adjustment.sign, amount) - current
    if pool == "hit_points" and change < 0:
        wound(ledger, -change)
    elif pool == "hit_points":
        heal(ledger, change)
    elif pool == "sanity":
        change_sanity(ledger, change)
    elif pool == "magic_points" and current + change < 0:
        raise OverdrawnError(amount)
    else:
        ledger.set_pool(pool, current + change)
    if adjustment.sign == "=":
        ledger.mark_outright()


def overdraw_magic(ledger: SheetLedger, cost: int) -> None:
    """What magic points cannot pay comes off hit points, as one hit."""
    rest = cost - ledger.sheet.magic_points
    ledger.set_pool("magic_points", 0)
    ledger.note(Overdrawn(rest))
    wound(ledger, rest)
