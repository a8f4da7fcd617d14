import pytest

from tests.browser.evening import play_evening
from tests.browser.window import CHROMIUM, PHONE


@pytest.mark.skipif(not CHROMIUM, reason="needs chromium on PATH, or its path in CHROMIUM")
async def test_an_evening_on_a_phone(world):
    seen = {}

    async def look(name, window, part):
        seen[name] = await part.inner_text()
        assert await window.too_wide(part) == [], name
        assert not any(raw in seen[name] for raw in ("**", "```", "<@", "</", "\\")), name

    await play_evening(world, PHONE, look)
    assert "is ready" in seen["finished"]
    assert "4 investigators" in seen["party"]
    assert "24 vs 60: Hard success" in seen["pushed"]
    assert "Temporary insanity" in seen["request"]
    assert "Dead" in seen["death"]
    assert "Joins the party" in seen["replacement"]
    assert "Listen" in seen["develop"]
