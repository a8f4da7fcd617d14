"""Every slash command, by its full name."""

from discord.app_commands import Command, Group

from bot.chat.features import TOP_LEVEL

COMMANDS = {
    command.qualified_name: command
    for top in TOP_LEVEL
    for command in (top.walk_commands() if isinstance(top, Group) else [top])
    if isinstance(command, Command)
}
