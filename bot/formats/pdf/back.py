"""The second page and any after it: weapons, backstory, gear and room for notes."""

from bot.formats import labels
from bot.formats.outline import attacks
from bot.formats.pdf.pages import ACCENT, BODY, CAPTION, LEFT, LINE, RIGHT, SMALL, STRONG, WIDTH, Pages
from bot.formats.pdf.type import BOLD, REGULAR, Style
from bot.rules.backstory import PARTS
from bot.rules.investigator import Investigator
from bot.rules.weapons import Weapon

_WRITING_LINE = 16.0  # tall enough for a pencil

_WEAPON_COLUMNS = {
    labels.WEAPON: 150,
    labels.CHANCE: 62,
    labels.DAMAGE: 108,
    labels.RANGE: 62,
    labels.ATTACKS: 72,
    labels.AMMO: 34,
    labels.MALFUNCTION: 28,
}
_CELL, _CELL_LINE = Style(REGULAR, 8.2), 10.0
_WEAPON_ROWS = 4

_PART = Style(BOLD, 7.8, ACCENT)
_STORY_LEFT = LEFT + 100
_STORY_LINE = 11.8

_GEAR_COLUMN = (WIDTH - 12) / 2
_GEAR_ROWS = 3


def combat(pages: Pages, sheet: Investigator) -> None:
    pages.heading(labels.COMBAT, f"{labels.SHORT_DAMAGE_BONUS}: {labels.damage_bonus(sheet)}")
    _weapon_captions(pages)
    carried = attacks(sheet)
    for name, weapon in carried.items():
        _weapon_row(pages, name, weapon, sheet.skills[weapon.skill])
    _writing_lines(pages, max(1, _WEAPON_ROWS - len(carried)))


def _weapon_captions(pages: Pages) -> None:
    x = LEFT
    for caption, width in _WEAPON_COLUMNS.items():
        pages.text(x, 6, caption.upper(), CAPTION)
        x += width
    pages.down(8)


def _weapon_row(pages: Pages, name: str, weapon: Weapon, chance: int) -> None:
    facts = (name, "", labels.damage(weapon), labels.reach(weapon), weapon.attacks, weapon.ammo, weapon.malfunction)
    cells = [
        (_CELL.wrap("" if fact is None else str(fact), width - 5), width)
        for fact, width in zip(facts, _WEAPON_COLUMNS.values(), strict=True)
    ]
    height = 6 + _CELL_LINE * max(len(lines) for lines, _ in cells)
    if height > pages.room:
        pages.turn()
        _weapon_captions(pages)
    x = LEFT
    for lines, width in cells:
        pages.lines(x, 11, lines, _CELL, _CELL_LINE)
        x += width
    pages.grades(LEFT + _WEAPON_COLUMNS[labels.WEAPON] - 7, 11, chance, STRONG)
    pages.rule(LEFT, height, WIDTH)
    pages.down(height)


def backstory(pages: Pages, sheet: Investigator) -> None:
    pages.heading(labels.BACKSTORY)
    for part in PARTS:
        passage = sheet.backstory.get(part)
        pages.need(2 * _STORY_LINE + 6)
        pages.text(LEFT, 11, labels.PARTS[part], _PART.fitted(labels.PARTS[part], _STORY_LEFT - LEFT - 6))
        pages.down(2)
        for line in BODY.wrap(passage.text if passage else "", RIGHT - _STORY_LEFT):
            pages.need(_STORY_LINE + 4)
            pages.text(_STORY_LEFT, 9, line)
            pages.down(_STORY_LINE)
        pages.down(4 if passage and not passage.row else 12)  # room to fill a gap, or answer a prompt, by hand
        pages.rule(LEFT, 0, WIDTH)


def gear(pages: Pages, sheet: Investigator) -> None:
    pages.heading(labels.GEAR, keep=4 * LINE)
    pages.captioned(labels.finances(sheet), STRONG)
    pages.down(3)
    items = [BODY.wrap(item, _GEAR_COLUMN - 9) for item in sheet.possessions]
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
        pages.heading(labels.NOTES)
        _writing_lines(pages, int(pages.room / _WRITING_LINE))


def _writing_lines(pages: Pages, count: int) -> None:
    for _ in range(min(count, int(pages.room / _WRITING_LINE))):
        pages.down(_WRITING_LINE)
        pages.rule(LEFT, 0, WIDTH)
