"""The skills, in three columns read downwards, with blank rows for those learnt later."""

from dataclasses import dataclass

from bot.formats.pdf.pages import BODY, GRADES_WIDTH, LEFT, SMALL, STRONG, WIDTH, Pages
from bot.formats.pdf.type import BOLD, REGULAR, Style
from bot.formats.sheet_view import SheetView, SkillView
from bot.locales import _, listed
from bot.rules.skills import specialisation_of

_COLUMNS = 3
_GUTTER = 12
_COLUMN = (WIDTH + _GUTTER) / _COLUMNS - _GUTTER
_NAME_WIDTH = _COLUMN - GRADES_WIDTH - 11
_ROW = 14.0
_EXTRA_LINE = 9.5
_FINE_PRINT_LINE = 9.0
_UNTRAINED, _TRAINED = Style(REGULAR, 8), Style(BOLD, 8)
_SMALLEST_NAME = 6.8  # a name is shrunk this far before it is wrapped
_LEAST_BLANKS = 3
_FINE_PRINT_KEPT = 6  # lines kept under the columns; any more run on to the next page


@dataclass(frozen=True, slots=True)
class _Row:
    skill: SkillView | None = None
    lines: tuple[str, ...] = ("",)
    style: Style = _UNTRAINED

    @property
    def height(self) -> float:
        return _ROW + (len(self.lines) - 1) * _EXTRA_LINE


def skills(pages: Pages, view: SheetView) -> None:
    fine_print = SMALL.wrap(_untouched(view), WIDTH)
    fine_print_height = 5 + min(len(fine_print), _FINE_PRINT_KEPT) * _FINE_PRINT_LINE
    rows = [_row(skill) for skill in view.main_skills] + [_Row()] * _LEAST_BLANKS
    while True:
        pages.heading(_("Skills"), _("trained skills in bold; tick the box after a success"))
        # The first page is filled to its foot with blank rows. A later one leaves the room to what follows.
        heights = [row.height for row in rows]
        even = sum(heights) / _COLUMNS + max(heights)
        height = pages.room - fine_print_height
        rows = _fill_columns(pages, rows, height if pages.number == 1 else min(height, even))
        if not any(row.skill for row in rows):
            break
        pages.turn()
    pages.down(4)
    for line in fine_print:
        pages.need(_FINE_PRINT_LINE)
        pages.text(LEFT, 7, line, SMALL)
        pages.down(_FINE_PRINT_LINE)


def _row(skill: SkillView) -> _Row:
    style = _TRAINED if skill.trained else _UNTRAINED
    shrunk = style.fitted(skill.name, _NAME_WIDTH)
    if shrunk.size >= _SMALLEST_NAME:
        return _Row(skill, (skill.name,), shrunk)
    return _Row(skill, tuple(style.wrap(skill.name, _NAME_WIDTH)), style)


def _fill_columns(pages: Pages, rows: list[_Row], height: float) -> list[_Row]:
    """Draws what fits in three columns of this height, and returns the rest."""
    top = pages.y
    waiting = rows[::-1]
    for column in range(_COLUMNS):
        pages.y = top
        while top - pages.y + (waiting[-1].height if waiting else _ROW) <= height:
            _draw_row(pages, waiting.pop() if waiting else _Row(), LEFT + column * (_COLUMN + _GUTTER))
    pages.y = top - height
    return waiting[::-1]


def _draw_row(pages: Pages, row: _Row, x: float) -> None:
    skill = row.skill
    if skill is None:
        pages.tick_box(x, 10)
    else:
        if skill.tickable:
            pages.tick_box(x, 10, ticked=skill.ticked)
        pages.lines(x + 10.5, 10, list(row.lines), row.style, _EXTRA_LINE)
        pages.grades(x + _COLUMN - GRADES_WIDTH, 10, skill.value, STRONG if skill.trained else BODY)
    pages.rule(x, row.height, _COLUMN)
    pages.down(row.height)


def _untouched(view: SheetView) -> str:
    """`Fighting: Axe 15, Whip 5.` for the specialisations that have no row."""
    by_group: dict[str, list[str]] = {}
    for skill in view.untouched_specialisations:
        group = skill.name.partition(" (")[0]
        by_group.setdefault(group, []).append(f"{specialisation_of(skill.name)}\N{NO-BREAK SPACE}{skill.value}")
    if not by_group:
        return ""
    groups = [f"{group}: {listed(skills)}" for group, skills in by_group.items()]
    return ".  ".join([_("Untrained specialisations"), *groups]) + "."
