"""What a player is told matches what happened, when an interaction is late, the disk is slow or a reply is lost."""

import asyncio

import pytest
from discord import InteractionResponseType as Response

from bot.chat.core import handling
from tests.benchmarks.data import HISTORY
from tests.loopback.interactions import is_private, text_of
from tests.loopback.verdicts import accepted, is_refusal_for
from tests.loopback.waiting import until

DISCORDS_DEADLINE = 3  # seconds
DEFERRALS = (Response.deferred_channel_message, Response.deferred_message_update)
UNSHOWN = "never showed its reply"


async def shown(interaction, text):
    [message] = await until(lambda: interaction.showing(text))
    return message


async def replay(host, *interactions):
    """They are sent while the connection is down, so they arrive when the bot resumes."""
    host.discord.gateway.drop()
    for interaction in interactions:
        await interaction.send()
    await until(lambda: all(interaction.attempts for interaction in interactions))


@pytest.mark.parametrize("days_wrong", [0, -400, 400])
async def test_after_a_reconnect_only_what_can_still_be_answered_is_applied(host, ada, days_wrong):
    child = await host.start(host.set_day(days_wrong), "retry_at_once()")
    on_time = await accepted(ada.slash("gear add", item="A candle"))
    stale, fresh = ada.slash("gear add", item="A crowbar"), ada.slash("gear add", item="A lantern")
    stale_tap = ada.click(on_time, "change.undo")
    stale.expired = stale_tap.expired = True

    await replay(host, stale, stale_tap, fresh)
    await shown(fresh, "A lantern")
    await child.logs("was skipped", times=2)

    assert host.sheet(ada).possessions[-2:] == ("A candle", "A lantern")
    assert host.history_length(ada) == HISTORY + 2
    assert host.query("SELECT count(*) FROM notices") == [0]
    assert (await ada.slash("investigator edit")).form  # so the bot has stopped deferring everything


async def test_a_replayed_reply_is_seen_by_the_same_people(host, ada):
    await host.start("retry_at_once()")
    public, private = ada.slash("sheet"), ada.slash("sheet", private=True)
    form = ada.slash("investigator edit")

    await replay(host, public, private, form)

    name = host.sheet(ada).name
    assert not is_private(await shown(public, name))
    assert is_private(await shown(private, name))
    assert is_refusal_for(await form.finished(), "form-too-late")


async def test_one_that_much_newer_ones_have_overtaken_is_skipped(host, ada):
    child = await host.start()
    stale = ada.slash("hp", change="-1")
    stale.payload["id"] = str(int(stale.payload["id"]) - (10_000 << 22))  # ten seconds earlier
    stale.expired = True
    await accepted(ada.slash("sheet"))

    await stale.send()
    await child.logs("was skipped")

    assert host.history_length(ada) == HISTORY


async def test_a_change_whose_reply_is_lost_leaves_a_notice_that_is_read_once(host, ada):
    await host.start()
    lost = ada.slash("hp", change="-1")
    lost.expired = True

    await lost.send()
    await until(lambda: host.query("SELECT reader_id FROM notices") == [ada.id])

    notice = await shown(await accepted(ada.slash("sheet")), UNSHOWN)
    assert is_private(notice)
    assert "/hp" in text_of(notice)
    await until(lambda: host.query("SELECT count(*) FROM notices") == [0])


async def test_a_lost_reply_that_changed_nothing_leaves_no_notice(host, ada):
    child = await host.start()
    lost = [ada.slash("sheet"), ada.slash("hp", change="nonsense")]
    for interaction in lost:
        interaction.expired = True
        await interaction.send()
    await child.logs("could not be delivered", times=len(lost))

    await accepted(ada.slash("gear add", item="A lantern"))  # writes are made in order

    assert host.query("SELECT count(*) FROM notices") == [0]


async def test_whatever_waits_for_a_slow_disk_is_deferred_and_then_seen_by_the_same_people(host, players):
    ada, bea, cal, dot, eve, fay = players
    slow, keeper = host.folder / "slow", host.keeper
    await host.start(f"hold_commits_while({str(slow)!r})")
    card = await accepted(keeper.slash("keeper request", skill="Listen"))
    packed = await accepted(cal.slash("gear add", item="A crowbar"))
    guide = await accepted(dot.slash("investigator new"))
    naming = await eve.slash("investigator edit")
    newcomer = await accepted(fay.click(await accepted(fay.slash("investigator new", name="Fay")), "guide.rest"))
    await until(lambda: host.query("SELECT count(message_id) FROM requests") == [1])

    slow.touch()
    waiting = await asyncio.gather(
        public_command := ada.slash("roll check", skill="Locksmith"),
        private_command := keeper.slash("backstory", part="trait", text="Sleepwalks", player=ada),
        refused_command := ada.slash("hp", change="nonsense"),
        tap_on_a_card := bea.click(card, "card.roll"),
        refused_tap := ada.click(card, "card.close"),
        cal.click(packed, "change.undo"),
        tap_on_a_private_panel := dot.click(guide, "guide.rest"),
        tap_that_posts := fay.click(newcomer, "guide.finish"),
        form := eve.submit(naming, name="Eve Marsh"),
    )
    assert [interaction.name for interaction in waiting if interaction.response not in DEFERRALS] == []
    assert handling.PATIENCE <= DISCORDS_DEADLINE - 1
    await accepted(ada.slash("sheet"))  # a read does not wait
    slow.unlink()

    assert not is_private(await shown(public_command, "Locksmith"))
    assert is_private(await shown(private_command, "Sleepwalks"))
    assert is_private(await shown(refused_command, "nonsense"))
    assert is_private(await shown(refused_tap, "Only a Keeper"))
    assert await shown(form, "Eve Marsh")
    await until(lambda: card.text.count("🟢") + card.text.count("🔴") == 1)
    assert tap_on_a_card.follow_ups == []
    await until(lambda: guide.controls("guide.finish"))
    assert all(map(is_private, tap_on_a_private_panel.follow_ups))
    await until(lambda: tap_that_posts.follow_ups)
    assert not is_private(tap_that_posts.follow_ups[0])
    assert "A crowbar" not in host.sheet(cal).possessions


async def test_a_form_that_waits_for_a_slow_disk_is_answered_as_it_would_have_been(host, ada):
    slow = host.folder / "slow"
    await host.start(f"hold_commits_while({str(slow)!r})")
    prompt = await accepted(ada.submit(await ada.slash("investigator edit"), name="Ada Marsh"))
    details = await ada.slash("investigator edit")
    naming = await ada.choose(await accepted(ada.slash("backstory")), "story.open")
    part = naming.form["components"][-1]["component"]["custom_id"]

    slow.touch()
    from_a_command, from_a_panel = await asyncio.gather(
        ada.submit(details, name="Ada Gilman"), ada.submit(naming, **{part: "A dreadful secret"})
    )
    assert (from_a_command.response, from_a_panel.response) == DEFERRALS
    slow.unlink()

    assert is_private(await shown(from_a_command, "Ada Gilman")) == is_private(prompt.message)
    assert is_private(await shown(from_a_panel, "A dreadful secret"))


async def test_an_error_after_the_change_was_written_does_not_claim_that_nothing_was_saved(host, ada):
    failing = host.folder / "failing"
    await host.start(f"fail_to_sync_while({str(failing)!r})")

    failing.touch()
    reply = await (await ada.slash("gear add", item="A lantern")).finished()
    failing.unlink()

    assert is_refusal_for(reply, "maybe-saved")
    await accepted(ada.slash("gear add", item="A rope"))
    assert host.sheet(ada).possessions[-2:] == ("A lantern", "A rope")
