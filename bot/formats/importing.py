"""Reads an uploaded sheet: Casefile's own JSON or The Dhole's House's, told apart by what is in it."""

import json
from dataclasses import dataclass
from itertools import islice
from typing import Any, Literal

from bot.formats import dholes_house, native
from bot.formats.reading.dholes_house import translate
from bot.formats.reading.fields import Field
from bot.formats.reading.notes import Note, Notes
from bot.formats.reading.review import review
from bot.formats.reading.sheet import build_sheet
from bot.formats.reading.sixth_edition import SCALE, looks_like_sixth_edition, with_defaults_scaled
from bot.rules.catalog import Catalog
from bot.rules.dice import MAX_NUMBER
from bot.rules.investigator import Investigator
from bot.rules.refusal import RefusalError

__all__ = ["MAX_FILE_BYTES", "Imported", "Note", "Source", "check_size", "read_sheet"]

Source = Literal["casefile", "dholes-house"]

_MIB = 1024 * 1024
MAX_FILE_BYTES = 8 * _MIB
# The room is for a portrait, which is one string. Filled with `[],[],…` it would parse into hundreds of megabytes.
_MAX_PUNCTUATION = 200_000
_MAX_UNREAD = 1000  # counting any further would only cost time


@dataclass(frozen=True, slots=True)
class Imported:
    """A sheet read from a file, with what to tell the player about it."""

    sheet: Investigator
    source: Source
    notes: tuple[Note, ...]
    as_seventh_edition: Investigator | None = None  # the same file with its characteristics times 5, if they need it


def check_size(size: int) -> None:
    """Can be asked before a download."""
    if size > MAX_FILE_BYTES:
        raise RefusalError("file-too-big", limit=MAX_FILE_BYTES // _MIB)


def read_sheet(data: bytes, catalog: Catalog) -> Imported:
    source, sheet, notes = _read(data, catalog)
    if not looks_like_sixth_edition(sheet):
        return Imported(sheet, source, notes.gathered())
    _, scaled, scaled_notes = _read(data, catalog, SCALE)
    scaled = with_defaults_scaled(scaled, sheet, catalog.skill_list)
    notes.keep_shared(scaled_notes)  # the rest only follow from the scale
    facts: dict[str, object] = {"small": sheet.hit_points, "scaled": scaled.hit_points}
    return Imported(sheet, source, (Note("note-sixth-edition", facts), *notes.gathered()), scaled)


def _read(data: bytes, catalog: Catalog, scale: int = 1) -> tuple[Source, Investigator, Notes]:
    notes = Notes()
    source, file = _recognise(_parse(data), catalog, notes)
    sheet = build_sheet(file, catalog, notes, scale)
    review(sheet, file["derived"], catalog, notes)
    notes.extend("note-unread", *islice(file.unread(), _MAX_UNREAD))
    return source, sheet, notes


def _parse(data: bytes) -> Any:
    check_size(len(data))
    if len(data) > _MAX_PUNCTUATION and sum(map(data.count, b",[{")) > _MAX_PUNCTUATION:
        raise RefusalError("file-too-tangled")
    try:
        return json.loads(data)
    except json.JSONDecodeError as error:
        if not (text := error.doc.strip()):
            raise RefusalError("file-empty") from None
        if text.startswith("{"):
            raise RefusalError("file-broken", line=error.lineno, column=error.colno) from None
        raise RefusalError("file-foreign") from None
    except UnicodeDecodeError:
        raise RefusalError("file-not-unicode") from None
    except ValueError:  # Python will not read a number of thousands of digits
        raise RefusalError("file-huge-number") from None
    except RecursionError:
        raise RefusalError("file-too-tangled") from None


def _recognise(document: Any, catalog: Catalog, notes: Notes) -> tuple[Source, Field]:
    if isinstance(document, dict):
        file = Field(document)
        if file["format"].value == native.FORMAT:
            if (version := file["version"].number_or(native.VERSION, 1, MAX_NUMBER)) > native.VERSION:
                raise RefusalError("file-too-new", version=version, known=native.VERSION)
            return "casefile", file
        if isinstance(body := document.pop(dholes_house.ROOT, None), dict):
            return "dholes-house", translate(Field(body, parent=file), catalog, notes)
    raise RefusalError("file-foreign")
