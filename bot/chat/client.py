"""The Discord client: start-up, gateway events and shutdown."""

import asyncio
import contextlib
import logging
from collections.abc import Iterator
from functools import partial

import discord
from discord import app_commands

from bot.chat import features, maintenance
from bot.chat.board.live import LiveBoards
from bot.chat.core import markup, problems
from bot.chat.core.calls import Interaction, now
from bot.chat.core.descriptions import Descriptions
from bot.chat.core.gate import Gate, UnsentForms
from bot.chat.core.handling import apologise, handle_component
from bot.chat.core.spent_buttons import SpentButtons
from bot.chat.files.printing import Printer
from bot.chat.requests.live import LiveCards
from bot.services.backend import Backend
from bot.storage import boards, campaigns, investigators, retention

log = logging.getLogger(__name__)

# Only the live board needs these. Replies to commands need none.
PERMISSIONS = discord.Permissions(
    view_channel=True, send_messages=True, send_messages_in_threads=True, embed_links=True
)
_LAST_REPLIES = 2.0  # seconds that shutdown waits for interactions already under way
_COMPONENTS = (discord.InteractionType.component, discord.InteractionType.modal_submit)


class Tree(app_commands.CommandTree["Casefile"]):
    async def on_error(self, interaction: Interaction, error: app_commands.AppCommandError, /) -> None:
        """Only what fails before a handler runs, such as a command that an old client still lists."""
        await apologise(interaction, error)


class Casefile(discord.AutoShardedClient):
    def __init__(self, backend: Backend, *, actions_per_minute: int, throwaway: bool, shard_count: int | None) -> None:
        discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False  # the bot has no voice
        super().__init__(
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            shard_count=shard_count,
        )
        self.backend = backend
        self._throwaway = throwaway
        self.gate = Gate(actions_per_minute)
        self.unsent_forms = UnsentForms()
        self.boards = LiveBoards(self)
        self.cards = LiveCards(self)
        self.spent_buttons = SpentButtons(self)
        self.printer = Printer()
        self.tree = Tree(
            self,
            allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=False, private_channel=False),
            allowed_installs=app_commands.AppInstallationType(guild=True, user=False),
        )
        for command in features.TOP_LEVEL:
            self.tree.add_command(command)
        self._in_flight = 0
        self._stopping = False
        self._housekeeper: asyncio.Task[None] | None = None
        maintenance.notice_missed_removals(self)

    @property
    def banner(self) -> str | None:
        """Shown above every reply."""
        return problems.throwaway_warning() if self._throwaway else None

    async def setup_hook(self) -> None:
        database = self.backend.database
        await database.open()
        await maintenance.finish_erasures(self)
        log.info("Database: %s (%d investigators)", database.path, await database.read(investigators.count))
        await self._sync_commands()
        log.info("Invite link: %s", discord.utils.oauth_url(self.application_id or 0, permissions=PERMISSIONS))
        self.boards.nudge(await database.read(boards.owed))
        self._housekeeper = asyncio.create_task(maintenance.run_chores(self))

    async def _sync_commands(self) -> None:
        await self.tree.set_translator(Descriptions())
        synced = await self.tree.sync()
        await self.tree.set_translator(None)  # or discord.py would ask it about every suggestion, in every locale
        markup.command_ids.update({command.name: command.id for command in synced})

    async def close(self) -> None:
        """Safe to call twice. What players were told is already on disk, so this only tidies."""
        self._stopping = True
        self.boards.stop()
        if self._housekeeper:
            self._housekeeper.cancel()
        for _ in range(int(_LAST_REPLIES / 0.02)):
            if self._in_flight or self.cards.is_drawing():
                await asyncio.sleep(0.02)
        self.cards.stop()
        try:
            await super().close()
        finally:
            await self.backend.database.close()

    def is_stopping(self) -> bool:
        return self._stopping

    @contextlib.contextmanager
    def in_flight(self) -> Iterator[None]:
        self._in_flight += 1
        try:
            yield
        finally:
            self._in_flight -= 1

    async def on_interaction(self, interaction: Interaction) -> None:
        if interaction.type in _COMPONENTS:
            await handle_component(interaction)

    async def on_shard_disconnect(self, shard_id: int) -> None:
        self.gate.catching_up.add(shard_id)

    async def on_shard_resumed(self, shard_id: int) -> None:
        """Sent after the events that the shard missed."""
        self.gate.catching_up.discard(shard_id)

    async def on_shard_connect(self, shard_id: int) -> None:
        """A new session replays nothing."""
        self.gate.catching_up.discard(shard_id)

    async def on_ready(self) -> None:
        log.info("Ready in %d server(s)", len(self.guilds))
        await maintenance.reconcile_servers(self)

    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self.backend.database.write(partial(retention.mark_present, server_id=guild.id))

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        """Not sent for an outage, which has an event of its own."""
        await self.backend.database.write(partial(retention.mark_removed, server_id=guild.id, at=now()))

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self.backend.database.write(partial(campaigns.unbind, place_id=channel.id))
