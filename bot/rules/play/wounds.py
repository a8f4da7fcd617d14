"""Damage, dying and healing."""

from bot.rules.combatant import Combatant
from bot.rules.dice import parse_dice
from bot.rules.play.checks import Level
from bot.rules.play.events import Afflicted, Care, Relapsed, Stabilised, Struck, Tended
from bot.rules.play.ledger import Ledger, Who
from bot.rules.refusal import RefusalError


def wound(ledger: Ledger[Who], damage: int) -> None:
    """One hit, with all that follows from it."""
    ledger.require_alive()
    if damage:
        count_injury(ledger)
    ledger.set_pool("hit_points", ledger.sheet.hit_points - damage)
    if damage:
        _suffer(ledger, damage)


def count_injury(ledger: Ledger[Who]) -> None:
    """Call it before the hit points fall. Wounds that have healed need no more care."""
    sheet = ledger.sheet
    if sheet.is_hurt:
        ledger.update(first_aid_left=sheet.first_aid_left + 1, medicine_left=sheet.medicine_left + 1)
    else:
        ledger.update(first_aid_left=1, medicine_left=1)


def _suffer(ledger: Ledger[Who], damage: int) -> None:
    maximum = ledger.sheet.max_hit_points
    hit = ledger.sheet.ruleset.judge_hit(damage, maximum, has_major_wound=ledger.has("major wound"))
    if hit.is_heavy:
        ledger.note(Struck(damage, maximum))
    if hit.kills:
        die(ledger)
        return
    if hit.leaves_major_wound:
        ledger.afflict("major wound")
    if ledger.sheet.hit_points == 0:
        ledger.afflict("unconscious")
        if hit.is_fatal_at_zero:
            ledger.afflict("dying")
            _lose_stability(ledger)
    elif hit.is_heavy and not ledger.has("unconscious") and not ledger.check("CON").passed:
        ledger.afflict("unconscious")


def _lose_stability(ledger: Ledger[Who]) -> None:
    if ledger.sheet.stabilised:
        ledger.update(stabilised=False)
        ledger.note(Relapsed())


def heal(ledger: Ledger[Who], amount: int) -> None:
    """Any healing but First Aid. It ends dying, once First Aid has made the patient stable."""
    ledger.require_alive()
    if amount:
        _require_stable(ledger.sheet)
        ledger.update(stabilised=False)
    _mend(ledger, amount)


def _require_stable(sheet: Combatant) -> None:
    if is_slipping_away(sheet):
        raise RefusalError("first-aid-first", name=sheet.name)


def _mend(ledger: Ledger[Who], amount: int) -> None:
    ledger.set_pool("hit_points", ledger.sheet.hit_points + amount)
    if not amount:
        return
    if not ledger.sheet.is_hurt:
        ledger.update(first_aid_left=0, medicine_left=0)
    if not ledger.sheet.stabilised:
        ledger.recover("dying")
    ledger.recover("unconscious")
    if 2 * ledger.sheet.hit_points >= ledger.sheet.max_hit_points and not ledger.has("dying"):
        ledger.recover("major wound")


def die(ledger: Ledger[Who]) -> None:
    ledger.update(conditions=ledger.sheet.conditions - {"dying", "unconscious"} | {"dead"}, stabilised=False)
    ledger.note(Afflicted("dead"))


def is_slipping_away(sheet: Combatant) -> bool:
    return "dying" in sheet.conditions and not sheet.stabilised


def cling_to_life(ledger: Ledger[Who]) -> None:
    """The CON roll of the dying: each round, or each hour once they are stable."""
    if not ledger.has("dying"):
        raise RefusalError("not-dying", name=ledger.sheet.name)
    if ledger.check("CON").passed:
        return
    if not ledger.sheet.stabilised:
        die(ledger)
        return
    ledger.set_pool("hit_points", 0)
    _lose_stability(ledger)
    ledger.afflict("unconscious")


def tend(ledger: Ledger[Who], care: Care) -> None:
    ledger.require_alive()
    ledger.note(Tended(care))
    match care:
        case "first aid":
            _give_first_aid(ledger)
        case "medicine":
            _give_medicine(ledger)
        case "rest":
            _refuse_rest_to_the_dying(ledger.sheet)
            if ledger.has("major wound"):
                raise RefusalError("rest-with-major-wound", name=ledger.sheet.name)
            heal(ledger, ledger.sheet.ruleset.a_days_rest_heals)
        case "week":
            _refuse_rest_to_the_dying(ledger.sheet)
            _convalesce(ledger)


def _give_first_aid(ledger: Ledger[Who]) -> None:
    sheet = ledger.sheet
    if is_slipping_away(sheet):  # after a relapse too, when it is a pushed roll
        ledger.update(stabilised=True)
        ledger.note(Stabilised())
    elif ledger.has("dying"):
        raise RefusalError("stable-already", name=sheet.name)
    elif sheet.is_hurt and not sheet.first_aid_left:
        raise RefusalError("first-aid-spent", name=sheet.name)
    if sheet.is_hurt:
        ledger.update(first_aid_left=max(0, sheet.first_aid_left - 1))
    _mend(ledger, ledger.throw(parse_dice(sheet.ruleset.first_aid_heals)))


def _give_medicine(ledger: Ledger[Who]) -> None:
    sheet = ledger.sheet
    _require_stable(sheet)
    if not (sheet.is_hurt or ledger.has("dying") or ledger.has("unconscious")):
        heal(ledger, 0)
        return
    if not (sheet.medicine_left or ledger.has("dying")):
        raise RefusalError("medicine-spent", name=sheet.name)
    ledger.update(medicine_left=max(0, sheet.medicine_left - 1))
    heal(ledger, ledger.throw(parse_dice(sheet.ruleset.medicine_heals)))


def _refuse_rest_to_the_dying(sheet: Combatant) -> None:
    _require_stable(sheet)
    if "dying" in sheet.conditions:
        raise RefusalError("rest-while-dying", name=sheet.name)


def _convalesce(ledger: Ledger[Who]) -> None:
    if not ledger.has("major wound"):
        heal(ledger, 7 * ledger.sheet.ruleset.a_days_rest_heals)
        return
    level = ledger.check("CON").level
    if level >= Level.EXTREME:
        heal(ledger, ledger.throw(parse_dice("2D3")))
        ledger.recover("major wound")
    elif level >= Level.REGULAR:
        heal(ledger, ledger.throw(parse_dice("1D3")))
