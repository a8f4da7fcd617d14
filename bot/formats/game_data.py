"""Loads the game data: what is built in, and what a host adds to it."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter

from bot import rules
from bot.rules.catalog import Catalog

DATA = Path(rules.__file__).parent / "data"
_BY_ERA = ("skills", "occupations", "weapons")


class GameDataError(Exception):
    """Game data that cannot be used. Each mistake is one line for the host's terminal."""

    def __init__(self, mistakes: list[str]) -> None:
        self.mistakes = [" ".join(mistake.splitlines()) for mistake in mistakes]
        super().__init__("\n".join(self.mistakes))


@cache
def built_in_catalog() -> Catalog:
    """Its checks are left to a test, so start-up does not pay for them."""
    return read_catalog(DATA)


def read_catalog(folder: Path) -> Catalog:
    """From the shared files in a folder, and the folders in its `eras`."""
    shared = _read_folder(folder)
    eras = {era.name: _read_folder(era) for era in sorted((folder / "eras").iterdir()) if era.is_dir()}
    for section in _BY_ERA:
        shared[section] = _entries_of_all_eras(section, shared[section], eras)
    shared["occupations"] = dict(sorted(shared["occupations"].items()))
    return TypeAdapter(Catalog).validate_python(shared | {"eras": eras})


def _read_folder(folder: Path) -> dict[str, Any]:
    tables: dict[str, Any] = {}
    for file in folder.glob("*.toml"):
        tables |= tomllib.loads(file.read_text(encoding="utf-8"))
    return tables


def _entries_of_all_eras(section: str, shared: dict[str, Any], eras: dict[str, Any]) -> dict[str, Any]:
    """Every entry that some era lists, marked with the eras that do. An era's own entries are marked too."""
    entries: dict[str, Any] = {}
    for era_id, era in eras.items():
        own = era.setdefault(section, {})
        for name in era.pop(f"all_{section}"):
            if name not in own and name not in shared:
                raise GameDataError(
                    [f'The {era_id} era lists "{name}", which is in neither of its {section}.toml files.']
                )
            definition = shared.get(name) or own[name]
            entries.setdefault(name, definition | {"eras": []})["eras"].append(era_id)
        if unlisted := own.keys() - entries.keys():
            raise GameDataError([f"The {era_id} era defines {min(unlisted)}, but all_{section} leaves it out."])
        for entry in own.values():
            entry["eras"] = [era_id]
    return entries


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
