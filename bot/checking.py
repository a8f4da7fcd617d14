"""`casefile check`: the settings, the house data, the database and its backups, in that order."""

from datetime import UTC, datetime, timedelta
from pathlib import Path

from bot import hosting
from bot.config import Config, ConfigError
from bot.formats.game_data import GameDataError, load_catalog
from bot.storage import backups, health, restoring, rotation, schema

_STALE_AFTER = timedelta(days=2)  # a running bot's newest copy is from today or yesterday
_WHY_STALE = "The bot takes one each day that it runs for five minutes; if it has been running, its log says why not."


def check(config: Config) -> None:
    hosting.require_lasting_disk(config)
    hosting.make_room_for_database(config)
    print("Settings: fine" + ("" if config.token.get_secret_value() else ", but there is no bot token yet"))
    _check_game_data(config.house_data)
    restoring.refuse_stray_log(config.database)
    restoring.refuse_if_lost(config.database)
    if health.is_empty(config.database):
        print(f"Database: {config.database} will be created at the first start")
        return
    schema.version_of(config.database, thorough=True)
    print(f"Database: {config.database} is sound, with {health.count_investigators(config.database)} investigators")
    _check_backups(config.database)


def _check_game_data(house_data: Path | None) -> None:
    try:
        catalog = load_catalog(house_data)
    except GameDataError as error:
        raise ConfigError("\n".join(f"{house_data}: {mistake}" for mistake in error.mistakes)) from None
    counts = f"{len(catalog.occupations)} occupations, {len(catalog.skills)} skills, {len(catalog.weapons)} weapons"
    print(f"Game data: {counts}")


def _check_backups(database: Path) -> None:
    folder = backups.folder_for(database)
    oldest_allowed = datetime.now(UTC).date() - _STALE_AFTER
    for held in rotation.held_copies(folder):
        print(f"Backups: {held.explain()}")
    newest = rotation.newest_sound_daily(folder)
    if newest is None:
        first_played = health.first_played(database)
        if rotation.dailies(folder) or (first_played and first_played < oldest_allowed):
            raise ConfigError(f"Backups: there is no sound daily copy in {folder}. {_WHY_STALE}")
        print("Backups: none yet. The first is taken five minutes after start-up")
        return
    if rotation.is_sudden_drop(health.count_investigators(newest), health.count_investigators(database)):
        print(f"Backups: Half or more of the investigators have gone since {newest} was taken")
    if rotation.date_of(newest) < oldest_allowed:
        raise ConfigError(f"Backups: the newest sound copy, {newest}, is stale. {_WHY_STALE}")
    print(f"Backups: the newest is {newest}")
