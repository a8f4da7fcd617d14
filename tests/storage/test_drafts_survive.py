"""Any run of actions, undos and restarts leaves a legal draft with the same dice."""

import asyncio
import tempfile
from contextlib import suppress
from pathlib import Path

from hypothesis import given, settings
from hypothesis import strategies as st

from bot.chat.creation.panel import panel
from bot.creation import actions
from bot.creation.skill_actions import SetInterests, SetSkills
from bot.creation.storytelling import Retelling
from bot.creation.suggestions.engine import FinishTheRest, SpendTheRest, proposal
from bot.formats.game_data import built_in_catalog
from bot.rules.characteristics import STATS
from bot.rules.refusal import RefusalError
from bot.services import drafting
from bot.services.backend import Backend
from bot.services.context import Caller, Place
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
    st.builds(actions.SetAge, st.integers(14, 91), SOME([None, {}, {"STR": 5}, {"CON": 39, "DEX": 41}])),
    st.builds(actions.ChooseOccupation, SOME(["Librarian", "Hacker", "Drifter", "Gangster Boss"]), st.booleans()),
    st.builds(
        SetSkills,
        st.just(SKILLS) | st.builds("{} {}".format, SKILL, SOME([9, 30, 40, 60, 70, 99])),
        SOME(["", "", "Dodge +10"]),
    ),
    st.builds(SetInterests, st.just(INTERESTS) | st.lists(SKILL, min_size=1, max_size=4)),
    st.builds(actions.TellBackstory, SOME([Retelling(), Retelling({"trait": "Hums."})])),
    SOME([FinishTheRest(), SpendTheRest(), actions.StartOver(), "undo", "undo", "restart", "delete"]),
)


@settings(max_examples=120)
@given(steps=st.lists(ACTIONS, min_size=8, max_size=30), seed=st.integers(0, 1000))
def test_any_sequence(steps, seed):
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(play(steps, Backend(Path(folder) / "casefile.db", CATALOG, seeded(seed))))


async def play(steps, backend):
    async def do(service, *arguments):
        return (await backend.write(CALLER, lambda table: service(table, *arguments))).result

    await backend.database.open()
    try:
        guide = await do(drafting.begin, actions.Begin())
        dice, earlier = guide.draft.dice, []
        for step in steps:
            before = guide
            with suppress(RefusalError):
                if step == "restart":
                    await backend.database.close()
                    backend = Backend(backend.database.path, CATALOG, backend.roll)
                    await backend.database.open()
                elif step == "undo":
                    guide = await do(drafting.back)
                    assert guide.draft.answers == earlier.pop()
                elif step == "delete":
                    await do(drafting.discard, guide.ref)
                    guide, earlier = await do(drafting.begin, actions.Begin()), []
                else:
                    guide = await do(drafting.answer, step, guide.ref)
                    earlier += [before.draft.answers] if guide.ref != before.ref else []
            stored = await do(drafting.show)
            assert (stored.draft, stored.ref, stored.draft.dice) == (guide.draft, guide.ref, dice)
            assert stored.ref.revision >= before.ref.revision
            assert len(panel(guide).embed) <= 6000
            check_next_step(stored.draft)
    finally:
        await backend.database.close()


def check_next_step(draft):
    if draft.next_step is None:
        check_legal(draft)
    elif draft.next_step != "backstory":
        assert draft.next_step in proposal(draft, draft.next_step).progress.done
