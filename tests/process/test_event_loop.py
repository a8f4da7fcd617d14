"""A slow page read must hold up only the job that asked for it."""

from tests.loopback.verdicts import accepted
from tests.loopback.waiting import until


async def test_no_sql_runs_on_the_event_loop(host):
    ada, removed = host.seat_players(2, party=1)
    host.discord.gateway.servers.remove(removed.server_id)
    child = await host.start(
        "report_where_sql_runs()", host.set_day(0), "skip_discords_pauses()", "keep_house_constantly()"
    )

    await accepted(ada.slash("sheet"))
    await accepted(ada.autocomplete("roll check", "skill", "lis"))
    await accepted(host.keeper.slash("keeper board"))
    await accepted(ada.click(await accepted(host.keeper.slash("keeper request", skill="Listen")), "card.roll"))
    await accepted(ada.click(await accepted(ada.slash("privacy")), "privacy.download"))
    await accepted(ada.click(await accepted(ada.click(await ada.slash("privacy"), "privacy.ask")), "privacy.erase"))
    await until(lambda: host.query("SELECT id FROM servers WHERE removed_at"))
    host.set_day(31)
    await child.logs("Purged")
    await child.stop()

    assert "SQL elsewhere: DELETE" in child.output
    assert "SQL on the event loop" not in child.output
