"""When the game is set. Each era is a folder in `data/eras`, whose name is its id."""

DEFAULT_ERA = "1920s"
USUAL_ERAS = (DEFAULT_ERA, "modern")
"""The eras of a host's entry or a player's weapon that names none. Any other era takes only what names it."""
