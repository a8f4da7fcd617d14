"""Every command, button, menu, form and autocomplete, as each of nine people."""

import logging
import sqlite3
from contextlib import closing

import pytest
import pytest_asyncio

from bot.chat import features, maintenance
from bot.chat.board import live as live_board
from bot.chat.core import routes
from bot.chat.core.controls import Form, Option, button, menu, menu_field, text_field
from bot.chat.core.replies import Reply
from bot.chat.core.style import card
from bot.config import Config
from tests.chat.tree import COMMANDS
from tests.conversations import access_cases as cases
from tests.conversations.access_cases import SECRET
from tests.conversations.harness import Person, World
from tests.conversations.limits import check_payload
from tests.support import Dice, d100, seeded

pytestmark = pytest.mark.asyncio(loop_scope="module")

UNSEEN = "Unseen"  # in the names of a skill, her draft, and her sheets that are not in this party
INSIDERS = ("owner", "keeper")
ABROAD = ("keeper abroad", "owner abroad")
AWAY = ("keeper next door", *ABROAD)
ROUTES = sorted(features.ROUTES)
OURS = "(SELECT id FROM campaigns WHERE server_id = :server AND name IN ('', 'Side'))"
HERS = f"(SELECT id FROM investigators WHERE user_id = :alice AND campaign_id IN {OURS})"
PROTECTED = (
    f"SELECT * FROM investigators WHERE id IN {HERS}",
    f"SELECT * FROM history WHERE investigator_id IN {HERS}",
    f"SELECT * FROM seats WHERE user_id = :alice AND campaign_id IN {OURS}",
    f"SELECT * FROM changes WHERE actor_id IN (:alice, :keeper) AND campaign_id IN {OURS}",
    f"SELECT * FROM questions WHERE user_id = :alice AND campaign_id IN {OURS}",
    f"SELECT * FROM campaigns WHERE id IN {OURS}",
    f"SELECT * FROM places WHERE campaign_id IN {OURS}",
    f"SELECT * FROM keepers WHERE campaign_id IN {OURS}",
    f"SELECT id, closed FROM requests WHERE campaign_id IN {OURS}",
    "SELECT * FROM challenges WHERE issued_by = :keeper",
)


def arguments_of(answer, route):
    return answer.control(route)["custom_id"].partition(":")[2]


def id_in(answer, route):
    return arguments_of(answer, route).partition(":")[0]


def names_an_id(*templates):
    return any(isinstance(template, str) and "{" in template for template in templates)


class Scene:
    """Alice has secrets on a sheet, a draft, a sheet awaiting approval and one in another campaign."""

    def __init__(self, world):
        self.world = world
        self.ids = {"side": "Side"}

    async def set(self):
        await self._cast()
        await self._play()
        await self._draft()
        self.opening = self.snapshot()

    async def _cast(self):
        world, keeper = self.world, self.world.keeper
        rival, former, self.deputy = (world.join(name) for name in ("rival", "former", "deputy"))
        self.side, next_door = (world.server.create_text_channel(name) for name in ("side", "next-door"))
        await keeper.does("keeper campaign new", name="Side", place=self.side)
        await keeper.does("keeper campaign new", name="Rival", place=next_door, keeper=rival)
        for member in (self.deputy, former):
            await keeper.does("keeper appoint", member=member)
        await keeper.does("keeper dismiss", member=former)
        stranger = world.elsewhere()
        self.people = {
            "owner": world.alice,
            "keeper": keeper,
            "player": world.bob,
            "manager": world.admin,
            "former keeper": former,
            "other keeper": rival,
            "keeper next door": rival.at(next_door),
            "keeper abroad": stranger,
            "owner abroad": Person(stranger.actor.guild.add_member(world.alice.actor.user), stranger.channel),
        }
        for role in ("player", "keeper next door", "keeper abroad"):
            await self.people[role].does("investigator random", name="Somebody")

    async def _play(self):
        alice, keeper, ids = self.world.alice, self.world.keeper, self.ids
        await alice.makes_ada()
        ids["ada"] = id_in(await alice.does("sheet"), "sheet.tab")
        await alice.does("backstory", part="trait", text=SECRET)
        await alice.does("gear weapon", name=SECRET, skill=f"Lore ({UNSEEN})", damage="1d6")
        await alice.does("gear add", item="Rope")
        await alice.does("luck", change="=50")
        self.world.dice.load(*d100(45))
        ids["failed"] = id_in(await alice.does("roll check", skill="Listen"), "roll.push")
        ids["away"] = id_in(await alice.at(self.side).does("investigator random", name=f"{UNSEEN} Away"), "sheet.tab")
        ids["card"] = id_in(await keeper.does("keeper request", skill="Spot Hidden"), "card.roll")
        challenge = await keeper.does("roll opposed", skill="50", against="Listen", opponent=alice)
        ids["challenge"] = id_in(challenge, "roll.accept")

    async def _draft(self):
        alice, keeper = self.world.alice, self.world.keeper
        await keeper.does("keeper rules", approval=True)
        await alice.does("investigator random", name=f"{UNSEEN} Pending")
        self.ids["pending"] = id_in(await keeper.does("keeper review"), "review.read")
        await self.world.bob.does("investigator new")
        panel = await alice.does("investigator new", name=f"{UNSEEN} Draft", skills="points")
        await alice.taps(panel, "Finish the rest for me")
        await alice.submits(await alice.picks(panel, "guide.change", "trait"), text="")
        self.ids["draft"] = id_in(panel, "guide.back")

    def _connect(self):
        return closing(sqlite3.connect(self.world.config.database))

    def snapshot(self):
        copy = sqlite3.connect(":memory:")
        with self._connect() as db:
            db.backup(copy)
        return copy

    def rewind(self, snapshot):
        """With the dice too, so that no case depends on those that ran before it."""
        with self._connect() as db:
            db.execute("PRAGMA synchronous = OFF")
            snapshot.backup(db)
        self.world.env.bot.backend.roll = self.world.dice = Dice(fallback=seeded(7))

    def protected(self):
        world = self.world
        who = {"alice": world.alice.actor.id, "keeper": world.keeper.actor.id, "server": world.server.id}
        with self._connect() as db:
            return [db.execute(query, who).fetchall() for query in PROTECTED]

    async def check(self, attempt, allowed, *, by_id, leaving_out=()):
        """A success can use the thing up, so each person finds the scene as it is now."""
        before = self.protected()
        with closing(self.snapshot()) as start:
            for role in [role for role in self.people if role not in leaving_out]:
                self.rewind(start)
                answer = await attempt(role, self.people[role])
                check_verdict(answer, role, allowed, by_id=by_id)
                await check_secrecy(answer, role)
                if not may_change(role, allowed):
                    assert self.protected() == before, role


def check_verdict(answer, role, allowed, *, by_id):
    if role in allowed:
        assert not answer.refused, f"{role}: {answer.text}"
    elif by_id if role in AWAY else allowed:
        assert answer.refused, role


async def check_secrecy(answer, role):
    if answer.form:
        messages = [(str(answer.form), True)]
    else:
        file = await answer.file() if answer.message.attachments else ""
        messages = [(f"{answer.text} {answer.controls} {file}", answer.private), *answer.followups]
    for text, is_private in messages:
        assert SECRET not in text or (is_private and role in INSIDERS), role
        assert UNSEEN not in text or role in INSIDERS, role
        assert "Ada Marsh" not in text or role not in AWAY, role


def may_change(role, allowed):
    if allowed in (cases.ANYONE, cases.THEIR_OWN):
        return role in INSIDERS
    return role in allowed


@pytest.fixture(scope="module")
def no_timers():
    """One that fell due during a later case would hold that case up."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(live_board, "GATHERING", 0)
        patch.setattr(maintenance, "FIRST_ROUND", 86_400)
        yield


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def stage(tmp_path_factory, no_timers):
    """Setting the scene takes longer than a case does, so it is set once and rewound."""
    world = World(Config(database=tmp_path_factory.mktemp("access") / "casefile.db", actions_per_minute=100_000))
    try:
        await world.start()
        scene = Scene(world)
        await scene.set()
        with closing(scene.opening):
            yield scene
    finally:
        await world.stop()
    world.env.raise_errors()
    for request in world.env.http_requests:
        check_payload(request.json)


@pytest.fixture
def scene(stage, caplog):
    stage.rewind(stage.opening)
    yield stage
    errors = [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR]
    assert not errors, "\n".join(map(logging.Formatter().format, errors))


async def test_no_command_or_route_is_left_out():
    assert cases.COMMANDS.keys() == COMMANDS.keys()
    assert sorted(cases.ROUTES) == ROUTES


@pytest.mark.parametrize("command", COMMANDS)
async def test_command(scene, command):
    options, allowed = cases.COMMANDS[command]

    async def attempt(role, person):
        alice_abroad = scene.people["owner abroad"]
        stand_ins = {
            cases.ALICE: alice_abroad if role in ABROAD else scene.world.alice,
            "deputy": alice_abroad if role in ABROAD else scene.deputy,
            "side": person.channel if role in ABROAD else scene.side,
        }
        given = {}
        for name, value in options.items():
            value = value.format(**scene.ids) if isinstance(value, str) else value
            given[name] = stand_ins.get(value, value)
        return await person.types(command, **given)

    await scene.check(attempt, allowed, by_id=names_an_id(*options.values()))


def control_for(target, sent):
    if not isinstance(sent, dict):
        control = menu("Go", target, [Option(sent, "x")]) if sent else button("Go", target)
        return Reply(card(None, "Forged"), [[control]])
    fields = [
        text_field(key, key, value, limit=99)
        if isinstance(value, str)
        else menu_field(key, key, [Option(value[0], "x")], value)
        for key, value in sent.items()
    ]
    return Form(target, "Forged", fields)


@pytest.mark.parametrize("route", ROUTES)
async def test_route(scene, route, monkeypatch):
    """Private controls are copied to a message of each person's own, as if their ids had leaked."""
    arguments, sent, allowed = cases.ROUTES[route]
    by_id, ids = names_an_id(arguments, sent), dict(scene.ids)
    if lead_up := cases.LEAD_UPS.get(route):
        drawn = await lead_up(scene.world)
        ids["offered"] = arguments_of(drawn, route) if "{offered}" in arguments else None
    target = ":".join(filter(None, [route, arguments.format(**ids)]))
    sent = sent.format(**ids) if isinstance(sent, str) else sent

    async def forged(interaction):
        return control_for(target, sent)

    async def attempt(role, person):
        notice = await person.does("privacy")
        with monkeypatch.context() as patch:
            patch.setitem(routes.ROUTES, "privacy.ask", routes.ROUTES["privacy.ask"]._replace(handler=forged))
            shown = await person.taps(notice, "Erase my data")
        if shown.form:
            return await person.submits(shown)
        return await (person.picks(shown, target, sent) if sent else person.taps(shown, "Go"))

    leaving_out = ["owner abroad"] if route in cases.IN_EVERY_SERVER else []
    await scene.check(attempt, allowed, by_id=by_id, leaving_out=leaving_out)


async def test_every_autocomplete(scene):
    """Anyone may ask, and nobody but Alice, in this server, is offered anything of hers."""
    offered = {role: [] for role in scene.people}
    for name, command in COMMANDS.items():
        for option in (parameter.display_name for parameter in command.parameters if parameter.autocomplete):
            for role, person in scene.people.items():
                for typed in ("", "4") if name == "assign" else ("", "can"):
                    offered[role] += await person.suggestions(name, option, typed)
    for hers in (SECRET, UNSEEN):
        assert [role for role, labels in offered.items() if any(hers in label for label in labels)] == ["owner"]
    assert all(offered.values())
