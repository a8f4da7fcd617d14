"""Measuring, wrapping and drawing text in mixed scripts. Text is never parsed, so it cannot carry markup."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import groupby
from pathlib import Path

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.cidfonts import UnicodeCIDFont
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

REGULAR, BOLD, DISPLAY = "DejaVuSansCondensed", "DejaVuSansCondensed-Bold", "DejaVuSerifCondensed-Bold"
INK = "#1d1b19"

# Fonts that the PDF reader supplies, each with an encoding that tells which characters it has.
_CHINESE, _JAPANESE, _KOREAN = "STSong-Light", "HeiseiKakuGo-W5", "HYGothic-Medium"
_REPERTOIRES = {_CHINESE: "gbk", _JAPANESE: "cp932", _KOREAN: "cp949"}
_KANA = re.compile("[\u3040-\u30ff]")
_HANGUL = re.compile("[\uac00-\ud7af]")

# A line may break after a space or a slash, and around an ideograph, which keeps its closing punctuation.
_UNSPACED = "\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef"
_PIECE = re.compile(f"[「『（]?[{_UNSPACED}][、。，．！？：；」』）ー]* *|[^ /{_UNSPACED}]+/? *|[ /] *")


@dataclass(frozen=True, slots=True)
class Style:
    font: str
    size: float
    colour: str = INK

    def width(self, text: str) -> float:
        return sum(pdfmetrics.stringWidth(run, font, self.size) for font, run in _runs(text, self.font))

    def draw(self, canvas: Canvas, x: float, y: float, text: str) -> None:
        line = canvas.beginText(x, y)
        line.setFillColor(self.colour)
        for font, run in _runs(text, self.font):
            line.setFont(font, self.size)
            line.textOut(run)
        line.textOut(" ")  # keeps neighbours apart when the text is searched or copied
        canvas.drawText(line)

    def wrap(self, text: str, width: float) -> list[str]:
        return [line for paragraph in text.expandtabs(4).split("\n") for line in self._lines(paragraph, width)]

    def fitted(self, text: str, width: float) -> "Style":
        """Made just small enough to set the text on one line."""
        needed = self.width(text)
        return self if needed <= width else Style(self.font, self.size * width / needed, self.colour)

    def _lines(self, paragraph: str, width: float) -> Iterator[str]:
        line, used = "", 0.0
        for word in _PIECE.findall(paragraph):
            for piece in [word] if self.width(word) <= width else word:  # too long for any line: break it anywhere
                if line and used + self.width(piece.rstrip()) > width:
                    yield line.rstrip()
                    line, used = "", 0.0
                line += piece
                used += self.width(piece)
        yield line.rstrip()


@cache
def _load_font(name: str) -> TTFont | UnicodeCIDFont:
    path = Path(__file__).parent / "fonts" / f"{name}.ttf"
    font = UnicodeCIDFont(name) if name in _REPERTOIRES else TTFont(name, str(path))
    pdfmetrics.registerFont(font)
    return font


def _runs(text: str, font: str) -> list[tuple[str, str]]:
    """The text in stretches of one font each."""
    if text.isascii():
        _load_font(font)
        return [(font, text)]
    text = unicodedata.normalize("NFC", text)
    local = _font_for_ideographs(text)
    glyphs = (_glyph(character, font, local) for character in text)
    runs = []
    for name, run in groupby(glyphs, key=lambda glyph: glyph[0]):
        runs.append((name, "".join(shown for _, shown in run)))
    return runs


def _font_for_ideographs(text: str) -> str:
    """The three languages share ideographs but draw them differently, so the script beside them decides."""
    if _KANA.search(text):
        return _JAPANESE
    if _HANGUL.search(text):
        return _KOREAN
    return _CHINESE


@cache
def _glyph(character: str, font: str, local: str) -> tuple[str, str]:
    for name in (font, REGULAR, local, *_REPERTOIRES):
        if _has(name, character):
            _load_font(name)
            return name, character
    is_invisible = unicodedata.category(character) == "Cf"
    return REGULAR, "" if is_invisible else "\N{REPLACEMENT CHARACTER}"


def _has(name: str, character: str) -> bool:
    if name in _REPERTOIRES:
        return bool(character.encode(_REPERTOIRES[name], errors="ignore"))
    font = _load_font(name)
    return isinstance(font, TTFont) and ord(character) in font.face.charToGlyph
