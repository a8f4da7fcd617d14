"""When the game is set."""

from typing import Literal, get_args

Era = Literal["1920s", "modern"]
ERAS: tuple[Era, ...] = get_args(Era)
DEFAULT_ERA: Era = "1920s"
PRICE_LEVELS: dict[Era, int] = {"1920s": 1, "modern": 20}
