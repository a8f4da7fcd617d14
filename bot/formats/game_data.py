"""Loads the game data: what is built in, and what a host adds to it."""

import tomllib
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter

from bot.rules.catalog import Catalog


class GameDataError(Exception):
    """A house file that cannot be used. Each mistake is one line for the host's terminal."""

    def __init__(self, mistakes: list[str]) -> None:
        self.mistakes = [" ".join(mistake.splitlines()) for mistake in mistakes]
        super().__init__("\n".join(self.mistakes))


@cache
def built_in_catalog() -> Catalog:
    """Its checks are left to a test, so start-up does not pay for them."""
    tables: dict[str, Any] = {}
    for file in (files("bot.rules") / "data").iterdir():
        tables |= tomllib.loads(file.read_text(encoding="utf-8"))
    return TypeAdapter(Catalog).validate_python(tables)


def load_catalog(house_file: Path | None) -> Catalog:
    if house_file is None:
        return built_in_catalog()
    from bot.formats.house.checks import find_mistakes  # most hosts have no house file, and start sooner
    from bot.formats.house.entries import merge

    catalog, mistakes = merge(built_in_catalog(), _read(house_file))
    if mistakes := mistakes + find_mistakes(catalog):
        raise GameDataError(mistakes)
    return catalog


def _read(path: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(path.read_text(encoding="utf-8-sig"))
    except OSError as error:
        raise GameDataError([f"Cannot read {path}: {error.strerror}."]) from None
    except UnicodeDecodeError:
        raise GameDataError([f"{path} is not UTF-8 text. Save it again as UTF-8."]) from None
    except (ValueError, RecursionError) as error:
        raise GameDataError([f"{path} is not valid TOML: {error}."]) from None
