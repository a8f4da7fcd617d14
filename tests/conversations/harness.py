"""The real bot behind simcord, and people who talk to it."""

import contextlib
import json
import logging
import re

import discord

from bot.app import create_bot
from bot.chat.core.problems import REFUSED
from bot.demo import LIBRARIAN, simulate
from tests.conversations.limits import check_payload
from tests.support import Dice, seeded


def text_of(message):
    """Everything a reader sees, without the markup."""
    parts = [message.content or ""]
    for embed in message.embeds:
        parts += [embed.author.name, embed.title, embed.description]
        parts += [text for field in embed.fields for text in (field.name, field.value)]
        parts.append(embed.footer.text)
    text = "\n".join(filter(None, parts)).replace("\u00a0", " ").replace("\u200b", "")
    return re.sub(r"\\(.)|\*\*|`", lambda found: found[1] or "", re.sub(r"<(/[\w -]+):\d+>", r"\1", text))


class Answer:
    """The bot's reply to one interaction. It follows later edits of its message."""

    def __init__(self, result):
        assert result.acknowledged, "the bot did not answer"
        self.result = result
        self.form = result.modal

    @property
    def message(self):
        return self.result.response

    @property
    def text(self):
        return text_of(self.message)

    @property
    def followups(self):
        return [(text_of(message), message.ephemeral) for message in self.result.followups]

    @property
    def private(self):
        return self.message.ephemeral

    @property
    def refused(self):
        return not self.form and self.private and self.message.content.startswith(REFUSED)

    @property
    def controls(self):
        return [control for row in self.message.components for control in row["components"]]

    @property
    def labels(self):
        return [control["label"] for control in self.controls if "label" in control and not control.get("disabled")]

    @property
    def primary(self):
        [label] = [one["label"] for one in self.controls if one.get("style") == discord.ButtonStyle.primary.value]
        return label

    @property
    def prefilled(self):
        inputs = [field["component"] for field in self.form["components"] if "component" in field]
        return {
            one["custom_id"]: [option["value"] for option in one["options"] if option.get("default")]
            if "options" in one
            else one.get("value") or ""
            for one in inputs
        }

    def control(self, route):
        return next(control for control in self.controls if control["custom_id"].startswith(route))

    async def file(self):
        return await self.message.attachments[0].read()


class Person:
    def __init__(self, actor, channel):
        self.actor = actor
        self.channel = channel
        self.actions = 0

    def at(self, channel):
        return Person(self.actor, channel)

    async def _act(self, interaction):
        self.actions += 1
        return Answer(await interaction)

    async def types(self, command, /, **options):
        options = {name: value.actor if isinstance(value, Person) else value for name, value in options.items()}
        return await self._act(self.actor.slash(self.channel, command, **options))

    async def does(self, command, /, **options):
        answer = await self.types(command, **options)
        assert not answer.refused, answer.text
        return answer

    async def taps(self, answer, label):
        return await self._act(self.actor.click(getattr(answer, "message", answer), label=label))

    async def picks(self, answer, route, value):
        return await self._act(self.actor.select(answer.message, [value], custom_id=answer.control(route)["custom_id"]))

    async def submits(self, answer, **changes):
        return await self._act(self.actor.submit_modal(answer.result, answer.prefilled | changes))

    async def suggestions(self, command, option, typed="", **filled):
        choices = await self.actor.autocomplete(self.channel, command, option, typed, **filled)
        return [choice["name"].replace("\u00a0", " ") for choice in choices]

    async def drafts_ada(self, name="Ada Marsh"):
        await self.does("investigator new", name=name)
        for command, options in LIBRARIAN[1:-1]:
            panel = await self.does(command, **options)
        return panel

    async def makes_ada(self, name="Ada Marsh"):
        """Ada has 10 hit points, 60 Sanity and Listen 40."""
        await self.drafts_ada(name)
        return await self.does("investigator finish")

    async def sheet(self):
        return json.loads(await (await self.does("investigator export")).file())


class World:
    def __init__(self, config):
        self.config = config
        self.dice = Dice(fallback=seeded(7))
        self.env = simulate(create_bot(config, self.dice))

    async def start(self):
        await self.env.start()
        self.server = self.env.create_guild("First")
        self.channel = self.server.create_text_channel("table")
        self.keeper_role = self.server.create_role("Keeper")
        self.keeper = self.join("Keeper", self.keeper_role)
        self.admin = self.join(
            "admin", self.server.create_role("Staff", permissions=discord.Permissions(manage_guild=True))
        )
        self.alice, self.bob = self.join("alice"), self.join("bob")
        await self.env.settle()

    def join(self, name, *roles):
        return Person(self.server.add_member(self.env.create_user(name), roles=roles), self.channel)

    def elsewhere(self, user=None):
        """A Keeper of another server."""
        server = self.env.create_guild("Second")
        member = server.add_member(user or self.env.create_user("stranger"), roles=[server.create_role("Keeper")])
        return Person(member, server.create_text_channel("table"))

    async def thread_in(self, channel):
        await self.env.settle()
        await self.env.bot.get_channel(channel.id).create_thread(name="aside", type=discord.ChannelType.public_thread)
        await self.env.settle()
        return channel.threads[-1]

    async def restart(self):
        old = self.env.bot
        await self.env.restart_bot(create_bot(self.config, self.dice))
        await old.close()

    async def stop(self):
        await self.env.shutdown()
        await self.env.bot.close()

    def public(self, channel=None):
        """What a bystander can read."""
        return [text_of(message) for message in (channel or self.channel).history(viewer=self.admin.actor)]


@contextlib.asynccontextmanager
async def watched(world, caplog):
    """Runs a world, and fails on an ERROR log, a payload past a limit, or a scripted die left unthrown."""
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
