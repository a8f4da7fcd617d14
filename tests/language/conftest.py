import pytest

from bot import locales
from tests.language import pseudo


@pytest.fixture(scope="session")
def extracted(tmp_path_factory):
    return pseudo.extract(tmp_path_factory.mktemp("template"))


@pytest.fixture(scope="session")
def folder(extracted, tmp_path_factory):
    """Holds the pseudo-language, as `bot/locales` would a real one."""
    folder = tmp_path_factory.mktemp("locales")
    pseudo.install(extracted, folder)
    return folder


@pytest.fixture
def installed(folder, monkeypatch):
    monkeypatch.setattr(locales, "FOLDER", folder)
    locales.find.cache_clear()
    yield locales.find(pseudo.LOCALE)
    locales.find.cache_clear()


@pytest.fixture
def spoken(installed):
    locales.speak(installed)
    yield installed
    locales.speak(locales.ENGLISH)
