"""A sheet as a file to hand to its player."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal

import orjson

from bot.formats.dholes_house import sheet_as_dholes_house
from bot.formats.native import sheet_as_json
from bot.formats.pdf import draw_in_child
from bot.formats.stat_block import stat_block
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


_WRITERS: dict[Format, tuple[str, Callable[[Investigator], bytes]]] = {
    "json": (".json", lambda sheet: _as_json(sheet_as_json(sheet))),
    "dholes-house": ("-dholes-house.json", lambda sheet: _as_json(sheet_as_dholes_house(sheet))),
    "text": (".txt", lambda sheet: stat_block(sheet).encode()),
    "pdf": (".pdf", lambda sheet: draw_in_child([sheet])),
}


def export(sheet: Investigator, format: Format) -> ExportedFile:
    """A PDF waits for another process, so ask for that one from a thread."""
    ending, write = _WRITERS[format]
    return ExportedFile(_file_stem(sheet.name) + ending, write(sheet))


def party_pdf(sheets: Sequence[Investigator]) -> ExportedFile:
    return ExportedFile("party.pdf", draw_in_child(sheets))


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
