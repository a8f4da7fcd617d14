"""One server, where `keeper` has the main campaign and `rival` the one called Side."""

import pytest

from bot.services import handover
from bot.services.backend import Backend
from bot.services.context import Caller
from bot.storage.questions import Handover
from tests.services.people import ABROAD, MAIN, SERVER, SIDE, Person
from tests.support import Dice, seeded


@pytest.fixture
def dice():
    return Dice(fallback=seeded(7))


@pytest.fixture
async def backend(tmp_path, catalog, dice):
    backend = Backend(tmp_path / "casefile.db", catalog, dice)
    await backend.database.open()
    yield backend
    await backend.database.close()


def member(backend, user_id, name, **powers):
    return Person(backend, Caller(user_id, SERVER, MAIN, now=1_000_000, name=name, **powers))


@pytest.fixture
def alice(backend):
    return member(backend, 101, "alice")


@pytest.fixture
def bob(backend):
    return member(backend, 102, "bob")


@pytest.fixture
def keeper(backend):
    return member(backend, 103, "keeper", has_keeper_role=True)


@pytest.fixture
def manager(backend):
    return member(backend, 104, "manager", manages_server=True)


@pytest.fixture
def stranger(backend):
    return member(backend, 105, "stranger", has_keeper_role=True).at(ABROAD)


@pytest.fixture(autouse=True)
async def rival(backend, manager):
    rival = member(backend, 106, "rival").at(SIDE)
    await manager.does(handover.propose, Handover("new", *SIDE, "Side", rival.id, "rival"))
    return rival
