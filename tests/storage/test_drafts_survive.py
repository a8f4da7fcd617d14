"""Any run of actions, undos and restarts leaves a legal draft with the same dice."""

import sqlite3
from contextlib import closing, suppress

from hypothesis import given, settings
from hypothesis import strategies as st

from bot.chat.embeds.guide import panel
from bot.creation import actions
from bot.creation.storytelling import Retelling
from bot.creation.suggestions.engine import FinishTheRest, SpendTheRest, proposal
from bot.formats.game_data import built_in_catalog
from bot.rules.characteristics import STATS
from bot.rules.refusal import RefusalError
from bot.services import drafting
from bot.services.table import Caller, Place, Table
from bot.storage import campaigns, schema
from tests.creation.referee import check_legal
from tests.support import ARRAY, INTERESTS, SKILLS, seeded

CATALOG = built_in_catalog()
CALLER = Caller(user_id=1, server_id=2, place=Place(3), now=0)
SOME = st.sampled_from
SKILL = SOME(["Listen", "Library Use", "Dodge", "CR", "Own Language", "French", "Brawl", "Computer Use", "Mythos"])
ACTIONS = st.one_of(
    st.builds(
        actions.Begin,
        st.none() | st.just("Ada"),
        SOME([None, "quick-fire", "point-buy", "rolled"]),
        SOME([None, "1920s", "modern"]),
        SOME([None, "usual", "points", "quick-fire"]),
    ),
    st.builds(
        actions.Assign, st.just(ARRAY) | st.dictionaries(SOME(STATS), SOME([20, 40, 50, 60, 70, 80, 85]), min_size=1)
    ),
    st.builds(actions.SetAge, st.integers(14, 91), SOME([{}, {}, {"STR": 5}, {"CON": 39, "DEX": 41}])),
    st.builds(actions.ChooseOccupation, SOME(["Librarian", "Hacker", "Drifter", "Gangster Boss"]), st.booleans()),
    st.builds(
        actions.SetSkills,
        st.just(SKILLS) | st.builds("{} {}".format, SKILL, SOME([9, 30, 40, 60, 70, 99])),
        SOME(["", "", "Dodge +10"]),
    ),
    st.builds(actions.SetInterests, st.just(INTERESTS) | st.lists(SKILL, min_size=1, max_size=4)),
    st.builds(actions.TellBackstory, SOME([Retelling(), Retelling({"trait": "Hums."})])),
    SOME([FinishTheRest(), SpendTheRest(), actions.StartOver(), "undo", "restart", "delete"]),
)


def restarted(db):
    """A new connection that knows only what was stored."""
    fresh = sqlite3.connect(":memory:", isolation_level=None)
    with closing(db):
        db.backup(fresh)
    return fresh


@settings(max_examples=120)
@given(steps=st.lists(ACTIONS, min_size=8, max_size=30), seed=st.integers(0, 1000))
def test_any_sequence(steps, seed):
    db, roll = sqlite3.connect(":memory:", isolation_level=None), seeded(seed)
    for migration in schema.MIGRATIONS:
        db.executescript(migration.read_text())
    campaigns.add(db, campaigns.Campaign(2, 2))
    guide = drafting.begin(Table(db, CALLER, CATALOG, roll), actions.Begin())
    dice, earlier = guide.draft.dice, []
    for step in steps:
        db = restarted(db) if step == "restart" else db
        table, before = Table(db, CALLER, CATALOG, roll), guide
        with suppress(RefusalError):
            if step == "undo":
                guide = drafting.back(table)
                assert guide.draft.answers == earlier.pop()
            elif step == "delete":
                drafting.discard(table, guide.ref)
                guide, earlier = drafting.begin(table, actions.Begin()), []
            elif step != "restart":
                guide = drafting.answer(table, step, guide.ref)
                earlier += [before.draft.answers] if guide.ref != before.ref else []
        stored = drafting.show(table)
        assert (stored.draft, stored.ref, stored.draft.dice) == (guide.draft, guide.ref, dice)
        assert stored.ref.revision >= before.ref.revision
        assert len(panel(guide).embed) <= 6000
        draft = stored.draft
        if draft.next_step is None:
            check_legal(draft)
        elif draft.next_step != "backstory":
            assert draft.next_step in proposal(draft, draft.next_step).progress.done
    db.close()
