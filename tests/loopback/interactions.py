"""One interaction, and what the bot did about it."""

import asyncio
import time

from discord import InteractionResponseType as Response

from tests.loopback import payloads
from tests.loopback.waiting import PATIENCE, until


class Interaction:
    """Awaiting it sends it, and returns it once the first response has landed."""

    def __init__(self, discord, name, payload, source=None):
        self.name = name  # "/roll check", "guide.open" or "/roll check skill:…"
        self.payload = payload
        self.source = source  # the message that was clicked
        self.response = self.message = self.form = self.choices = None
        self.follow_ups = []
        self.attempts = 0  # responses sent, of which Discord takes one
        self.sent_at = self.answered_at = self.edited_at = None
        self.held_until = None  # a fault to inject: an event that the response waits for, as if slow in transit
        self.expired = False  # a fault to inject: every response fails
        self.discord = discord
        self._landed = asyncio.Event()

    def __await__(self):
        return self._exchange().__await__()

    async def _exchange(self):
        await self.send()
        return await self.answered()

    async def send(self):
        self.discord.interactions[self.payload["token"]] = self
        frame = self.discord.gateway.frame("INTERACTION_CREATE", self.payload)
        self.sent_at = time.perf_counter()
        await self.discord.gateway.send(frame)

    async def answered(self):
        async with asyncio.timeout(PATIENCE):
            await self._landed.wait()
        return self

    async def finished(self):
        """Also waits for the reply that a deferred response promises."""
        await until(lambda: self.edited_at or not self.deferred)
        return self

    def copy_for(self, discord):
        return Interaction(discord, self.name, self.payload, self.source and dict(self.source))

    def land(self, body, at):
        self.response, sent = Response(body["type"]), body.get("data", {})
        if self.response is Response.modal:
            self.form = sent
        elif self.response is Response.autocomplete_result:
            self.choices = sent["choices"]
        elif self.response in (Response.message_update, Response.deferred_message_update):
            self.message = payloads.edit(self.source, sent)
        else:
            self.message = payloads.message(self.payload["channel_id"], sent)
        self.answered_at = at
        self._landed.set()

    @property
    def deferred(self):
        return self.response is Response.deferred_channel_message

    @property
    def seconds(self):
        return self.answered_at - self.sent_at

    @property
    def embed(self):
        return self.message["embeds"][0] if self.message and self.message["embeds"] else {}

    @property
    def text(self):
        return text_of(self.message) if self.message else ""

    def showing(self, text):
        """Its messages that hold the text, follow-ups included."""
        return [message for message in (self.message, *self.follow_ups) if message and text in text_of(message)]

    @property
    def file(self):
        return self.discord.files[self.message["attachments"][0]["id"]]

    def controls(self, route):
        """The message's usable buttons and menus for a route. "sheet.tab:gear" also picks by the last argument."""
        name, _, last = route.partition(":")
        return [
            control
            for row in self.message["components"]
            for control in row["components"]
            if route_of(control) == name and control["custom_id"].endswith(last) and not control.get("disabled")
        ]


def text_of(message):
    embed = message["embeds"][0] if message["embeds"] else {}
    parts = [message["content"], embed.get("title"), embed.get("description")]
    parts += [f"{field['name']}\n{field['value']}" for field in embed.get("fields", ())]
    return "\n".join(filter(None, parts))


def is_private(message):
    return bool(message["flags"] & payloads.EPHEMERAL)


def route_of(component):
    return component["custom_id"].partition(":")[0]
