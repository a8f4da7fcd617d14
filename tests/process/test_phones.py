"""Two things that Discord's phone clients are reported to get wrong."""

import re

from tests.loopback.members import Member
from tests.loopback.verdicts import accepted
from tests.loopback.waiting import until

MENTION = re.compile(r"</[a-z -]+:\d+>")


async def test_no_form_reuses_an_id_and_each_can_be_submitted(host, ada):
    await host.start()
    first, second = await ada.slash("investigator edit"), await ada.slash("investigator edit")

    assert first.form["custom_id"] != second.form["custom_id"]
    await accepted(ada.submit(first, name="Ada Marsh"))
    assert host.sheet(ada).name == "Ada Marsh"


async def test_a_form_that_an_earlier_release_opened_with_no_nonce_still_submits(host, ada):
    await host.start()
    opened = await ada.slash("investigator edit")
    opened.form["custom_id"] = "shelf.details:1"

    await accepted(ada.submit(opened, name="Ada Marsh"))

    assert host.sheet(ada).name == "Ada Marsh"


async def test_commands_are_mentioned_above_an_embed_and_never_inside_it(host, ada):
    await host.start()
    await accepted(host.keeper.slash("backstory", part="trait", text="Wary", player=ada))
    sheet = await accepted(ada.slash("sheet"))
    [notice] = await until(lambda: sheet.follow_ups)
    newcomer = Member(host.discord)
    guide = await accepted(newcomer.slash("investigator new"))
    as_sent = dict(guide.message)
    await accepted(newcomer.click(guide, "guide.rest"))

    assert MENTION.search(notice["content"])
    for message in (notice, sheet.message, as_sent, guide.message):
        assert message["embeds"]
        assert not MENTION.search(str(message["embeds"]))
