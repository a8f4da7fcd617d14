"""A sheet as a file to hand to its player."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

import orjson

from bot.formats.dholes_house import sheet_as_dholes_house
from bot.formats.native import sheet_as_json
from bot.formats.pdf import draw_in_child
from bot.formats.sheet_view import SheetView
from bot.formats.stat_block import stat_block
from bot.rules.catalog import Catalog
from bot.rules.investigator import Investigator

Format = Literal["json", "pdf", "dholes-house", "text"]

_MAX_STEM = 50  # at four bytes a letter, still within what file systems allow
_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)\d")  # names that Windows will not give a file


@dataclass(frozen=True, slots=True)
class ExportedFile:
    name: str
    data: bytes


def _as_json(document: object) -> bytes:
    return orjson.dumps(document, option=orjson.OPT_INDENT_2 | orjson.OPT_APPEND_NEWLINE)


def export(sheet: Investigator, format: Format, catalog: Catalog) -> ExportedFile:
    """A PDF waits for another process, so ask for that one from a thread."""
    stem = _file_stem(sheet.name)
    match format:
        case "json":
            return ExportedFile(f"{stem}.json", _as_json(sheet_as_json(sheet, catalog)))
        case "dholes-house":
            return ExportedFile(f"{stem}-dholes-house.json", _as_json(sheet_as_dholes_house(sheet, catalog)))
        case "text":
            return ExportedFile(f"{stem}.txt", stat_block(SheetView(sheet, catalog)).encode())
        case "pdf":
            return ExportedFile(f"{stem}.pdf", draw_in_child([SheetView(sheet, catalog)]))


def party_pdf(sheets: Sequence[Investigator], catalog: Catalog) -> ExportedFile:
    return ExportedFile("party.pdf", draw_in_child([SheetView(sheet, catalog) for sheet in sheets]))


def _file_stem(name: str) -> str:
    stem = ""
    for letter in unicodedata.normalize("NFKC", name).lower():
        in_a_word = stem and not stem.endswith("-")
        if letter.isalnum() or (in_a_word and _is_mark(letter)):
            stem += letter
        elif in_a_word:
            stem += "-"
    stem = stem[:_MAX_STEM].rstrip("-")
    return stem if stem and not _DEVICE.fullmatch(stem) else "investigator"


def _is_mark(letter: str) -> bool:
    """Marks are the vowels and tones of scripts such as Hindi and Thai. Those that only style an emoji are not."""
    return unicodedata.category(letter) in ("Mn", "Mc") and not "\ufe00" <= letter <= "\ufe0f"
