"""Damage, dying and healing."""

from bot.rules.dice import parse_dice
from bot.rules.investigator import Investigator
from bot.rules.play.checks import Level
from bot.rules.play.events import Afflicted, Care, Stabilised, Tended
from bot.rules.play.ledger import Ledger
from bot.rules.refusal import RefusalError


def change_hit_points(ledger: Ledger, change: int) -> None:
    """Every route to a loss or gain of hit points comes through here."""
    ledger.require_alive()
    ledger.set_pool("hit_points", ledger.sheet.hit_points + change)
    if change < 0:
        _suffer(ledger, -change)
    elif change > 0:
        _mend(ledger)


def _suffer(ledger: Ledger, damage: int) -> None:
    maximum = ledger.sheet.max_hit_points
    if damage > maximum:
        die(ledger)
        return
    major = 2 * damage >= maximum
    if major:
        ledger.afflict("major wound")
    if ledger.sheet.hit_points == 0:
        ledger.afflict("unconscious")
        if ledger.has("major wound"):
            ledger.afflict("dying")
            ledger.update(stabilised=False)
    elif major and not ledger.has("unconscious") and not ledger.check("CON").passed:
        ledger.afflict("unconscious")


def _mend(ledger: Ledger) -> None:
    if not ledger.sheet.stabilised:
        ledger.recover("dying")
    ledger.recover("unconscious")
    if 2 * ledger.sheet.hit_points >= ledger.sheet.max_hit_points and not ledger.has("dying"):
        ledger.recover("major wound")


def heal(ledger: Ledger, amount: int) -> None:
    """Any healing but First Aid ends dying."""
    if amount:
        ledger.update(stabilised=False)
    change_hit_points(ledger, amount)


def die(ledger: Ledger) -> None:
    ledger.update(conditions=ledger.sheet.conditions - {"dying", "unconscious"} | {"dead"}, stabilised=False)
    ledger.note(Afflicted("dead"))


def is_slipping_away(sheet: Investigator) -> bool:
    return "dying" in sheet.conditions and not sheet.stabilised


def cling_to_life(ledger: Ledger) -> None:
    """One round's CON roll for the dying."""
    if not is_slipping_away(ledger.sheet):
        raise RefusalError("not-dying", name=ledger.sheet.name)
    if not ledger.check("CON").passed:
        die(ledger)


def tend(ledger: Ledger, care: Care) -> None:
    ledger.require_alive()
    ledger.note(Tended(care))
    match care:
        case "first aid":
            if is_slipping_away(ledger.sheet):
                ledger.update(stabilised=True)
                ledger.note(Stabilised())
            change_hit_points(ledger, 1)
        case "medicine":
            heal(ledger, ledger.throw(parse_dice("1D3")))
        case "rest":
            if ledger.has("major wound"):
                raise RefusalError("rest-with-major-wound", name=ledger.sheet.name)
            heal(ledger, 1)
        case "week":
            _convalesce(ledger)


def _convalesce(ledger: Ledger) -> None:
    if not ledger.has("major wound"):
        heal(ledger, 7)
        return
    if ledger.has("dying"):
        raise RefusalError("rest-while-dying", name=ledger.sheet.name)
    level = ledger.check("CON").level
    if level >= Level.EXTREME:
        heal(ledger, ledger.throw(parse_dice("2D3")))
        ledger.recover("major wound")
    elif level >= Level.REGULAR:
        heal(ledger, ledger.throw(parse_dice("1D3")))
