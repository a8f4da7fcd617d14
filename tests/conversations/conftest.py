import logging

import pytest

from bot.config import Config
from tests.conversations.harness import World
from tests.conversations.limits import check_payload


@pytest.fixture
async def world(tmp_path, caplog):
    """Also fails the test on an ERROR log, a payload past a limit, or a scripted die left unthrown."""
    world = World(Config(database=tmp_path / "casefile.db", actions_per_minute=10_000))
    try:
        await world.start()
        yield world
    finally:
        await world.stop()
    world.env.raise_errors()
    errors = [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR]
    assert not errors, "\n".join(map(logging.Formatter().format, errors))
    assert not world.dice.left
    for request in world.env.http_requests:
        check_payload(request.json)


@pytest.fixture
def alice(world):
    return world.alice


@pytest.fixture
def bob(world):
    return world.bob


@pytest.fixture
def keeper(world):
    return world.keeper
