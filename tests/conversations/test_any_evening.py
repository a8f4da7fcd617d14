"""Two players and a Keeper act at random. Whatever they do, four promises hold after every step."""

import re
from random import Random

import pytest

from bot.formats.labels import PARTS
from tests.conversations import whims
from tests.conversations.stored import query, rolls_on_card, stored

STEPS = 150
NAMES_EVERYTHING = ("Started over", "is deleted")
BACKSTORY = (PARTS["trait"], PARTS["phobias"])
LEAVES_THE_PARTY = (
    "shelf",
    "retires",
    "Now retired",
    "leaves",
    "is deleted",
    "Now waiting",
    "they came from",
    "came along",
    "Made again",
)


class Evening:
    def __init__(self, world, seed):
        self.world, self.rng = world, Random(seed)
        self.players = [world.alice, world.bob]
        self.replies = []  # with whom each was for
        self.cards = {}
        self.round_trips = 0

    async def step(self):
        before = stored(self.world)
        person, answer = await self._act()
        if answer.form:
            answer = await person.submits(answer, **self._typed_into(answer))
        self.replies.append((person, answer))
        said = "\n".join([answer.text, *(text for text, _ in answer.followups)])
        after = stored(self.world)
        assert not answer.refused or after.sheets == before.sheets, said
        self._nothing_vanished_unnamed(before, after, said)
        self._nobody_left_unasked(before, after, said)
        self._cards_agree(after)
        if before != after and self.rng.random() < 0.5:
            await self._undo_then_redo(person, answer, before, after)

    async def _act(self):
        rng, world = self.rng, self.world
        if rng.random() < 0.02:
            await world.restart()
        if rng.random() < 0.4 and (tapped := await self._tap_something()):
            return tapped
        player, other = rng.sample(self.players, 2)
        person = world.keeper if rng.random() < 0.3 else player
        command, options = whims.of_a_keeper(rng, player) if person is world.keeper else whims.of_a_player(rng, other)
        answer = await person.types(command, **options)
        if command == "keeper request" and not answer.refused:
            self.cards[int(answer.control("card.roll")["custom_id"].split(":")[1])] = answer
        return person, answer

    async def _tap_something(self):
        """Mostly on a recent reply, and sometimes on any at all."""
        recent = self.replies[-4:] if self.rng.random() < 0.7 else self.replies
        tappable = [(person, answer) for person, answer in recent if answer.labels]
        if not tappable:
            return None
        person, answer = self.rng.choice(tappable)
        if not answer.private:
            person = self.rng.choice([person, *self.players])
        return person, await person.taps(answer, self.rng.choice(answer.labels))

    def _typed_into(self, form):
        blanks = {"note": "No.", "values": "STR 50"}
        return {key: text for key, text in blanks.items() if form.prefilled.get(key) == ""}

    def _nothing_vanished_unnamed(self, before, after, said):
        if any(phrase in said for phrase in NAMES_EVERYTHING):
            return
        is_finished = after.drafts.keys() < before.drafts.keys()  # the split and any skill at its base are absorbed
        was_withdrawn = after.sheets.keys() < before.sheets.keys()
        for _, thing in before.given - after.given:
            is_backstory = thing in whims.WORDS and any(part.lower() in said.lower() for part in BACKSTORY)
            is_absorbed = is_finished and thing not in whims.WORDS + whims.NAMES
            is_derived = thing in self._trained(before) - self._answered(before) and (
                was_withdrawn or "Taken back" in said
            )
            assert thing in said or is_backstory or is_absorbed or is_derived or re.search(r"and \d+ more", said), (
                thing,
                said,
            )

    def _trained(self, state):
        return {skill for *_, sheet in state.sheets.values() for skill in sheet["trained"]}

    def _answered(self, state):
        return {skill for _, answers in state.drafts.values() for skill in answers["skills"]}

    def _nobody_left_unasked(self, before, after, said):
        still_there = {(number, campaign) for number, campaign, _ in after.party}
        for number, campaign, name in before.party:
            if (number, campaign) not in still_there:
                assert any(phrase in said for phrase in LEAVES_THE_PARTY), said
                assert name in said or "came along" in said, said
        players = [(campaign, after.sheets[number][0]) for number, campaign, _ in after.party]
        assert len(players) == len(set(players))

    def _cards_agree(self, state):
        for request_id, card in self.cards.items():
            [(campaign, closed)] = query(
                self.world, "SELECT campaign_id, closed FROM requests WHERE id = ?", request_id
            )
            if closed:
                assert "Roll" not in card.labels
                continue
            rolls = rolls_on_card(self.world, request_id)
            answers, _, waiting = card.text.partition("Waiting for ")
            assert answers.count("🟢") + answers.count("🔴") == len(rolls), card.text
            for number, check in rolls.items():
                assert state.sheets[number][3]["name"] in answers
                assert f"{check['roll']} vs {check['value']}" in answers
            asked = {
                number
                for (number,) in query(self.world, "SELECT investigator_id FROM asked WHERE request_id = ?", request_id)
            }
            expected = [
                name
                for number, where, name in state.party
                if where == campaign and number in asked - rolls.keys() and not _is_lost(state.sheets[number][3])
            ]
            assert sorted(re.findall("|".join(whims.NAMES), waiting)) == sorted(
                name for name in expected if name in whims.NAMES
            ), card.text
            assert ("Roll" in card.labels) == bool(expected)

    async def _undo_then_redo(self, person, answer, before, after):
        is_draft = (
            "Back" in answer.labels and before.drafts.keys() == after.drafts.keys() and "Took back" not in answer.text
        )
        if not (is_draft or "Undo" in answer.labels) or before.sheets.keys() > after.sheets.keys():
            return
        if is_draft and before.drafts == after.drafts:
            return
        undone = await person.taps(answer, "Back" if is_draft else "Undo")
        if undone.refused and ("Ask the Keeper" in undone.text or answer.text.startswith("Opposed roll")):
            person = self.world.keeper
            undone = await person.taps(answer, "Undo")
        assert not undone.refused, undone.text
        state = stored(self.world)
        if before.rules == after.rules:
            assert {number: state.sheets[number] for number in before.sheets} == before.sheets
            assert state.drafts == before.drafts or before.drafts.keys() != after.drafts.keys()
        self._cards_agree(state)
        redone = await person.taps(undone, "Redo")
        assert not redone.refused, redone.text
        assert stored(self.world) == after
        self.round_trips += 1


def _is_lost(sheet):
    return bool(sheet["conditions"] & {"dead", "permanent insanity"})


@pytest.mark.parametrize("seed", range(12))
async def test_any_evening(world, seed):
    await world.alice.makes_ada()
    await world.bob.does("investigator random", name="Tom Reed")
    evening = Evening(world, seed)
    for _ in range(STEPS):
        await evening.step()
    assert evening.round_trips
