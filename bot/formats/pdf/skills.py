"""The skills, in three columns read downwards, with blank rows for those learnt later."""

from dataclasses import dataclass
from itertools import groupby

from bot.formats import labels
from bot.formats.outline import main_skills
from bot.formats.pdf.pages import BODY, GRADES_WIDTH, LEFT, SMALL, STRONG, WIDTH, Pages
from bot.formats.pdf.type import BOLD, REGULAR, Style
from bot.rules.investigator import Investigator
from bot.rules.skills import CREDIT_RATING, MYTHOS, specialisation_of

_COLUMNS, _GUTTER = 3, 12
_COLUMN = (WIDTH + _GUTTER) / _COLUMNS - _GUTTER
_NAME_WIDTH = _COLUMN - GRADES_WIDTH - 11
_ROW, _EXTRA_LINE, _FINE_PRINT_LINE = 14.0, 9.5, 9.0
_UNTRAINED, _TRAINED = Style(REGULAR, 8), Style(BOLD, 8)
_SMALLEST_NAME = 6.8  # a name is shrunk this far before it is wrapped
_LEAST_BLANKS = 3
_FINE_PRINT_KEPT = 6  # lines kept under the columns; any more run on to the next page
_NEVER_TICKED = (CREDIT_RATING, MYTHOS)


@dataclass(frozen=True, slots=True)
class _Row:
    skill: str = ""
    lines: tuple[str, ...] = ("",)
    style: Style = _UNTRAINED

    @property
    def height(self) -> float:
        return _ROW + (len(self.lines) - 1) * _EXTRA_LINE


def skills(pages: Pages, sheet: Investigator) -> None:
    names = main_skills(sheet)
    fine_print = SMALL.wrap(_untouched(sheet, names), WIDTH)
    fine_print_height = 5 + min(len(fine_print), _FINE_PRINT_KEPT) * _FINE_PRINT_LINE
    rows = [_row(name, sheet) for name in names] + [_Row()] * _LEAST_BLANKS
    while True:
        pages.heading(labels.SKILLS, labels.SKILLS_HINT)
        # The first page is filled to its foot with blank rows. A later one leaves the room to what follows.
        even = sum(row.height for row in rows) / _COLUMNS + max(row.height for row in rows)
        height = pages.room - fine_print_height
        rows = _fill_columns(pages, sheet, rows, height if pages.number == 1 else min(height, even))
        if not any(row.skill for row in rows):
            break
        pages.turn()
    pages.down(4)
    for line in fine_print:
        pages.need(_FINE_PRINT_LINE)
        pages.text(LEFT, 7, line, SMALL)
        pages.down(_FINE_PRINT_LINE)


def _row(name: str, sheet: Investigator) -> _Row:
    style = _TRAINED if name in sheet.trained else _UNTRAINED
    if (shrunk := style.fitted(name, _NAME_WIDTH)).size >= _SMALLEST_NAME:
        return _Row(name, (name,), shrunk)
    return _Row(name, tuple(style.wrap(name, _NAME_WIDTH)), style)


def _fill_columns(pages: Pages, sheet: Investigator, rows: list[_Row], height: float) -> list[_Row]:
    """Draws what fits in three columns of this height, and returns the rest."""
    top, waiting = pages.y, rows[::-1]
    for column in range(_COLUMNS):
        pages.y = top
        while top - pages.y + (waiting[-1].height if waiting else _ROW) <= height:
            _draw_row(pages, sheet, waiting.pop() if waiting else _Row(), LEFT + column * (_COLUMN + _GUTTER))
    pages.y = top - height
    return waiting[::-1]


def _draw_row(pages: Pages, sheet: Investigator, row: _Row, x: float) -> None:
    if row.skill not in _NEVER_TICKED:
        pages.tick_box(x, 10, ticked=row.skill in sheet.ticks)
    if row.skill:
        pages.lines(x + 10.5, 10, list(row.lines), row.style, _EXTRA_LINE)
        value_style = STRONG if row.skill in sheet.trained else BODY
        pages.grades(x + _COLUMN - GRADES_WIDTH, 10, sheet.skills[row.skill], value_style)
    pages.rule(x, row.height, _COLUMN)
    pages.down(row.height)


def _untouched(sheet: Investigator, shown: list[str]) -> str:
    """`Fighting: Axe 15, Whip 5.` for the specialisations that have no row."""
    rest = sorted(sheet.skills.keys() - set(shown))
    groups = [
        f"{group}: " + ", ".join(f"{specialisation_of(name)}\N{NO-BREAK SPACE}{sheet.skills[name]}" for name in names)
        for group, names in groupby(rest, key=lambda name: name.partition(" (")[0])
    ]
    return ".  ".join([labels.OTHER_SKILLS, *groups]) + "." if groups else ""
