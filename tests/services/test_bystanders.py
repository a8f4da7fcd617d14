"""What is done at one table leaves every row of the others as it was, and shows nothing of them."""

import pytest

from bot.creation.actions import Begin
from bot.rules.play.checks import PLAIN
from bot.services import board, campaign_admin, contests, drafting, handover, inbox, privacy, requests, shelf
from bot.services.contests import Stakes
from bot.services.context import Context, Place
from bot.storage import changes, retention
from bot.storage.boards import Board
from bot.storage.questions import Handover
from tests.services.people import ABROAD, MAIN, OTHER_SERVER, SERVER, SIDE, SPARE

THIRD = Place(14)
TABLES_WITH = """SELECT t.name FROM sqlite_schema t JOIN pragma_table_info(t.name) c
    WHERE t.type = 'table' AND c.name = ?"""


async def rows_where(backend, **wanted):
    """From every table that has one of these columns."""

    async def job(db):
        return {
            (table, column): await db.rows(f"SELECT * FROM {table} WHERE {column} = ?", value)
            for column, value in wanted.items()
            for table in await db.column(TABLES_WITH, column)
        }

    return await backend.database.read(job)


async def here(context):
    return context


async def play(player, keeper):
    """Leaves one of everything that a campaign can hold."""
    campaign = (await keeper.does(here)).campaign
    await player.enrols()
    await player.loses_luck()
    await keeper.loses_luck(player)
    await player.does(drafting.begin, Begin("First"))
    await player.does(drafting.answer, Begin("Second"))
    await player.does(inbox.report_unshown, "hp")
    await keeper.does(requests.request, "Listen", None, PLAIN, "")
    await keeper.does(contests.challenge, Stakes("50", "Listen", PLAIN, PLAIN, None), player.id)
    await keeper.does(board.adopt, Board(campaign.id, keeper.caller.place.id, 1, numbers=False))


async def take_along(manager, wanted):
    asked = await manager.does(handover.propose, wanted)
    return await manager.does(handover.confirm, asked.question_id, take_along=True)


async def test_a_handover_leaves_other_campaigns_alone(backend, alice, bob, keeper, manager, rival):
    for player in (alice, bob):
        await play(player, keeper)
    await play(alice.at(SIDE), rival)
    before = await rows_where(backend, campaign_id=SERVER)
    handed = await take_along(manager.at(SIDE), Handover("new", *SIDE, "Third", rival.id, "rival"))
    assert handed.taken_along == ["alice"]
    assert await rows_where(backend, campaign_id=SERVER) == before
    assert await alice.at(SIDE).does(Context.active)


async def test_a_handover_leaves_other_players_alone(backend, alice, bob, keeper, manager, rival):
    await play(bob, keeper)
    await play(bob.at(SIDE), rival)
    await play(alice.at(SPARE), keeper)
    before = await rows_where(backend, user_id=bob.id, actor_id=bob.id, reader_id=bob.id)
    await take_along(manager, Handover("bind", *SPARE, "Side"))
    assert await rows_where(backend, user_id=bob.id, actor_id=bob.id, reader_id=bob.id) == before
    assert await alice.at(SPARE).does(Context.active)


async def test_ending_a_campaign_leaves_the_others_alone(backend, alice, bob, keeper, manager, rival):
    await play(alice, keeper)
    third = (await manager.at(SIDE).does(handover.propose, Handover("new", *THIRD, "Third", bob.id, "bob"))).taker
    await play(alice.at(SIDE), rival)
    before = [await rows_where(backend, campaign_id=other) for other in (SERVER, third.id)]
    await rival.does(campaign_admin.end, "Side")
    assert [await rows_where(backend, campaign_id=other) for other in (SERVER, third.id)] == before


async def test_drawing_a_board_leaves_the_others_alone(backend, alice, keeper, stranger):
    await play(alice, keeper)
    await play(alice.at(ABROAD), stranger)
    before = await rows_where(backend, campaign_id=SERVER)
    _, drawn = await stranger.does(board.preview)
    await backend.database.write(lambda db: board.settle(db, drawn, "digest", "", 0))
    assert await rows_where(backend, campaign_id=SERVER) == before


async def test_an_erasure_leaves_other_people_alone(backend, alice, bob, keeper, rival):
    await play(alice, keeper)
    await play(bob.at(SIDE), rival)

    async def theirs():
        return await rows_where(backend, user_id=bob.id, reader_id=bob.id, actor_id=rival.id, issued_by=rival.id)

    before = await theirs()
    erased = await backend.write(alice.caller, privacy.erase)
    assert await theirs() == before
    assert len(erased.effects.cards) == 1


async def test_a_purge_leaves_other_servers_alone(backend, alice, keeper, stranger):
    await play(alice, keeper)
    await play(alice.at(ABROAD), stranger)
    before = await rows_where(backend, campaign_id=SERVER)

    async def purge(db):
        await retention.mark_removed(db, OTHER_SERVER, 0)
        [absence] = await retention.absences(db)
        while await retention.purge_some(db, absence):
            pass

    await backend.database.write(purge)
    assert not any((await rows_where(backend, campaign_id=OTHER_SERVER)).values())
    assert await rows_where(backend, campaign_id=SERVER) == before


@pytest.mark.parametrize("place", [SIDE, ABROAD], ids=["side", "abroad"])
async def test_a_player_arrives_at_a_new_table_with_nothing(alice, bob, keeper, place):
    await play(alice, keeper)
    await keeper.rules(approval=True)
    await alice.enrols()
    await bob.at(place).enrols()
    found = (await alice.at(place).does(here)).situation
    assert not any([found.seat_row, found.active_row, found.known_as, found.plays_here])
    assert not any([found.has_board, found.has_open_requests, found.own_notices, found.keepers_notices])


async def test_a_newcomer_has_nothing_of_the_others(alice, bob, keeper):
    await play(alice, keeper)
    found = (await bob.does(here)).situation
    assert not any([found.seat_row, found.active_row, found.known_as, found.plays_here, found.own_notices])
    assert await keeper.does(Context.seat, bob.id) is None


async def test_a_shelf_holds_only_its_players_sheets_in_this_server(alice, bob):
    await alice.enrols()
    for other in (bob, alice.at(ABROAD)):
        listed = await other.does(shelf.listing)
        assert listed.here + listed.elsewhere == []


async def test_a_lone_keeper_is_one_whatever_other_campaigns_have(bob, manager, rival):
    await manager.does(handover.propose, Handover("new", *MAIN, "Third", bob.id, "bob"))
    assert await rival.does(privacy.campaigns_left_unkept) == ["Side"]


async def test_another_servers_campaigns_do_not_put_a_thread_in_doubt(alice):
    await alice.at(ABROAD).enrols()
    in_a_thread = alice.at(ABROAD).caller._replace(place=Place(22), category_is_known=False)
    assert (await alice.backend.read(in_a_thread, here)).result.campaign.id == OTHER_SERVER


async def test_a_place_leads_to_no_campaign_of_another_server(alice):
    astray = alice.at(ABROAD).caller._replace(place=SIDE)
    assert (await alice.backend.read(astray, here)).result.campaign.id == OTHER_SERVER


async def test_a_player_is_new_to_a_channel_that_has_changed_campaigns(alice, manager):
    await alice.enrols()
    asked = await manager.does(handover.propose, Handover("bind", *MAIN, "Side"))
    await manager.does(handover.confirm, asked.question_id, take_along=False)
    assert not (await alice.does(here)).situation.plays_here


async def changed_and_then_brought(player, name, source, destination):
    await player.at(source).enrols(name)
    change_id = await player.at(source).loses_luck()
    await player.at(destination).does(shelf.bring, name)
    return change_id


async def test_a_handover_moves_only_changes_made_here_to_sheets_that_it_moves(backend, alice, bob, manager):
    await manager.does(handover.propose, Handover("new", *THIRD, "Third", bob.id, "bob"))
    change_ids = [
        await changed_and_then_brought(bob, "Gone ahead", MAIN, SIDE),
        await changed_and_then_brought(alice, "Gone elsewhere", SPARE, THIRD),
        await changed_and_then_brought(alice, "Come from elsewhere", THIRD, SPARE),
    ]

    async def steps(db):
        return [await changes.get(db, change_id) for change_id in change_ids]

    before = await backend.database.read(steps)
    await take_along(manager, Handover("bind", *SPARE, "Side"))
    assert await backend.database.read(steps) == before
