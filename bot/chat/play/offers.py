"""The buttons under a result: a push, Luck, the CON roll of the dying, or a replacement."""

from bot.chat.core import terms
from bot.chat.core.controls import DANGER, PRIMARY, Control, button
from bot.chat.core.sentences import say_n
from bot.chat.play.routes import LOST_NEW, LOST_RANDOM, ROLL_CLING, ROLL_LUCK, ROLL_PRICES, ROLL_PUSH
from bot.locales import _
from bot.rules.play.checks import Level
from bot.rules.play.events import Checked
from bot.services.recording import Change


def offer_buttons(change: Change, *, unfolded: bool = False) -> list[Control]:
    """Luck seldom matters after a success, so its prices are then one tap away."""
    entry, sheet, chances = change.entry, change.record.sheet, change.chances
    if not entry.offers_open:
        return []
    if sheet.is_lost and not chances:
        return [
            button(_("Make a new investigator"), LOST_NEW(change.record.id), PRIMARY),
            button(_("Random replacement"), LOST_RANDOM(entry.id)),
        ]
    buttons = []
    if chances.push:
        buttons.append(button(_("Push"), ROLL_PUSH(entry.id)))
    first = entry.events[0]
    if chances.luck and isinstance(first, Checked) and first.check.passed and not unfolded:
        buttons.append(button(_("Spend Luck…"), ROLL_PRICES(entry.id)))
    else:
        buttons += [_luck_button(entry.id, level, price) for level, price in chances.luck.items()]
    if "dying" in sheet.conditions:
        label = _("Next hour: roll CON") if sheet.stabilised else _("Next round: roll CON")
        buttons.append(button(label, ROLL_CLING(entry.id), DANGER))
    return buttons


def _luck_button(entry_id: int, level: Level, price: int) -> Control:
    label = say_n("Spend {count} Luck: {level}", "Spend {count} Luck: {level}", price, level=terms.SUCCESSES[level])
    return button(label, ROLL_LUCK(entry_id, level.value))
