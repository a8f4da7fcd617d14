"""The simulated servers that a released database was made in, built again with the same ids."""

from unittest.mock import patch

import discord

from tests.conversations.harness import Answer, Person, World


class RevivedWorld(World):
    def __init__(self, config, manifest):
        super().__init__(config)
        self.manifest = manifest
        self.channels = {}
        self.members = {}

    async def start(self):
        """The servers come first: a bot that starts without them may purge their data."""
        users = {}
        for name, user_id in self.manifest["people"].items():
            with self._next_id(user_id):
                users[name] = self.env.create_user(name)
        for server in self.manifest["servers"]:
            self._build_server(server, users)
        await self.env.start()

    def person(self, name, channel):
        return Person(self.members[channel][name], self.channels[channel])

    async def post(self, channel, message_id, components=()):
        """Put a message of the bot's back in a channel."""
        await self.env.settle()
        route = discord.http.Route("POST", "/channels/{channel_id}/messages", channel_id=self.channels[channel].id)
        message = {"content": "From before", "components": list(components), "allowed_mentions": {"parse": []}}
        with self._next_id(message_id):
            await self.env.bot.http.request(route, json=message)
        await self.env.settle()
        return self.message(channel, message_id)

    def message(self, channel, message_id):
        return next(message for message in self.channels[channel].history() if message.id == message_id)

    async def use(self, name, by=None):
        """Tap a released button, or pick from a released menu, as whoever it was meant for."""
        control = self.manifest["controls"][name]
        custom_id, value = control["custom_id"], control.get("pick")
        actor = self.members[control["channel"]][by or control["by"]]
        if value is None:
            button = {"type": 2, "style": 2, "label": "Old", "custom_id": custom_id}
            message = await self._post_control(control["channel"], button)
            return Answer(await actor.click(message, custom_id=custom_id))
        menu = {"type": 3, "options": [{"label": "Old", "value": value}], "custom_id": custom_id}
        message = await self._post_control(control["channel"], menu)
        return Answer(await actor.select(message, [value], custom_id=custom_id))

    async def _post_control(self, channel, control):
        return await self.post(channel, self.env.backend.snowflake(), [{"type": 1, "components": [control]}])

    def _build_server(self, plan, users):
        server = self.env.create_guild(plan["name"], id=plan["id"])
        roles = {
            "keeper": [server.create_role("Keeper")],
            "admin": [server.create_role("Staff", permissions=discord.Permissions(manage_guild=True))],
        }
        members = {name: server.add_member(user, roles=roles.get(name, [])) for name, user in users.items()}
        for name, category_id in plan["categories"].items():
            with self._next_id(category_id):
                self.channels[name] = server.create_category(name)
        for name, channel in plan["channels"].items():
            with self._next_id(channel["id"]):
                category = self.channels.get(channel.get("category"))
                self.channels[name] = server.create_text_channel(name, category=category)
            self.members[name] = members

    def _next_id(self, wanted):
        """simcord lets a test choose the id of a server, but of nothing else."""
        return patch.object(self.env.backend, "snowflake", return_value=wanted)
