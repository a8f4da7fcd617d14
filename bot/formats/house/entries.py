"""Turns the tables of a house file into entries of the catalog, and names those of the wrong shape."""

import json
from dataclasses import fields, replace
from functools import cache
from typing import Any

from pydantic import ConfigDict, TypeAdapter, ValidationError
from pydantic_core import ErrorDetails

from bot.rules.catalog import Catalog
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
    mistakes = []
    for section, entries in tables.items():
        if section not in SECTIONS:
            mistakes.append(f"{section}: unknown section. Use {', '.join(SECTIONS)}.")
        elif not isinstance(entries, dict):
            mistakes.append(f'{section}: must be a table of entries, each starting [{section}."Name"].')
        else:
            for name, entry in entries.items():
                try:
                    # As JSON, strict validation takes a list for a tuple but not "5" or true for a number.
                    merged[section] |= _adapter(section).validate_json(json.dumps({name: entry}, default=str))
                except ValidationError as error:
                    mistakes += [f"{place(section, name)}: {_explain(section, found)}." for found in error.errors()]
                    if section in _STAND_INS:
                        merged[section].setdefault(name, _STAND_INS[section])
    return replace(catalog, **merged), mistakes  # type: ignore[arg-type]


def place(section: str, name: str) -> str:
    return f'{section}."{name}"'


@cache
def _adapter(section: str) -> TypeAdapter[dict[str, Any]]:
    kind = SECTIONS[section]
    return TypeAdapter(dict[str, kind], config=ConfigDict(strict=True, extra="forbid"))  # type: ignore[valid-type]


def _explain(section: str, error: ErrorDetails) -> str:
    steps = error["loc"][1:]
    key = " ".join(f"item {step + 1}" if isinstance(step, int) else step for step in steps) or "the entry"
    if error["type"] == "unexpected_keyword_argument":
        known = ", ".join(field.name for field in fields(SECTIONS[section]))
        return f"unknown key {key}. Use {known}" if len(steps) == 1 else f"unknown key {key}"
    expected = _EXPECTED.get(error["type"]) or error["msg"].replace("Input should", "must")
    return f"{key} {expected}"
