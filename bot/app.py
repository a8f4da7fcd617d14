"""Builds the bot. The entry point, the demo and the tests all come through here."""

from bot.chat.client import Casefile
from bot.config import Config
from bot.formats.game_data import load_catalog
from bot.hosting import make_room_for_database
from bot.rules.dice import Roll, system_roll
from bot.services.backend import Backend


def create_bot(config: Config, roll: Roll = system_roll) -> Casefile:
    """The client, not yet connected."""
    make_room_for_database(config)
    return Casefile(
        Backend(config.database, load_catalog(config.house_data), roll),
        actions_per_minute=config.actions_per_minute,
        throwaway=config.throwaway,
        shard_count=config.shards,
    )
