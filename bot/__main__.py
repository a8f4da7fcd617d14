"""The `casefile` command."""

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path

from bot import hosting
from bot.config import Config, ConfigError, load_config
from bot.storage import backups, restoring, schema
from bot.storage.health import UnusableDatabaseError

# The other imports wait inside each command, so that a backup does not load Discord or the game.


def main(arguments: Sequence[str] | None = None) -> None:
    options = _parser().parse_args(arguments)
    try:
        hosting.require_recent_sqlite()
        match options.command:
            case "demo":
                _demo(serve=not options.no_serve)
            case "check":
                _check(load_config())
            case "backup":
                _backup(load_config(), options.path)
            case "restore":
                _restore(load_config(), options.path)
            case _:
                _run(load_config())
    except (ConfigError, UnusableDatabaseError, PermissionError) as error:
        sys.stdout.flush()  # so that in a log, what went well comes before what did not
        sys.exit(str(error))
    except KeyboardInterrupt:
        pass


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser("casefile", description="With no command, runs the bot.")
    commands = parser.add_subparsers(dest="command")
    demo = commands.add_parser("demo", help="try the bot in a simulated server, with no token")
    demo.add_argument("--no-serve", action="store_true", help="stop after printing a sheet")
    commands.add_parser("check", help="test the settings, the house data, the database and its backups")
    commands.add_parser("backup", help="copy the database, even while the bot runs").add_argument("path", type=Path)
    commands.add_parser("restore", help="put a copy back, keeping what it replaces").add_argument("path", type=Path)
    return parser


def _run(config: Config) -> None:
    from bot.formats.game_data import GameDataError
    from bot.running import run

    try:
        run(config)
    except GameDataError as error:
        raise ConfigError(f"{config.house_data}: {error.mistakes[0]} (`casefile check` lists every mistake)") from None


def _demo(*, serve: bool) -> None:
    try:
        from bot.demo import run_demo
    except ModuleNotFoundError as error:
        raise ConfigError(f'The demo needs {error.name}. In the project folder, run: pip install ".[demo]"') from None
    run_demo(serve=serve)


def _check(config: Config) -> None:
    from bot.checking import check

    check(config)


def _backup(config: Config, path: Path) -> None:
    if not config.database.exists():
        raise ConfigError(f"There is no database at {config.database} to back up.")
    target = path / config.database.name if path.is_dir() else path
    if target.exists():
        raise ConfigError(f"{target} exists already. Name a new file.")
    restoring.refuse_stray_log(config.database)
    backups.copy(config.database, target)
    print(f"Copied {config.database} to {target}")


def _restore(config: Config, path: Path) -> None:
    if not path.is_file():
        raise ConfigError(f"There is no file at {path} to restore.")
    if not schema.version_of(path, thorough=True):
        raise ConfigError(f"{path} is empty, so it was not restored.")
    hosting.make_room_for_database(config)
    with hosting.sole_use(config.database):
        kept = restoring.restore(path, config.database)
    print(f"Restored {config.database} from {path}" + (f". What it replaced is kept as {kept}" if kept else ""))


if __name__ == "__main__":
    main()
