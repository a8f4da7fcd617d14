"""Retakes the manual's screenshots. With a folder as its argument, saves every reply there, at both widths."""

import asyncio
import sys
import tempfile
from pathlib import Path

from PIL import Image

from bot.config import Config
from tests.browser.evening import play_evening
from tests.browser.window import DESKTOP, PHONE
from tests.conversations.harness import World

IMAGES = Path(__file__).parents[2] / "docs" / "images"
STRIPS = {
    "overview": ["guide-dice", "sheet", "party"],
    "guide": ["guide-start", "form-characteristics", "guide-occupation"],
    "play": ["check", "attack", "dying"],
    "keeper": ["board", "request", "review"],
}
GAP, BACKGROUND = 12, "#313338"


async def capture(folder, width):
    async def look(name, window, part):
        await window.page.mouse.move(0, 0)
        await window.page.evaluate("document.activeElement.blur()")
        await part.screenshot(path=folder / f"{name}-{width}.png")

    with tempfile.TemporaryDirectory() as scratch:
        world = World(Config(database=Path(scratch) / "casefile.db"))
        try:
            await world.start()
            await play_evening(world, width, look)
        finally:
            await world.stop()


def side_by_side(files, target):
    images = [Image.open(file) for file in files]
    size = sum(image.width + GAP for image in images) + GAP, max(image.height for image in images) + 2 * GAP
    strip, left = Image.new("RGB", size, BACKGROUND), GAP
    for image in images:
        strip.paste(image, (left, GAP))
        left += image.width + GAP
    strip.save(target, optimize=True)


def main():
    if folders := [Path(argument) for argument in sys.argv[1:]]:
        for width in (PHONE, DESKTOP):
            asyncio.run(capture(folders[0], width))
        return
    IMAGES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(capture(Path(scratch), PHONE))
        for name, shots in STRIPS.items():
            side_by_side([Path(scratch) / f"{shot}-{PHONE}.png" for shot in shots], IMAGES / f"{name}.png")


if __name__ == "__main__":
    main()
