"""Everything that a user can send, taken from the bot itself."""

from discord.app_commands import Group

from bot.chat.features import ROUTES, TOP_LEVEL
from tests.loopback.members import autocomplete_name


def commands():
    everything = (one for top in TOP_LEVEL for one in (top.walk_commands() if isinstance(top, Group) else [top]))
    return [command for command in everything if not isinstance(command, Group)]


def autocompletes():
    return [
        (command.qualified_name, option.display_name)
        for command in commands()
        for option in command.parameters
        if option.autocomplete
    ]


def names():
    typed = {f"/{command.qualified_name}" for command in commands()}
    return typed | {autocomplete_name(*one) for one in autocompletes()} | set(ROUTES)
