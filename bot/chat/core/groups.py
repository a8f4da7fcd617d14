"""The top of the command tree."""

from typing import Any, TypeVar

from discord.app_commands import Command, Group

from bot.locales import N_

C = TypeVar("C", bound=Command[Any, ..., Any])

investigator = Group(name="investigator", description=N_("Make and manage your investigators"))
roll = Group(name="roll", description=N_("Roll the dice"))
gear = Group(name="gear", description=N_("Weapons, possessions and cash"))
# No default permissions: a Keeper needs none from Discord, so every service checks for itself.
keeper = Group(name="keeper", description=N_("Run the game"))
campaign = Group(name="campaign", description=N_("Run several campaigns in one server"), parent=keeper)

TOP_LEVEL: list[Command[Any, ..., Any] | Group] = [investigator, roll, gear, keeper]


def top_level(command: C) -> C:
    TOP_LEVEL.append(command)
    return command
