"""The top of the first page: who the investigator is, and the numbers that change in play."""

from math import ceil

from bot.formats import labels
from bot.formats.pdf.pages import ACCENT, CAPTION, LEFT, MUTED, RIGHT, STRONG, WIDTH, Pages
from bot.formats.pdf.type import BOLD, DISPLAY, REGULAR, Style
from bot.formats.sheet_view import SheetView
from bot.locales import _, term
from bot.rules.characteristics import FULL_NAMES, STATS, half_and_fifth
from bot.rules.combatant import Pool
from bot.rules.investigator import Investigator

_NAME, _LONG_NAME = Style(DISPLAY, 25), Style(DISPLAY, 16)
_SUBTITLE = Style(REGULAR, 11)
_OVERLINE = Style(BOLD, 7, ACCENT)
_STAT = Style(BOLD, 9, ACCENT)
_STAT_VALUE = Style(DISPLAY, 19)
_STAT_GRADE = Style(REGULAR, 8.5, MUTED)
_STAT_NAME = Style(REGULAR, 6, MUTED)
_FIGURE = Style(BOLD, 9.5)

_TRACK_LEFT = LEFT + 72
_STEPS_IN_ROW = 34
_TRACK_ROW = 11.5
_STEP = (RIGHT - _TRACK_LEFT) / _STEPS_IN_ROW
_STEP_NOW, _STEP_OTHER = Style(BOLD, 6.5), Style(REGULAR, 6.5, MUTED)
_CONDITION = Style(REGULAR, 7.5)


def identity(pages: Pages, view: SheetView) -> None:
    sheet = view.sheet
    pages.text(LEFT, 6, "  ·  ".join([_("Investigator").upper(), view.era]), _OVERLINE)
    pages.down(8)
    name_style = _NAME if _NAME.width(sheet.name) <= WIDTH else _LONG_NAME
    for text, style in ((sheet.name, name_style), (view.identity, _SUBTITLE)):
        for line in style.wrap(text, WIDTH):
            pages.text(LEFT, style.size, line, style)
            pages.down(style.size * 1.25)
    pages.down(6)
    pages.captioned(view.details)


def characteristics(pages: Pages, view: SheetView) -> None:
    sheet = view.sheet
    pages.heading(_("Characteristics"), _("regular, half, fifth"))
    gap = 6
    height = 56
    width = (WIDTH + gap) / len(STATS) - gap
    for index, stat in enumerate(STATS):
        x = LEFT + index * (width + gap)
        value = sheet.characteristics[stat]
        half, fifth = half_and_fifth(value)
        pages.box(x, 2, width, height)
        pages.text(x + width / 2, 13.5, term(stat), _STAT, "centre")
        pages.text(x + width / 2, 21, term(FULL_NAMES[stat]), _STAT_NAME, "centre")
        pages.text(x + width / 2, 39.5, str(value), _STAT_VALUE, "centre")
        pages.rule(x, 44, width)
        pages.text(x + width * 0.3, 54, str(half), _STAT_GRADE, "centre")
        pages.text(x + width * 0.7, 54, str(fifth), _STAT_GRADE, "centre")
    pages.down(height + 7)
    dodge = view.dodge.value
    figures = {
        _("Move"): sheet.move,
        _("Build"): sheet.build,
        _("Damage bonus"): view.damage_bonus,
        view.dodge.name: " / ".join(map(str, (dodge, *half_and_fifth(dodge)))),
    }
    pages.captioned({caption: str(figure) for caption, figure in figures.items()}, _FIGURE)


def condition(pages: Pages, sheet: Investigator) -> None:
    pages.heading(_("Condition"), _("the ring marks the value when printed"))
    for pool in labels.POOLS:
        _track(pages, sheet, pool)
    widths = {name: 10 + _CONDITION.width(label) for name, label in labels.CONDITIONS.items()}
    x = LEFT
    gap = (WIDTH - sum(widths.values())) / (len(widths) - 1)
    pages.need(13)
    for name, label in labels.CONDITIONS.items():
        pages.tick_box(x, 10, ticked=name in sheet.conditions)
        pages.text(x + 10, 9.5, label, _CONDITION)
        x += widths[name] + gap
    pages.down(12)


def _track(pages: Pages, sheet: Investigator, pool: Pool) -> None:
    now, ceiling = sheet.current(pool), sheet.ceiling(pool)
    rows = ceil((ceiling + 1) / _STEPS_IN_ROW)
    height = max(21, rows * _TRACK_ROW + 4)
    pages.need(height)
    pages.box(LEFT, 0, WIDTH, height, tinted=True)
    pages.text(LEFT + 6, height / 2 - 2, labels.POOLS[pool].upper(), CAPTION)
    pages.text(LEFT + 6, height / 2 + 7.5, _("{value} of {ceiling}").format(value=now, ceiling=ceiling), STRONG)
    for step in range(ceiling + 1):
        row, column = divmod(step, _STEPS_IN_ROW)
        x = _TRACK_LEFT - 3 + (column + 0.5) * _STEP
        middle = height / 2 + (row - (rows - 1) / 2) * _TRACK_ROW
        pages.text(x, middle + 2.3, str(step), _STEP_NOW if step == now else _STEP_OTHER, "centre")
        if step == now:
            pages.ring(x, middle, 5.9)
    pages.down(height + 3)
