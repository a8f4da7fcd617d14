"""The demo's browser preview, driven as a person would drive it."""

import contextlib
import os
import shutil

from playwright.async_api import async_playwright

CHROMIUM = os.environ.get("CHROMIUM") or shutil.which("chromium") or shutil.which("google-chrome")
PHONE, DESKTOP = 390, 1100
_OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
_LAST_ACTION = "() => window.simcordPreview.lastAction?.requestId ?? null"
_TOO_WIDE = """message => [...message.querySelectorAll('pre, pre code, .embed-card, .button-label')]
    .filter(part => part.scrollWidth > part.clientWidth + 1 && part.clientWidth).map(part => part.textContent)"""


@contextlib.asynccontextmanager
async def open_window(world, people, width):
    viewers = [person.actor for person in people]
    async with (
        world.env.preview(world.channel, viewers=viewers, layout="channel") as preview,
        async_playwright() as driver,
    ):
        browser = await driver.chromium.launch(executable_path=CHROMIUM, args=_OFFLINE)
        try:
            page = await browser.new_page(viewport={"width": width, "height": 1700})
            await page.goto(preview.url)
            window = Window(page)
            await window.settle()
            yield window
        finally:
            await browser.close()


class Window:
    def __init__(self, page):
        self.page = page
        self.messages = page.locator("#channel-message-list .channel-message")
        self.form = page.locator("#modal-root").get_by_role("dialog")

    async def settle(self):
        await self.page.wait_for_timeout(60)
        await self.page.wait_for_function("() => window.simcordPreview?.ready")

    async def sit_as(self, person):
        """Also brings in whatever happened outside the browser."""
        if await self.page.input_value("#viewer-picker") != str(person.actor.id):
            await self.page.select_option("#viewer-picker", str(person.actor.id))
            await self.settle()
        await self.page.click("#refresh")
        await self.settle()
        if await (latest := self.page.locator("#new-messages")).is_visible():
            await latest.click()
            await self.settle()

    async def type(self, command, *values):
        """`values` fill the command's required options, in order."""
        await self.page.locator("#channel-composer-input").press_sequentially(f"/{command}")
        await self.page.get_by_role("option", name=f"/{command}").first.click()
        for value in values:
            await self.settle()
            await self.page.keyboard.type(value)
        await self.settle()
        await self._press(self.page.locator("#channel-composer").get_by_role("button", name="Send"))

    async def tap(self, label):
        await self._press(self.messages.get_by_role("button", name=label, exact=True).last)

    async def submit(self):
        await self._press(self.form.get_by_role("button", name="Submit"))

    async def cancel(self):
        await self.form.get_by_role("button", name="Cancel").click()
        await self.settle()

    async def _press(self, button):
        """Returns once the page has sent the action and drawn its outcome."""
        before = await self.page.evaluate(_LAST_ACTION)
        await button.click()
        await self.page.wait_for_function(f"before => ({_LAST_ACTION})() !== before", arg=before)
        await self.settle()

    async def too_wide(self, part):
        return await part.evaluate(_TOO_WIDE)
