"""One server, where `keeper` has the main campaign and `rival` the one called Side."""

import pytest

from bot.services import handover
from bot.services.desk import Desk
from bot.services.table import Caller
from bot.storage.questions import Handover
from tests.services.people import ABROAD, MAIN, SERVER, SIDE, Person
from tests.support import Dice, seeded


@pytest.fixture
def dice():
    return Dice(fallback=seeded(7))


@pytest.fixture
async def desk(tmp_path, catalog, dice):
    desk = Desk(tmp_path / "casefile.db", catalog, dice)
    await desk.database.open()
    yield desk
    await desk.database.close()


def member(desk, user_id, name, **powers):
    return Person(desk, Caller(user_id, SERVER, MAIN, now=1_000_000, name=name, **powers))


@pytest.fixture
def alice(desk):
    return member(desk, 101, "alice")


@pytest.fixture
def bob(desk):
    return member(desk, 102, "bob")


@pytest.fixture
def keeper(desk):
    return member(desk, 103, "keeper", has_keeper_role=True)


@pytest.fixture
def manager(desk):
    return member(desk, 104, "manager", manages_server=True)


@pytest.fixture
def stranger(desk):
    return member(desk, 105, "stranger", has_keeper_role=True).at(ABROAD)


@pytest.fixture(autouse=True)
async def rival(desk, manager):
    rival = member(desk, 106, "rival").at(SIDE)
    await manager.does(handover.propose, Handover("new", *SIDE, "Side", rival.id, "rival"))
    return rival
