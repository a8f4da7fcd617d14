"""Every command, button, menu, form and autocomplete, as each of six people."""

import sqlite3
from contextlib import closing

import pytest

from bot.chat.core import routes
from bot.chat.core.controls import Form, Option, button, menu, menu_field, text_field
from bot.chat.core.replies import Reply
from bot.chat.core.style import card
from tests.chat.tree import COMMANDS
from tests.conversations import access_cases as cases
from tests.support import d100

SECRET = "Canary"
INSIDERS = ("owner", "keeper")
ROUTES = sorted(routes.ROUTES)
PROTECTED = (
    "SELECT * FROM investigators WHERE user_id = :alice",
    "SELECT * FROM history WHERE investigator_id IN (SELECT id FROM investigators WHERE user_id = :alice)",
    "SELECT * FROM seats WHERE user_id = :alice AND campaign_id = :server",
    "SELECT * FROM campaigns WHERE server_id = :server",
    "SELECT * FROM places JOIN campaigns c ON c.id = campaign_id WHERE server_id = :server",
    "SELECT * FROM keepers WHERE campaign_id = :server",
)


class Scene:
    """Alice has secrets on a sheet, a draft, a sheet awaiting approval and one in another campaign."""

    async def set(self, world):
        self.world, alice, keeper = world, world.alice, world.keeper
        rival, former, self.deputy = (world.join(name) for name in ("rival", "former", "deputy"))
        self.side = world.server.create_text_channel("side")
        await alice.makes_ada()
        await alice.does("backstory", part="trait", text=SECRET)
        await alice.does("gear weapon", name=SECRET, skill=f"Lore ({SECRET})", damage="1d6")
        await alice.does("gear add", item="Rope")
        await alice.does("luck", change="=50")
        world.dice.load(*d100(45))
        failed = (await alice.does("roll check", skill="Listen")).control("roll.push")["custom_id"].split(":")[1]
        await world.bob.does("investigator random")
        await keeper.does("keeper campaign new", name="Side", place=self.side)
        await keeper.does(
            "keeper campaign new", name="Rival", place=world.server.create_text_channel("r"), keeper=rival
        )
        await alice.at(self.side).does("investigator random", name=f"{SECRET} Away")
        for member in (self.deputy, former):
            await keeper.does("keeper appoint", member=member)
        await keeper.does("keeper dismiss", member=former)
        await keeper.does("keeper request", skill="Listen")
        await keeper.does("roll opposed", skill="50", against="Listen", opponent=alice)
        await keeper.does("keeper rules", approval=True)
        await alice.does("investigator random", name=f"{SECRET} Pending")
        await world.bob.does("investigator new")
        panel = await alice.does("investigator new", name=f"{SECRET} Draft", skills="points")
        await alice.taps(panel, "Finish the rest for me")
        await alice.submits(await alice.picks(panel, "guide.change", "trait"), text="")
        draft = panel.control("guide.back")["custom_id"].split(":")[1]
        self.ids = {"draft": draft, "failed": failed, "away": 3, "pending": 4, "campaign": world.server.id}
        stranger = world.elsewhere()
        self.alice_elsewhere = stranger.actor.guild.add_member(alice.actor.user)
        self.people = {
            "stranger": stranger,
            "player": world.bob,
            "other keeper": rival,
            "former keeper": former,
            "keeper": keeper,
            "owner": alice,
        }
        return self

    def stored(self):
        with closing(sqlite3.connect(self.world.config.database)) as db:
            who = {"alice": self.world.alice.actor.id, "server": self.world.server.id}
            return [db.execute(query, who).fetchall() for query in PROTECTED]

    async def check(self, attempt, allowed, insider):
        """A success can use the thing up, so each insider gets a fresh scene. The outsiders go before the owner."""
        for role, person in self.people.items():
            if role == insider or (role not in INSIDERS and insider == "owner"):
                await self._check_one(attempt, allowed, role, person)

    async def _check_one(self, attempt, allowed, role, person):
        before = self.stored()
        answer = await attempt(person)
        if role in allowed:
            assert not answer.refused, f"{role}: {answer.text}"
        elif allowed and role != "stranger":
            assert answer.refused, role
        if role not in INSIDERS:
            seen = str(answer.form) if answer.form else f"{answer.text} {answer.controls} {answer.followups}"
            seen += str(await answer.file()) if not answer.form and answer.message.attachments else ""
            assert SECRET not in seen, role
            assert role != "stranger" or "Ada" not in seen
        if role not in INSIDERS or (allowed and role not in allowed):
            assert self.stored() == before, role


@pytest.fixture
async def scene(world):
    return await Scene().set(world)


def test_no_command_or_route_is_left_out():
    assert cases.COMMANDS.keys() == COMMANDS.keys()
    assert sorted(cases.ROUTES) == ROUTES


@pytest.mark.parametrize("insider", INSIDERS)
@pytest.mark.parametrize("command", COMMANDS)
async def test_command(scene, command, insider):
    options, allowed = cases.COMMANDS[command]

    async def attempt(person):
        abroad = person is scene.people["stranger"]
        stand_ins = {
            cases.ALICE: scene.alice_elsewhere if abroad else scene.world.alice,
            "deputy": scene.alice_elsewhere if abroad else scene.deputy,
            "side": person.channel if abroad else scene.side,
        }
        given = {}
        for name, value in options.items():
            value = value.format(**scene.ids) if isinstance(value, str) else value
            given[name] = stand_ins.get(value, value)
        return await person.types(command, **given)

    await scene.check(attempt, allowed, insider)


@pytest.mark.parametrize("insider", INSIDERS)
@pytest.mark.parametrize("route", ROUTES)
async def test_route(scene, route, insider, monkeypatch):
    """Private controls are copied to a message of each person's own, as if their ids had leaked."""
    arguments, sent, allowed = cases.ROUTES[route]
    target = ":".join(filter(None, [route, arguments.format(**scene.ids)]))
    conditions = {"roll.cling": "dying", "lost.new": "dead", "lost.random": "dead"}
    if route in conditions:
        await scene.world.keeper.does("keeper edit", player=scene.world.alice, field=conditions[route], value="yes")

    async def forged(interaction):
        if isinstance(sent, dict):
            fields = [
                text_field(key, key, value, limit=99)
                if isinstance(value, str)
                else menu_field(key, key, [Option(value[0], "x")], value)
                for key, value in sent.items()
            ]
            return Form(target, "Forged", fields)
        return Reply(
            card(None, "Forged"), [[menu("Go", target, [Option(sent, "x")]) if sent else button("Go", target)]]
        )

    async def attempt(person):
        notice = await person.does("privacy")
        with monkeypatch.context() as patch:
            patch.setitem(routes.ROUTES, "privacy.ask", routes.Route(forged, []))
            shown = await person.taps(notice, "Erase my data")
        if shown.form:
            return await person.submits(shown)
        return await (person.picks(shown, target, sent) if sent else person.taps(shown, "Go"))

    await scene.check(attempt, allowed, insider)


async def test_every_autocomplete(scene):
    """Anyone may ask, and nobody but Alice is offered anything of hers."""
    offered = {role: [] for role in scene.people}
    for name, command in COMMANDS.items():
        for option in (parameter.display_name for parameter in command.parameters if parameter.autocomplete):
            for role, person in scene.people.items():
                for typed in ("", "4") if name == "assign" else ("", "can"):
                    offered[role] += await person.suggestions(name, option, typed)
    assert [role for role, labels in offered.items() if any(SECRET in label for label in labels)] == ["owner"]
    assert all(offered.values())
