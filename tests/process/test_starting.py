"""What is refused at start, in one plain line, and where the database goes."""

import asyncio
import contextlib
import shutil
import sqlite3
import ssl
import subprocess

import pytest

from bot.chat.core.problems import throwaway_warning
from tests.loopback.members import Member
from tests.loopback.payloads import TOKEN
from tests.loopback.verdicts import accepted


def execute(path, statement):
    with contextlib.closing(sqlite3.connect(path)) as db:
        db.executescript(statement)


def from_a_newer_version(path):
    execute(path, "PRAGMA user_version = 999")


def with_a_page_overwritten(path):
    with path.open("r+b") as file:
        file.seek(path.stat().st_size - 4096)
        file.write(b"\xff" * 4096)


def cut_short(path):
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])


def of_another_program(path):
    path.unlink()
    execute(path, "CREATE TABLE recipes (name TEXT)")


def no_database_at_all(path):
    path.write_text('{"characters": []}' * 20)


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (from_a_newer_version, "newer"),
        (with_a_page_overwritten, "damaged"),
        (cut_short, "damaged"),
        (of_another_program, "not a Casefile database"),
        (no_database_at_all, "damaged"),
    ],
)
async def test_an_unusable_database_is_refused_untouched_before_logging_in(host, players, spoil, reason):
    spoil(host.database)
    before = host.database.read_bytes()

    assert reason in await host.refusal()
    assert host.database.read_bytes() == before
    assert host.discord.logins == 0


async def test_a_second_process_is_refused_and_the_first_carries_on(host, ada):
    await host.start()

    assert "already running" in await host.refusal()
    assert host.discord.logins == 1
    await accepted(ada.slash("hp", change="-1"))


VARIABLES = {
    "no token": ({"DISCORD_TOKEN": None}, "No bot token"),
    "a token with a line break": ({"DISCORD_TOKEN": f"{TOKEN}\nmore"}, "characters"),
    "a token that Discord rejects": ({"DISCORD_TOKEN": f"{TOKEN}.revoked"}, "rejected"),
    "the token in the wrong variable": ({"CASEFILE_ACTIONS_PER_MINUTE": TOKEN}, "CASEFILE_ACTIONS_PER_MINUTE"),
    "a missing config file": ({"CASEFILE_CONFIG": "nowhere.toml"}, "nowhere.toml"),
    "missing house data": ({"CASEFILE_HOUSE_DATA": "nowhere.toml"}, "nowhere.toml"),
    "a folder for a database": ({"CASEFILE_DATABASE": "."}, "is a folder"),
    "a misspelt variable": ({"CASEFILE_DATABSE": "x.db"}, "CASEFILE_DATABSE. The nearest is CASEFILE_DATABASE"),
    "a variable in lower case": ({"casefile_shards": "2"}, "The nearest is CASEFILE_SHARDS"),
    "a variable with a word too many": ({"CASEFILE_DATABASE_NAME": "x.db"}, "The nearest is CASEFILE_DATABASE"),
    "the token under our prefix": ({"CASEFILE_TOKEN": TOKEN}, "The nearest is DISCORD_TOKEN"),
    "a database in nobody's home": ({"CASEFILE_DATABASE": "~no-such-user/x.db"}, "home folder"),
    "a config file in nobody's home": ({"CASEFILE_CONFIG": "~no-such-user/x.toml"}, "home folder"),
}


@pytest.mark.parametrize(("variables", "reason"), VARIABLES.values(), ids=VARIABLES)
async def test_a_bad_variable_is_explained(host, variables, reason):
    assert reason in await host.refusal(**variables)


async def test_check_refuses_a_misspelt_variable_too(host):
    assert "CASEFILE_DATABSE" in await host.refusal("check", CASEFILE_DATABSE="x.db")


async def test_variables_that_a_platform_sets_for_a_service_named_casefile_are_let_through(host):
    kubernetes = ["SERVICE_HOST", "SERVICE_PORT", "SERVICE_PORT_HTTP", "PORT", "PORT_80_TCP_ADDR", "METRICS_PORT"]
    docker_links = ["NAME", "1_NAME", "ENV_LANG", "PORT_80_TCP"]
    variables = {f"CASEFILE_{name}": "set" for name in kubernetes + docker_links}

    assert "Settings: fine" in await host.run("check", **variables)


FILES = {
    "an unquoted token": (f"token = {TOKEN}", "cannot be read"),
    "a misspelt setting": (f'tokne = "{TOKEN}"', "no setting called tokne"),
    "two mistakes": ('shards = 0\nlog_level = "loud"', "CASEFILE_LOG_LEVEL"),
}


@pytest.mark.parametrize(("text", "reason"), FILES.values(), ids=FILES)
async def test_a_bad_config_file_is_explained(host, text, reason):
    (host.folder / "config.toml").write_text(text)

    assert reason in await host.refusal()


async def test_a_config_file_in_utf_16_is_explained(host):
    (host.folder / "config.toml").write_text(f'token = "{TOKEN}"', encoding="utf-16")

    assert "is not UTF-8" in await host.refusal()


async def test_a_named_folder_that_is_missing_is_not_created(host):
    assert "mounted" in await host.refusal(CASEFILE_DATABASE=host.folder / "volume" / "casefile.db")
    assert not (host.folder / "volume").exists()


async def test_the_default_database_does_not_depend_on_the_working_folder(host):
    ada, folders = Member(host.discord), [host.folder / "here", host.folder / "there"]
    for folder in folders:
        folder.mkdir()
    first = await host.start(cwd=folders[0], CASEFILE_DATABASE=None)
    await accepted(ada.slash("investigator random", name="Ada Marsh"))
    await first.stop()

    await host.start(cwd=folders[1], CASEFILE_DATABASE=None)

    assert "Ada Marsh" in (await accepted(ada.slash("sheet"))).text
    assert [list(folder.iterdir()) for folder in folders] == [[], []]


def mounting(host, kind):
    """The prelude for a container with the database's folder mounted from this kind of file system, if any."""
    mounts = host.folder / "mounts"
    mounts.write_text("overlay / overlay rw 0 0\n" + (f"/dev/sdb {host.folder} {kind} rw 0 0\n" if kind else ""))
    return f"read_mounts_from({str(mounts)!r})"


@pytest.mark.parametrize("kind", [None, "tmpfs"])
async def test_a_dyno_without_a_lasting_disk_is_refused_with_the_fix(host, kind):
    assert "dokku storage:mount" in await host.refusal(preludes=[mounting(host, kind)], DYNO="worker.1")
    assert not host.database.exists()


async def test_a_dyno_with_a_volume_starts(host, ada):
    await host.start(mounting(host, "ext4"), DYNO="worker.1")

    assert (await accepted(ada.slash("sheet"))).message["content"] == ""


@pytest.mark.parametrize("volume", [None, "/data"], ids=["no volume", "the database is outside it"])
async def test_railway_without_a_volume_is_refused_with_the_fix(host, volume):
    assert "Attach a volume" in await host.refusal(RAILWAY_PROJECT_ID="1", RAILWAY_VOLUME_MOUNT_PATH=volume)
    assert not host.database.exists()


async def test_on_railway_the_database_goes_on_the_volume(host):
    await host.start(RAILWAY_PROJECT_ID="1", RAILWAY_VOLUME_MOUNT_PATH=host.folder, CASEFILE_DATABASE=None)
    ada = Member(host.discord)
    await accepted(ada.slash("investigator random", name="Ada Marsh"))

    assert host.sheet(ada).name == "Ada Marsh"


async def test_the_throwaway_override_starts_anyway_and_warns_players(host, ada):
    await host.start(mounting(host, None), DYNO="worker.1", CASEFILE_THROWAWAY="true")

    sheet = await accepted(ada.slash("sheet", private=True))
    assert sheet.message["content"].startswith(throwaway_warning())
    assert (await accepted(ada.click(sheet, "sheet.tab:gear"))).message["content"].startswith(throwaway_warning())


async def test_the_log_goes_to_stdout(host):
    errors = host.folder / "stderr"
    child = await host.start(f"write_stderr_to({str(errors)!r})")
    await child.stop()

    assert "Invite link" in child.output
    assert errors.read_text() == ""


@pytest.mark.parametrize("command", [[], ["check"]], ids=["start", "check"])
async def test_an_old_sqlite_is_refused(host, command):
    said = await host.refusal(*command, preludes=["report_sqlite_version(3, 34, 1)"])

    assert "needs SQLite 3.35 or later, and this Python has 3.34.1" in said
    assert not host.database.exists()


@pytest.fixture
def self_signed(tmp_path):
    if not shutil.which("openssl"):
        pytest.skip("openssl makes the certificate")
    make = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=loopback -keyout key.pem -out certificate.pem"
    subprocess.run(make.split(), cwd=tmp_path, check=True, capture_output=True)
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    context.load_cert_chain(tmp_path / "certificate.pem", tmp_path / "key.pem")
    return context


async def test_a_certificate_that_cannot_be_verified_is_not_blamed_on_the_connection(host, self_signed):
    async with await asyncio.get_running_loop().create_server(asyncio.Protocol, "127.0.0.1", 0, ssl=self_signed) as tls:
        _, port = tls.sockets[0].getsockname()

        assert "certificate could not be verified" in await host.refusal(preludes=[f"log_in_over_tls({port})"])
