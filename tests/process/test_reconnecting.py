"""A gateway that keeps failing neither ends the process nor uses up the day's logins."""

from bot.reconnecting import LOGINS
from tests.loopback.verdicts import accepted
from tests.loopback.waiting import until
from tests.process.host import DAY

PAUSELESS = ("skip_discords_pauses()", "retry_at_once()")
DISCORDS_DAILY_LOGINS = 1000


async def test_the_bot_outlasts_a_gateway_that_refuses_connections_and_hangs_up_on_others(host, ada):
    gateway = host.discord.gateway
    child = await host.start(*PAUSELESS)
    gateway.failures.extend(["refuse", "hang up", "hang up", "refuse", "hang up"])

    gateway.drop()
    await child.reaches(gateway.connected.is_set)

    assert not gateway.failures
    assert gateway.sessions == 2
    await accepted(ada.slash("sheet"))


async def test_logins_are_rationed_when_every_session_is_ended(host, ada):
    gateway = host.discord.gateway
    child = await host.start(*PAUSELESS)
    gateway.ends_every_session = True

    await gateway.end_session()
    await child.logs("The next login is in")

    assert gateway.sessions == 1 + LOGINS.at_once
    assert gateway.sessions + DAY / LOGINS.interval < DISCORDS_DAILY_LOGINS
    assert await child.stop() == 0
    assert "Traceback" not in child.output


async def test_resumes_slow_down_when_every_connection_is_dropped(host, ada):
    gateway = host.discord.gateway
    child = await host.start(*PAUSELESS)

    while "The next attempt to resume is in" not in child.output:
        assert gateway.resumes < 100
        gateway.drop()
        await until(gateway.connected.is_set)

    assert gateway.sessions == 1
    await accepted(ada.slash("sheet"))
