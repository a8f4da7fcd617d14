"""A stored row that this release does not fully understand is refused, and never saved over."""

import pytest

from bot.storage import schema
from bot.storage.health import read_only
from tests.loopback.verdicts import accepted, is_refusal_for


def contents(host):
    with read_only(host.database) as db:
        return list(db.iterdump())


def with_omen(table, column, path, where="true"):
    return f"UPDATE {table} SET {column} = json_set({column}, '{path}.omen', 1) WHERE {where}"


def wound(ada, keeper):
    return ada.slash("hp", change="-1")


def answer(ada, keeper):
    return ada.slash("assign", dex=70)


def undo(ada, keeper):
    return ada.slash("undo")


def undo_as_keeper(ada, keeper):
    return keeper.slash("undo", player=ada)


def undo_rules(ada, keeper):
    return keeper.slash("undo")


def set_rules(ada, keeper):
    return keeper.slash("keeper rules", skill_cap=70)


def review(ada, keeper):
    return keeper.slash("keeper review", player=ada)


SPOILED = {
    "a sheet's format": ("UPDATE investigators SET format = format + 1", wound),
    "a sheet": (with_omen("investigators", "sheet", "$"), wound),
    "a part of a sheet": (with_omen("investigators", "sheet", "$.money"), wound),
    "a draft": (with_omen("seats", "state", "$"), answer),
    "a draft's answers": (with_omen("seats", "state", "$.answers"), answer),
    "a draft's dice": (with_omen("seats", "state", "$.dice"), answer),
    "a draft's undo record": (with_omen("changes", "other", "$", "kind = 'draft'"), undo),
    "house rules": (with_omen("campaigns", "rules", "$"), set_rules),
    "the undo record of house rules": (with_omen("changes", "other", "$", "kind = 'rules'"), undo_rules),
    "an event": (with_omen("history", "events", "$[0][1]"), undo_as_keeper),
    "a kind of event": ("UPDATE history SET events = json_set(events, '$[0][0]', 'Omen')", undo_as_keeper),
    "an undo record": ("UPDATE history SET patch = json_set(patch, '$[0][0]', 'omen')", undo_as_keeper),
}


async def refuses_untouched(host, spoil, interaction):
    host.execute(spoil)
    before = contents(host)
    reply = await (await interaction).finished()
    return is_refusal_for(reply, "unreadable") and contents(host) == before


@pytest.mark.parametrize("what", SPOILED)
async def test_an_unknown_key_or_format_is_refused(host, ada, what):
    spoil, act = SPOILED[what]
    child = await host.start()
    await accepted(host.keeper.slash("keeper rules", skill_cap=80))
    await accepted(ada.slash("investigator new", method="quick-fire"))
    await accepted(ada.slash("assign", str=80))

    assert await refuses_untouched(host, spoil, act(ada, host.keeper))
    await child.logs("It was left as it is")


async def test_an_unknown_key_in_an_origin_is_refused(host, ada):
    await host.start()

    assert await refuses_untouched(host, with_omen("origins", "origin", "$"), review(ada, host.keeper))


async def test_rules_that_cannot_be_read_cause_no_other_error(host, ada):
    child = await host.start()
    host.execute(with_omen("campaigns", "rules", "$"))

    assert (await ada.autocomplete("roll check", "skill", "lis")).choices == []
    unknown_topic = await ada.slash("help", topic="zzzz")  # a refusal is followed by a look for notices
    assert await child.stop() == 0

    assert unknown_topic.follow_ups == []
    assert "Traceback" not in child.output


def python_migration(host, last_line):
    file = host.folder / "next.py"
    file.write_text(
        "def migrate(db):\n"
        "    db.execute('CREATE TABLE omens (text TEXT)')\n"
        "    db.execute('UPDATE investigators SET name = upper(name)')\n"
        f"    {last_line}\n"
    )
    return f"add_migration({str(file)!r})"


async def test_a_migration_may_be_python(host, ada):
    await host.start(python_migration(host, "pass"))

    assert host.query("PRAGMA user_version") == [len(schema.MIGRATIONS) + 1]
    assert host.query("SELECT name FROM investigators WHERE user_id = ?", ada.id) == [host.sheet(ada).name.upper()]


async def test_a_python_migration_that_fails_leaves_everything_as_it_was(host, ada):
    before = contents(host)

    assert "KeyError" in await host.refusal(preludes=[python_migration(host, "{}['omen']")])

    assert contents(host) == before
    assert host.query("PRAGMA user_version") == [len(schema.MIGRATIONS)]
    assert host.copies() == []  # or a host that restarts the bot would fill its disk with them
