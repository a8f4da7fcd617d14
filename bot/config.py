"""Settings, from `config.toml` and the environment. The environment wins."""

import difflib
import os
import re
import tomllib
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, SecretStr, ValidationError

DATABASE_NAME = "casefile.db"
_PATHS = ("database", "house_data")
_PREFIX = "CASEFILE_"
# Kubernetes and Docker links set these for any service whose name starts with "casefile".
_SET_BY_PLATFORMS = re.compile(
    r"""CASEFILE_(
        (\w+_)? (SERVICE_HOST | SERVICE_PORT\w* | PORT | PORT_\d\w+ | ENV_\w+)
        | (\w*\d_)? NAME
    )""",
    re.VERBOSE,
)


class ConfigError(Exception):
    """Its message is one plain line for the host, and never holds the token."""


def _default_database() -> Path:
    import platformdirs  # a host that names its database starts sooner without it

    return platformdirs.user_data_path("casefile", appauthor=False) / DATABASE_NAME


class Config(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, hide_input_in_errors=True)

    token: SecretStr = SecretStr("")
    database: Path = Field(default_factory=_default_database)
    house_data: Path | None = None
    throwaway: bool = False
    actions_per_minute: int = Field(default=300, ge=1)
    shards: int | None = Field(default=None, ge=1)
    log_level: Annotated[
        Literal["debug", "info", "warning", "error"], BeforeValidator(lambda level: str(level).lower())
    ] = "info"


def variable_for(setting: str) -> str:
    return "DISCORD_TOKEN" if setting == "token" else f"{_PREFIX}{setting.upper()}"


def load_config(environment: Mapping[str, str] = os.environ) -> Config:
    _refuse_unknown_variables(environment)
    named = environment.get("CASEFILE_CONFIG")
    file = _with_home(named or "config.toml")
    settings = _anchored(_read(file), file.absolute().parent) if named or file.exists() else {}
    variables = {name: environment.get(variable_for(name), "").strip() for name in Config.model_fields}
    settings |= _anchored({name: value for name, value in variables.items() if value}, Path.cwd())
    if volume := environment.get("RAILWAY_VOLUME_MOUNT_PATH"):
        settings.setdefault("database", Path(volume) / DATABASE_NAME)
    try:
        return Config(**settings)
    except ValidationError as error:
        problems = (_explain(str(problem["loc"][0]), problem["msg"]) for problem in error.errors())
        raise ConfigError(f"Bad setting: {'; '.join(problems)}. See config.example.toml.") from None


def _refuse_unknown_variables(environment: Mapping[str, str]) -> None:
    settings = ["config", *Config.model_fields]
    known = {variable_for(setting) for setting in settings}
    for name in environment:
        if name in known or _SET_BY_PLATFORMS.fullmatch(name):
            continue
        if name.upper().startswith(_PREFIX):
            typed = name[len(_PREFIX) :].lower()
            [nearest] = difflib.get_close_matches(typed, settings, n=1, cutoff=0)
            raise ConfigError(f"There is no setting called {name}. The nearest is {variable_for(nearest)}.")


def _read(file: Path) -> dict[str, Any]:
    try:
        settings = tomllib.loads(file.read_text(encoding="utf-8-sig"))
    except UnicodeDecodeError:
        raise ConfigError(f"{file} is not UTF-8 text. Save it again with the encoding set to UTF-8.") from None
    except (OSError, ValueError) as error:
        raise ConfigError(f"{file} cannot be read: {error}") from None
    return {name: value.strip() if isinstance(value, str) else value for name, value in settings.items() if value != ""}


def _anchored(settings: dict[str, Any], folder: Path) -> dict[str, Any]:
    """A relative path in the file starts from the file, wherever the bot was started."""
    paths = {name: settings[name] for name in _PATHS if isinstance(settings.get(name), str)}
    return settings | {name: folder / _with_home(path) for name, path in paths.items()}


def _with_home(path: str) -> Path:
    try:
        return Path(path).expanduser()
    except RuntimeError:
        raise ConfigError(f"{path} starts from a home folder that cannot be found. Write the path in full.") from None


def _explain(setting: str, complaint: str) -> str:
    if setting not in Config.model_fields:
        return f"there is no setting called {setting[:24]}"
    return f"{setting} ({variable_for(setting)}): {complaint[0].lower()}{complaint[1:]}"
