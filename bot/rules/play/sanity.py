"""Sanity rolls, losses and insanity."""

import re
from typing import NamedTuple

from bot.rules.dice import Expression, as_typed, parse_dice
from bot.rules.investigator import MAX_SANITY, Investigator
from bot.rules.play.checks import Level, roll_check
from bot.rules.play.events import Bout, Changed, Checked, Tallied
from bot.rules.play.ledger import SheetLedger
from bot.rules.refusal import RefusalError
from bot.rules.skills import MYTHOS

SANITY = "Sanity"
_SHOCK = 5  # lost at once, this much calls for the INT roll


class Loss(NamedTuple):
    on_success: Expression
    on_failure: Expression

    @property
    def text(self) -> str:
        return f"{self.on_success.text}/{self.on_failure.text}"


def parse_loss(text: str) -> Loss:
    typed = as_typed(text)
    sides = re.split(r"[/\\|]", re.sub(r"(?i)\bsan(ity)?\b:?", "", typed))
    amounts = [side.strip().removeprefix("-") for side in sides]  # a minus only says that it is lost
    if len(amounts) != 2 or any(amount.strip()[:1] in ("", "-") for amount in amounts):
        raise RefusalError("bad-loss", text=typed)
    loss = Loss(*map(parse_dice, amounts))
    if any(side.maximum < 0 for side in loss):
        raise RefusalError("bad-loss", text=typed)
    return loss


def roll_sanity(ledger: SheetLedger, loss: Loss) -> None:
    ledger.require_alive()
    check = roll_check(SANITY, ledger.sheet.sanity, ledger.roll)
    ledger.note(Checked(check))
    if check.level is Level.FUMBLE:
        lost = loss.on_failure.maximum
    else:
        lost = ledger.throw(loss.on_success if check.passed else loss.on_failure)
    change_sanity(ledger, -max(lost, 0))


def change_sanity(ledger: SheetLedger, change: int) -> None:
    """A loss or gain in play, with all that follows from it."""
    before = ledger.sheet.sanity
    ledger.set_pool("sanity", before + change)
    lost = before - ledger.sheet.sanity
    if lost <= 0:
        return
    ledger.update(sanity_lost_today=ledger.sheet.sanity_lost_today + lost)
    if ledger.sheet.sanity == 0 or ledger.has("permanent insanity"):
        _lose_mind(ledger)
        return
    ledger.note(Tallied(ledger.sheet.sanity_lost_today, ledger.sheet.breaking_point))
    if ledger.sheet.sanity_lost_today >= ledger.sheet.breaking_point:
        ledger.update(conditions=ledger.sheet.conditions - {"temporary insanity"})
        ledger.afflict("indefinite insanity")
    elif not is_insane(ledger.sheet) and lost >= _SHOCK and ledger.check("INT").passed:
        ledger.afflict("temporary insanity", hours=ledger.roll(10))
    if is_insane(ledger.sheet):
        ledger.note(Bout(row=ledger.roll(10), length=ledger.roll(10)))


def is_insane(sheet: Investigator) -> bool:
    return not sheet.conditions.isdisjoint({"temporary insanity", "indefinite insanity"})


def _lose_mind(ledger: SheetLedger) -> None:
    ledger.update(conditions=ledger.sheet.conditions - {"temporary insanity", "indefinite insanity"})
    ledger.afflict("permanent insanity")


def set_mythos(ledger: SheetLedger, value: int) -> None:
    """Knowledge lowers the ceiling. That is no shock, so it starts no bout."""
    ledger.note(Changed(MYTHOS, ledger.sheet.skills.get(MYTHOS, 0), value))
    ledger.set_skill(MYTHOS, value)
    if ledger.sheet.sanity > ledger.sheet.max_sanity:
        ledger.set_pool("sanity", ledger.sheet.max_sanity)


def gain_mythos(ledger: SheetLedger) -> None:
    gain = 1 if ledger.sheet.shaken_by_mythos else 5
    ledger.update(shaken_by_mythos=True)
    set_mythos(ledger, min(ledger.sheet.skills.get(MYTHOS, 0) + gain, MAX_SANITY))
    if ledger.sheet.sanity == 0:
        _lose_mind(ledger)
