"""Loads the built-in game data."""

import tomllib
from functools import cache
from importlib.resources import files
from typing import Any

from pydantic import TypeAdapter

from bot.rules.catalog import Catalog


@cache
def built_in_catalog() -> Catalog:
    tables: dict[str, Any] = {}
    for file in (files("bot.rules") / "data").iterdir():
        tables |= tomllib.loads(file.read_text(encoding="utf-8"))
    return TypeAdapter(Catalog).validate_python(tables)
