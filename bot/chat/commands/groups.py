"""The top of the command tree."""

from typing import Any, TypeVar

from discord.app_commands import Command, Group

C = TypeVar("C", bound=Command[Any, ..., Any])

investigator = Group(name="investigator", description="Make and manage your investigators")
roll = Group(name="roll", description="Roll the dice")
gear = Group(name="gear", description="Weapons, possessions and cash")
# No default permissions: a Keeper needs none from Discord, so every service checks for itself.
keeper = Group(name="keeper", description="Run the game")
campaign = Group(name="campaign", description="Run several campaigns in one server", parent=keeper)

TOP_LEVEL: list[Command[Any, ..., Any] | Group] = [investigator, roll, gear, keeper]


def top_level(command: C) -> C:
    TOP_LEVEL.append(command)
    return command
