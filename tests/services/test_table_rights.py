"""Cards, challenges, offers and notices stay in their own campaign, and with their own player."""

from dataclasses import replace

import pytest

from bot.creation.actions import Begin
from bot.formats.importing import Imported
from bot.rules.play.checks import PLAIN
from bot.services import (
    board,
    by_hand,
    contests,
    correcting,
    drafting,
    group_rolls,
    imports,
    inbox,
    party,
    privacy,
    requests,
    rolls,
    shelf,
)
from bot.services.contests import Stakes
from bot.services.context import Context, Ref
from bot.storage.boards import Board
from tests.services.people import MAIN, SERVER, SIDE
from tests.support import d100, refused, sheet

MESSAGE = (MAIN.id, 1)


@pytest.fixture
async def ada(alice):
    return await alice.enrols()


@pytest.fixture
async def card_id(keeper, ada):
    return (await keeper.does(requests.request, "Listen", None, PLAIN, "")).posted.id


@pytest.fixture
async def challenge_id(alice, bob, ada):
    await bob.enrols("Bert")
    return (await bob.does(contests.challenge, Stakes("Listen", "Listen", PLAIN, PLAIN, None), alice.id)).id


async def end_day(keeper):
    ref, _ = await keeper.does(group_rolls.propose_downtime, "days_ended")
    await keeper.does(group_rolls.run_downtime, "days_ended", ref)


async def test_a_card_is_closed_to_other_campaigns(rival, stranger, card_id):
    for outsider in (rival, stranger):
        with refused("card-closed"):
            await outsider.does(requests.look_at, card_id, None)
        for service in (requests.close, requests.roll_for_the_rest):
            with refused("card-closed"):
                await outsider.does(service, card_id, MESSAGE)


async def test_a_card_is_rolled_once_and_only_by_those_asked(alice, bob, card_id):
    await alice.does(requests.answer, card_id, MESSAGE)
    with refused("already-rolled"):
        await alice.does(requests.answer, card_id, MESSAGE)
    await bob.enrols("Bert")
    with refused("not-asked"):
        await bob.does(requests.answer, card_id, MESSAGE)


async def test_a_card_offers_nobody_anothers_roll(alice, bob, dice, card_id):
    dice.load(*d100(45))
    await alice.does(requests.answer, card_id, MESSAGE)
    await bob.enrols("Bert")
    with refused("roll-first"):
        await bob.does(requests.own_offers, card_id)


async def test_a_card_lets_go_of_a_sheet_that_has_left(alice, bob, keeper, rival, card_id):
    await alice.at(SIDE).does(shelf.bring, "Ada Marsh")
    with refused("all-rolled"):
        await keeper.does(requests.roll_for_the_rest, card_id, MESSAGE)
    await rival.does(requests.request, "Occult", None, PLAIN, "")
    assert (await alice.at(SIDE).does(rolls.check, "Listen", PLAIN)).entry.request_id is None
    with refused("card-closed"):
        await alice.at(SIDE).does(requests.own_offers, card_id)


async def test_a_days_end_closes_only_its_own_cards_and_challenges(alice, rival, card_id, challenge_id):
    await rival.enrols()
    await end_day(rival)
    assert not (await alice.does(requests.look_at, card_id, None)).posted.closed
    assert await alice.does(contests.accept, challenge_id)


async def test_another_campaigns_keeper_cannot_call_off_a_challenge(rival, challenge_id):
    with refused("moment-passed"):
        await rival.does(contests.decline, challenge_id)


async def test_the_challenger_may_call_it_off_but_not_accept_it(alice, bob, challenge_id):
    with refused("not-yours"):
        await bob.does(contests.accept, challenge_id)
    await bob.does(contests.decline, challenge_id)
    with refused("moment-passed"):
        await alice.does(contests.accept, challenge_id)


async def test_a_challenge_does_not_follow_a_sheet_that_has_left(alice, bob, challenge_id):
    await bob.at(SIDE).does(shelf.bring, "Bert")
    with refused("moment-passed"):
        await alice.does(contests.accept, challenge_id)


async def test_a_roll_is_pushed_once_and_only_under_its_own_campaigns_rules(alice, dice, ada):
    dice.load(*d100(45))
    failed = await alice.does(rolls.check, "Listen", PLAIN)
    with refused("moment-passed"):
        await alice.at(SIDE).does(rolls.push, failed.entry.id)
    await alice.does(rolls.push, failed.entry.id)
    with refused("moment-passed"):
        await alice.does(rolls.push, failed.entry.id)


async def test_a_replacement_is_made_only_where_the_loss_was(alice, keeper, ada):
    await keeper.does(correcting.correct, alice.id, "dead", "yes")
    with refused("no-replacement-needed"):
        await alice.at(SIDE).does(rolls.replace_by_hand, ada.id)


async def test_an_overdraft_is_confirmed_only_in_the_sheets_campaign(alice, ada):
    with refused("sheet-changed"):
        await alice.at(SIDE).does(by_hand.overdraw_magic, Ref(ada.id, ada.revision), 13)


async def test_a_conversion_does_not_follow_a_sheet_that_has_left(alice):
    old = sheet()
    _, question_id = await alice.does(imports.enrol, Imported(old, "casefile", (), replace(old, luck=99)))
    await alice.at(SIDE).does(shelf.bring, "Ada Marsh")
    with refused("converted-too-late"):
        await alice.does(imports.convert, question_id)


async def test_only_a_keeper_previews_or_places_the_board(alice):
    with refused("keeper-only"):
        await alice.does(board.preview)
    with refused("keeper-only"):
        await alice.does(board.adopt, Board(SERVER, *MESSAGE, numbers=True))


async def test_a_campaign_shows_only_its_own_people(alice, bob, rival, ada):
    await bob.does(drafting.begin, Begin("Bert"))
    snapshot, _ = await rival.does(board.preview)
    assert (snapshot.ready, snapshot.drafting) == ([], [])
    assert (await rival.does(party.overview)).members == []
    assert await rival.does(Context.fellows, rival.id) == []
    assert await rival.does(Context.seat, bob.id) is None
    with refused("player-has-no-investigator"):
        await rival.does(Context.subject, alice.id)


async def test_players_get_a_roster_and_no_sheets(bob, ada):
    assert isinstance(await bob.does(party.overview), party.Roster)


async def test_a_notice_reaches_only_its_reader(alice, bob, keeper, rival):
    await keeper.rules(approval=True)
    await alice.enrols()
    await alice.does(inbox.report_unshown, "hp")

    async def codes(person):
        return [notice.code for _, notice in await person.does(inbox.waiting)]

    assert await codes(alice) == ["not-shown"]
    assert await codes(keeper) == ["sheets-to-review"]
    for outsider in (bob, rival, alice.at(SIDE)):
        assert await codes(outsider) == []


async def test_reading_a_notice_leaves_the_same_one_for_others(alice, bob):
    for person in (alice, bob, alice.at(SIDE)):
        await person.enrols()
        await person.does(inbox.report_unshown, "hp")
    await alice.does(inbox.discard, await alice.does(inbox.waiting))
    for other in (bob, alice.at(SIDE)):
        assert await other.does(inbox.waiting)


async def test_a_download_holds_nothing_of_anyone_else(alice, bob, ada):
    await alice.does(drafting.begin, Begin("Her draft"))
    his = await bob.does(privacy.gather)
    assert not any(his[part] for part in ("known_as", "channels", "keeper_of", "drafts", "notices", "investigators"))


async def test_a_history_holds_nothing_of_another_sheet(alice, bob, ada):
    bert = await bob.enrols("Bert")
    await alice.loses_luck()
    entries = (await bob.does(by_hand.recent_history, None)).entries
    assert {entry.investigator_id for entry in entries} == {bert.id}
    [downloaded] = (await bob.does(privacy.gather))["investigators"]
    assert len(list(downloaded["history"])) == len(entries)


async def test_a_closed_card_takes_no_more_rolls(alice, keeper, card_id):
    await keeper.does(requests.close, card_id, MESSAGE)
    with refused("card-closed"):
        await alice.does(requests.answer, card_id, MESSAGE)


async def test_nobody_opposes_themselves(alice, ada):
    with refused("opposing-yourself"):
        await alice.does(contests.challenge, Stakes("Listen", "Listen", PLAIN, PLAIN, None), alice.id)


@pytest.mark.parametrize(("condition", "offer"), [("dying", rolls.cling_to_life), ("dead", rolls.replace_at_random)])
async def test_an_offer_is_taken_once(alice, keeper, ada, condition, offer):
    await keeper.rules(approval=True)  # so that a replacement leaves the lost one in place
    afflicted = await keeper.does(correcting.correct, alice.id, condition, "yes")
    await alice.does(offer, afflicted.entry.id)
    with refused("moment-passed"):
        await alice.does(offer, afflicted.entry.id)
