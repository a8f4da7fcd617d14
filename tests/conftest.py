import pytest
from hypothesis import settings

from bot.formats.game_data import built_in_catalog

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=150)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def catalog():
    return built_in_catalog()


@pytest.fixture(scope="session")
def skills(catalog):
    return catalog.skill_list
