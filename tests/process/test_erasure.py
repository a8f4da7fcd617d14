"""Once someone erases their data, nothing on the host's disk leads back to them, and nothing brings it back."""

import io
import shutil
import zipfile
from dataclasses import replace

import orjson
import pytest

from bot.storage import backups, erasures
from bot.storage.health import read_only
from tests.benchmarks import data
from tests.loopback import payloads
from tests.loopback.interactions import is_private
from tests.loopback.members import Member
from tests.loopback.verdicts import accepted
from tests.loopback.waiting import until

NICK, INVESTIGATOR, SECRET = "Zephyrine", "Quillon Vexmoor", "xylophone-secret"


@pytest.fixture
def leaver(host):
    return Member(host.discord, nick=NICK)


def traces(host, member):
    """Byte for byte, so that free pages and the write-ahead log count too."""
    files = [*host.folder.glob("casefile.db"), *host.folder.glob("casefile.db-wal"), *host.copies("erasures")]
    on_disk = b"".join(file.read_bytes() for file in files)
    sought = [member.id.to_bytes(8), *(text.encode() for text in (str(member.id), NICK, INVESTIGATOR, SECRET))]
    return [trace for trace in sought if trace in on_disk]


async def asked_to_erase(member):
    return await accepted(member.click(await accepted(member.slash("privacy")), "privacy.ask"))


async def erase(member):
    erasing = await member.click(await asked_to_erase(member), "privacy.erase")
    await until(lambda: erasing.showing("is erased"))


async def play(member):
    await accepted(member.slash("investigator random", name=INVESTIGATOR))
    await accepted(member.slash("gear add", item=SECRET))


async def test_nothing_of_a_player_stays(host, ada, leaver):
    await host.start()
    keeper = host.keeper
    await play(leaver)
    exported = await accepted(leaver.slash("investigator export"))
    await accepted(keeper.slash("keeper rules", era="modern"))
    await accepted(leaver.slash("investigator import", file=exported.file))  # the Keeper is told that it is off-era
    await accepted(leaver.slash("roll opposed", skill="Listen", against="Stealth", opponent=ada))
    await accepted(ada.slash("roll opposed", skill="Listen", against="Stealth", opponent=leaver))
    await accepted(leaver.slash("investigator new", name=INVESTIGATOR))
    await accepted(leaver.slash("assign", str=80))
    await accepted(leaver.slash("investigator new", name=SECRET))  # asks what to do with the draft
    assert host.query("SELECT count(*) FROM questions") == [1]
    assert host.query("SELECT count(*) FROM notices WHERE reader_id = 0 AND about = ?", leaver.id) == [1]
    assert traces(host, leaver)

    await erase(leaver)

    assert traces(host, leaver) == []
    assert host.sheet(ada)


async def test_nothing_of_a_keeper_stays(host, players, leaver):
    ada, bea, *_ = players
    keeper = replace(leaver, is_keeper=True)
    await host.start()
    await accepted(keeper.slash("keeper appoint", member=keeper))
    await accepted(keeper.slash("keeper rules", approval=True))
    await accepted(bea.slash("investigator random"))
    await accepted(keeper.click(await accepted(keeper.slash("keeper review")), "review.approve"))
    await accepted(keeper.slash("hp", change="-1", player=ada))
    await accepted(keeper.slash("undo", player=ada))
    await accepted(keeper.slash("keeper edit", player=ada, field="Listen", value="61"))
    await accepted(keeper.slash("keeper secret", skill="Listen"))
    await accepted(keeper.slash("roll opposed", skill="50", against="Listen", opponent=ada))
    card = await accepted(keeper.slash("keeper request", skill="Spot Hidden"))
    await accepted(keeper.click(card, "card.rest"))
    await accepted(keeper.click(await accepted(keeper.slash("keeper end-day")), "downtime.run"))
    before = host.sheet(ada)

    await erase(replace(keeper, nick=f"{NICK} renamed"))

    assert traces(host, keeper) == []
    assert host.sheet(ada) == before
    await accepted(ada.slash("investigator history"))


async def test_a_question_that_names_them_as_a_new_keeper_goes_too(host, ada, leaver):
    await host.start()
    asked = await accepted(host.keeper.slash("keeper campaign new", name="Masks", keeper=leaver))
    assert asked.controls("campaign.hand")

    await erase(leaver)

    assert traces(host, leaver) == []


async def test_a_lost_reply_to_the_erasure_stores_nothing_about_them(host, ada, leaver):
    child = await host.start()
    await play(leaver)
    erasing = leaver.click(await asked_to_erase(leaver), "privacy.erase")
    erasing.expired = True

    await erasing.send()
    await child.logs("could not be delivered")
    await accepted(ada.slash("gear add", item="A lantern"))  # writes are made in order

    assert traces(host, leaver) == []


async def test_a_draft_that_cannot_be_read_can_still_be_erased(host, leaver):
    await host.start()
    await accepted(leaver.slash("investigator new", name=INVESTIGATOR))
    host.execute("PRAGMA secure_delete = ON; UPDATE seats SET state = json_set(state, '$.omen', 1)")

    await erase(leaver)

    assert traces(host, leaver) == []


async def test_a_scrub_that_a_reader_blocks_is_tried_again(host, leaver):
    child = await host.start("retry_scrubs_at_once()")
    await play(leaver)

    with read_only(host.database) as backup:
        backup.execute("BEGIN")
        backup.execute("SELECT * FROM investigators").fetchall()
        await erase(leaver)
        await child.logs("it will be tried again")
    await child.logs("is empty now")

    assert traces(host, leaver) == []


async def test_scraps_in_unused_parts_of_the_file_go_at_the_next_housekeeping(host, ada, leaver):
    await host.start("keep_house_constantly()")
    await play(leaver)
    # SQLite leaves a scrap by itself about once in a hundred erasures, so this plants one.
    host.execute(f"""PRAGMA secure_delete = OFF; CREATE TABLE scraps (text); INSERT INTO scraps VALUES ('{SECRET}');
        DELETE FROM scraps WHERE rowid = 1""")

    await erase(leaver)

    await until(lambda: not traces(host, leaver))
    await accepted(ada.slash("gear add", item="A lantern"))
    assert host.query("PRAGMA integrity_check") == ["ok"]


async def restore(host, copy):
    await host.run("restore", copy)


async def copy_by_hand(host, copy):
    shutil.copy(copy, host.database)


@pytest.mark.parametrize("put_back", [restore, copy_by_hand])
async def test_an_older_copy_does_not_bring_them_back(host, ada, leaver, put_back):
    child, copy = await host.start(), host.folder / "copy.db"
    await play(leaver)
    await host.run("backup", copy)
    await erase(leaver)
    await child.stop()

    await put_back(host, copy)
    await host.start()

    assert traces(host, leaver) == []
    assert host.sheet(ada)


async def test_an_older_copy_does_not_bring_back_one_who_was_only_named(host, ada, leaver):
    child, copy = await host.start(), host.folder / "copy.db"
    await accepted(host.keeper.slash("keeper campaign new", name="Masks", keeper=leaver))
    await host.run("backup", copy)
    await erase(leaver)
    await child.stop()

    await restore(host, copy)
    await host.start()

    assert traces(host, leaver) == []


async def test_what_they_make_afterwards_survives_restarts_and_restores(host, leaver):
    child, copy = await host.start(), host.folder / "copy.db"
    await play(leaver)
    await erase(leaver)
    await accepted(leaver.slash("investigator random", name="Second Life"))
    await host.run("backup", copy)
    await child.stop()

    await restore(host, copy)
    await host.start()

    assert "Second Life" in (await accepted(leaver.slash("sheet"))).text


async def test_an_erasure_that_could_not_be_put_on_file_is_filed_without_a_restart(host, leaver):
    in_the_way = backups.folder_for(host.database) / "erasures"
    child = await host.start("keep_house_constantly()")
    await play(leaver)
    in_the_way.mkdir(parents=True)
    await erase(leaver)
    await child.logs("Could not check the record of erasures")

    in_the_way.rmdir()

    assert len(await until(lambda: erasures.on_file(host.database))) == 1


async def test_a_lone_keeper_is_warned(host):
    await host.start()
    keeper = host.keeper.in_channel(1)
    await accepted(keeper.slash("keeper campaign new", name="Masks", place=payloads.channel(keeper.server_id, 1)))

    assert "only appointed Keeper of: Masks" in (await asked_to_erase(keeper)).text
    await accepted(keeper.slash("keeper appoint", member=Member(host.discord)))
    assert "only appointed Keeper" not in (await asked_to_erase(keeper)).text


@pytest.mark.parametrize(("limit", "in_pieces"), [(200_000, False), (5_000, True)])
async def test_a_history_past_the_upload_limit_can_be_downloaded(host, ada, limit, in_pieces):
    data.lengthen_history(host.database, 1, 5000)
    await host.start()
    download = ada.click(await accepted(ada.slash("privacy")), "privacy.download")
    download.payload["attachment_size_limit"] = limit

    def messages():
        return [download.message, *download.follow_ups]

    def pieces():
        return [host.discord.files[message["attachments"][0]["id"]] for message in messages()]

    await accepted(download)
    await until(lambda: zipfile.is_zipfile(io.BytesIO(b"".join(pieces()))))

    assert (len(pieces()) > 1) == in_pieces
    assert max(map(len, pieces())) <= limit
    assert all(map(is_private, messages()))
    everything = orjson.loads(zipfile.ZipFile(io.BytesIO(b"".join(pieces()))).read("casefile-data.json"))
    assert len(everything["investigators"][0]["history"]) == host.history_length(ada)
