"""Writes docs/commands.md from the command tree: `python -m tests.chat.reference`."""

from pathlib import Path

from tests.chat.tree import COMMANDS

PAGE = Path(__file__).parents[2] / "docs" / "commands.md"
SECTIONS = {
    "Making an investigator": ["creation.commands", "creation.backstory"],
    "Sheets": ["sheets.commands", "shelf.commands", "files.commands"],
    "Play": ["play.roll_commands", "play.pool_commands", "play.gear_commands", "undo.commands"],
    "The party": ["party.commands", "requests.commands", "board.commands"],
    "The Keeper": ["campaigns.house_rules", "review.commands", "campaigns.commands"],
    "Anyone": ["help.commands", "privacy.commands"],
}
OPENING = """# Commands

`?` marks an optional option. `player` names another player's investigator, and is for Keepers only.
The [player's guide](players.md) and the [Keeper's guide](keepers.md) show how these fit together."""


def _option(parameter):
    choices = ", ".join(choice.name for choice in parameter.choices)
    return f"`{parameter.display_name}{'' if parameter.required else '?'}`" + (f" ({choices})" if choices else "")


def reference():
    parts = [OPENING]
    for title, modules in SECTIONS.items():
        rows = [
            f"| `/{name}` | {' '.join(map(_option, command.parameters))} | {command.description} |"
            for module in modules
            for name, command in COMMANDS.items()
            if command.module.endswith(f".{module}")
        ]
        parts.append("\n".join([f"## {title}", "", "| Command | Options | Does |", "|---|---|---|", *rows]))
    return "\n\n".join(parts) + "\n"


if __name__ == "__main__":
    PAGE.write_text(reference(), encoding="utf-8")
