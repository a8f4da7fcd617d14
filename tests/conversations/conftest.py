import pytest

from bot.config import Config
from tests.conversations.harness import World, watched


@pytest.fixture
async def world(tmp_path, caplog):
    world = World(Config(database=tmp_path / "casefile.db", actions_per_minute=10_000))
    async with watched(world, caplog):
        yield world


@pytest.fixture
def alice(world):
    return world.alice


@pytest.fixture
def bob(world):
    return world.bob


@pytest.fixture
def keeper(world):
    return world.keeper
