"""The paper, the house style, and a cursor that moves down the page and turns it when it is full."""

from collections.abc import Mapping
from typing import Literal

from reportlab.lib.pagesizes import A4, LETTER
from reportlab.pdfgen.canvas import Canvas

from bot.formats.pdf.type import BOLD, DISPLAY, INK, REGULAR, Style
from bot.locales import _
from bot.rules.characteristics import half_and_fifth

MAKER = "Casefile"
PAGE_SIZE = (A4[0], LETTER[1])  # the narrower width and the shorter height, so it fits either paper unscaled
LEFT, RIGHT = 40.0, PAGE_SIZE[0] - 40
TOP, BOTTOM = PAGE_SIZE[1] - 38, 50.0
WIDTH = RIGHT - LEFT
LINE = 13.0

# One dark accent and light greys: it spares ink, and reads the same in black and white.
ACCENT, MUTED, RULE, TINT = "#24493f", "#66625b", "#c4c0b6", "#f1f0ea"
BODY = Style(REGULAR, 8.8)
STRONG = Style(BOLD, 8.8)
SMALL = Style(REGULAR, 7, MUTED)
CAPTION = Style(BOLD, 6, MUTED)
HEADING = Style(DISPLAY, 11, ACCENT)

GRADES_WIDTH = 50.0
Align = Literal["left", "centre", "right"]
_SHIFTS: dict[Align, float] = {"left": 0, "centre": 0.5, "right": 1}


class Pages:
    """One investigator's pages. `y` is the top of the space still free, and drawing is measured down from it."""

    def __init__(self, canvas: Canvas, name: str) -> None:
        self._canvas = canvas
        self._name = name
        self.number = 0
        self._begin()

    @property
    def room(self) -> float:
        return self.y - BOTTOM

    def turn(self) -> None:
        self._canvas.showPage()
        self._begin()

    def need(self, height: float) -> None:
        if height > self.room:
            self.turn()

    def down(self, height: float) -> None:
        self.y -= height

    def text(self, x: float, below: float, text: str, style: Style = BODY, align: Align = "left") -> None:
        if text:
            style.draw(self._canvas, x - _SHIFTS[align] * style.width(text), self.y - below, text)

    def lines(self, x: float, below: float, lines: list[str], style: Style, leading: float) -> None:
        for index, line in enumerate(lines):
            self.text(x, below + index * leading, line, style)

    def rule(self, x: float, below: float, width: float, colour: str = RULE, weight: float = 0.4) -> None:
        self._pen(colour, weight)
        self._canvas.line(x, self.y - below, x + width, self.y - below)

    def box(self, x: float, below: float, width: float, height: float, *, tinted: bool = False) -> None:
        self._pen(RULE, 0.6)
        self._canvas.setFillColor(TINT)
        self._canvas.roundRect(x, self.y - below - height, width, height, 2.5, stroke=not tinted, fill=tinted)

    def ring(self, x: float, below: float, radius: float) -> None:
        self._pen(ACCENT, 0.9)
        self._canvas.circle(x, self.y - below, radius)

    def tick_box(self, x: float, below: float, *, ticked: bool = False) -> None:
        """A box standing on the baseline."""
        y = self.y - below - 0.3
        self._pen(MUTED, 0.5)
        self._canvas.rect(x, y, 6.5, 6.5)
        if ticked:
            self._pen(INK, 1.1)
            self._canvas.lines([(x + 1.2, y + 3.4, x + 2.9, y + 1.3), (x + 2.9, y + 1.3, x + 7, y + 7.4)])

    def grades(self, x: float, below: float, value: int, style: Style) -> None:
        """A value with its half and its fifth, in `GRADES_WIDTH` from `x`."""
        half, fifth = half_and_fifth(value)
        self.text(x + 18, below, str(value), style, "right")
        self.text(x + 34, below, str(half), SMALL, "right")
        self.text(x + 48, below, str(fifth), SMALL, "right")

    def heading(self, title: str, hint: str = "", *, keep: float = 3 * LINE) -> None:
        """Starts a section, on the next page unless `keep` of its body fits on this one."""
        self.need(29 + keep)
        self.down(10 if self.y < TOP else 0)
        self.text(LEFT, 10, title, HEADING)
        self.text(RIGHT, 10, hint, SMALL, "right")
        self.rule(LEFT, 14.5, WIDTH, ACCENT, 0.8)
        self.down(19)

    def captioned(self, values: Mapping[str, str], style: Style = BODY) -> None:
        """A row of values under their captions, each on a line that a pencil can fill or correct."""
        pitch = (WIDTH + 12) / len(values)
        wrapped = {caption: style.wrap(value, pitch - 12) for caption, value in values.items()}
        height = 11 + 11 * max(map(len, wrapped.values()))
        self.need(height)
        for index, (caption, lines) in enumerate(wrapped.items()):
            x = LEFT + index * pitch
            self.text(x, 7, caption.upper(), CAPTION)
            self.lines(x, 18.5, lines, style, 11)
            self.rule(x, height, pitch - 12)
        self.down(height)

    def _begin(self) -> None:
        self.number += 1
        self.y = BOTTOM
        self.text(LEFT, 18, self._name, SMALL.fitted(self._name, WIDTH - 100))
        page = _("page {number}").format(number=self.number)
        self.text(RIGHT, 18, f"{MAKER} · {page}", SMALL, "right")
        self.y = TOP

    def _pen(self, colour: str, weight: float) -> None:
        self._canvas.setStrokeColor(colour)
        self._canvas.setLineWidth(weight)
