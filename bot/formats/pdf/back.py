"""The second page and any after it: weapons, backstory, gear and room for notes."""

from bot.formats.pdf.pages import ACCENT, BODY, CAPTION, LEFT, LINE, RIGHT, SMALL, STRONG, WIDTH, Pages
from bot.formats.pdf.type import BOLD, REGULAR, Style
from bot.formats.sheet_view import SheetView, WeaponView
from bot.locales import N_, _

_WRITING_LINE = 16.0  # tall enough for a pencil

_WEAPON_COLUMNS = {
    N_("Weapon"): 150,
    N_("Chance"): 62,
    N_("Damage"): 108,
    N_("Range"): 62,
    N_("Attacks"): 72,
    N_("Ammo"): 34,
    N_("Malf."): 28,
}
_CELL = Style(REGULAR, 8.2)
_CELL_LINE = 10.0
_WEAPON_ROWS = 4

_PART = Style(BOLD, 7.8, ACCENT)
_STORY_LEFT = LEFT + 100
_STORY_LINE = 11.8

_GEAR_COLUMN = (WIDTH - 12) / 2
_GEAR_ROWS = 3


def combat(pages: Pages, view: SheetView) -> None:
    pages.heading(_("Combat"), _("DB: {damage_bonus}").format(damage_bonus=view.damage_bonus))
    _weapon_captions(pages)
    attacks = view.attacks
    for weapon in attacks:
        _weapon_row(pages, weapon)
    _writing_lines(pages, max(1, _WEAPON_ROWS - len(attacks)))


def _weapon_captions(pages: Pages) -> None:
    x = LEFT
    for caption, width in _WEAPON_COLUMNS.items():
        pages.text(x, 6, _(caption).upper(), CAPTION)
        x += width
    pages.down(8)


def _weapon_row(pages: Pages, weapon: WeaponView) -> None:
    facts = weapon.facts
    texts = (weapon.name, "", facts.printed_damage, facts.printed_range, facts.attacks, facts.ammo, facts.malfunction)
    cells = [(_CELL.wrap(text, width - 5), width) for text, width in zip(texts, _WEAPON_COLUMNS.values(), strict=True)]
    height = 6 + _CELL_LINE * max(len(lines) for lines, _width in cells)
    if height > pages.room:
        pages.turn()
        _weapon_captions(pages)
    x = LEFT
    for lines, width in cells:
        pages.lines(x, 11, lines, _CELL, _CELL_LINE)
        x += width
    pages.grades(LEFT + _WEAPON_COLUMNS["Weapon"] - 7, 11, weapon.chance, STRONG)
    pages.rule(LEFT, height, WIDTH)
    pages.down(height)


def backstory(pages: Pages, view: SheetView) -> None:
    pages.heading(_("Backstory"))
    for part in view.story:
        pages.need(2 * _STORY_LINE + 6)
        pages.text(LEFT, 11, part.title, _PART.fitted(part.title, _STORY_LEFT - LEFT - 6))
        pages.down(2)
        for line in BODY.wrap(part.text, RIGHT - _STORY_LEFT):
            pages.need(_STORY_LINE + 4)
            pages.text(_STORY_LEFT, 9, line)
            pages.down(_STORY_LINE)
        pages.down(4 if part.text and not part.is_rolled else 12)  # room to fill a gap, or answer a prompt, by hand
        pages.rule(LEFT, 0, WIDTH)


def gear(pages: Pages, view: SheetView) -> None:
    pages.heading(_("Gear and money"), keep=4 * LINE)
    pages.captioned(view.finances, STRONG)
    pages.down(3)
    items = [BODY.wrap(item, _GEAR_COLUMN - 9) for item in view.sheet.possessions]
    items += [[""]] * max(2 + len(items) % 2, 2 * _GEAR_ROWS - len(items))
    for pair in zip(items[::2], items[1::2], strict=True):
        height = _WRITING_LINE + _STORY_LINE * (max(map(len, pair)) - 1)
        if height > pages.room and not any(lines[0] for lines in pair):
            break  # blank lines are not worth another page
        pages.need(height)
        for x, lines in zip((LEFT, RIGHT - _GEAR_COLUMN), pair, strict=True):
            pages.text(x, 11.5, "•", SMALL)
            pages.lines(x + 9, 12, lines, BODY, _STORY_LINE)
            pages.rule(x, height, _GEAR_COLUMN)
        pages.down(height)


def notes(pages: Pages) -> None:
    """Rules whatever is left of the page."""
    if pages.room > 5 * _WRITING_LINE:
        pages.heading(_("Notes"))
        _writing_lines(pages, int(pages.room / _WRITING_LINE))


def _writing_lines(pages: Pages, count: int) -> None:
    for _line in range(min(count, int(pages.room / _WRITING_LINE))):
        pages.down(_WRITING_LINE)
        pages.rule(LEFT, 0, WIDTH)
