"""Turns the tables of a house file into entries of the catalog, and names those of the wrong shape."""

import json
from dataclasses import fields, replace
from functools import cache
from typing import Any

from pydantic import ConfigDict, TypeAdapter, ValidationError
from pydantic_core import ErrorDetails

from bot.rules.catalog import Catalog, Era
from bot.rules.eras import USUAL_ERAS
from bot.rules.occupations import Occupation
from bot.rules.skills import Group, Skill
from bot.rules.weapons import Weapon

SECTIONS: dict[str, Any] = {"groups": Group, "skills": Skill, "occupations": Occupation, "weapons": Weapon}

# These hold the place of a broken entry, so that everything which mentions it is not reported as well.
_STAND_INS = {"groups": Group(base=1), "skills": Skill()}
_EXPECTED = {
    "missing": "is missing",
    "int_type": "must be a whole number, without quotes",
    "string_type": "must be text in quotes",
    "bool_type": "must be true or false, without quotes",
    "tuple_type": "must be a list in square brackets",
    "dataclass_type": "must be a table of keys and values",
    "too_long": "has too many values",
}


def merge(catalog: Catalog, tables: dict[str, Any]) -> tuple[Catalog, list[str]]:
    """The catalog with the file's entries added. One with a name already there replaces that entry whole."""
    merged = {section: dict(getattr(catalog, section)) for section in SECTIONS}
    eras = dict(catalog.eras)
    mistakes = []
    for section, entries in tables.items():
        if section not in SECTIONS:
            mistakes.append(f"{section}: unknown section. Use {', '.join(SECTIONS)}.")
        elif not isinstance(entries, dict):
            mistakes.append(f'{section}: must be a table of entries, each starting [{section}."Name"].')
        else:
            for name, entry in entries.items():
                mistakes += _read(section, name, entry, merged[section], eras)
    return replace(catalog, eras=eras, **merged), mistakes  # type: ignore[arg-type]


def _read(section: str, name: str, written: Any, entries: dict[str, Any], eras: dict[str, Era]) -> list[str]:
    """Add one entry as the file has it. Returns its mistakes."""
    try:
        # As JSON, strict validation takes a list for a tuple but not "5" or true for a number.
        read = _adapter(section).validate_json(json.dumps({name: written}, default=str))
    except ValidationError as error:
        if section in _STAND_INS:
            entries.setdefault(name, _STAND_INS[section])
        return [f"{place(section, name)}: {_explain(section, found)}." for found in error.errors()]
    return _add(section, name, read[name], entries, eras)


def _add(section: str, name: str, entry: Any, entries: dict[str, Any], eras: dict[str, Era]) -> list[str]:
    """Returns any mistake in its eras. One written for the usual two leaves its namesake in every other era alone."""
    if section == "groups":
        entries[name] = entry
        return []
    unknown = [era for era in entry.eras if era not in eras]
    if unknown:
        entries[name] = replace(entry, eras=USUAL_ERAS)
        return [f'{place(section, name)}: unknown era "{unknown[0]}" in eras. Use {", ".join(eras)}.']
    is_for_usual_eras = set(entry.eras) <= set(USUAL_ERAS)
    spared = []
    for era_id, era in eras.items():
        own = dict(getattr(era, section))
        has_namesake = name in entries and era_id in entries[name].eras
        if is_for_usual_eras and era_id not in USUAL_ERAS and has_namesake:
            own.setdefault(name, replace(entries[name], eras=(era_id,)))
            spared.append(era_id)
        else:
            own.pop(name, None)
        eras[era_id] = replace(era, **{section: own})  # type: ignore[arg-type]
    entries[name] = replace(entry, eras=(*entry.eras, *spared))
    return []


def place(section: str, name: str) -> str:
    """Where an entry is in the file, as TOML writes it."""
    return f'{section}."{name}"'


@cache
def _adapter(section: str) -> TypeAdapter[dict[str, Any]]:
    kind = SECTIONS[section]
    return TypeAdapter(dict[str, kind], config=ConfigDict(strict=True, extra="forbid"))  # type: ignore[valid-type]


def _explain(section: str, error: ErrorDetails) -> str:
    steps = error["loc"][1:]
    key = " ".join(_step_name(step) for step in steps) or "the entry"
    if error["type"] == "unexpected_keyword_argument":
        known = ", ".join(field.name for field in fields(SECTIONS[section]))
        return f"unknown key {key}. Use {known}" if len(steps) == 1 else f"unknown key {key}"
    expected = _EXPECTED.get(error["type"]) or error["msg"].replace("Input should", "must")
    return f"{key} {expected}"


def _step_name(step: int | str) -> str:
    return f"item {step + 1}" if isinstance(step, int) else step
