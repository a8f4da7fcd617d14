import json
import re
import tomllib
from pathlib import Path
from string import Formatter

import pytest

import bot
from bot.chat.core.sentences import fill
from bot.formats.importing import MAX_FILE_BYTES
from bot.rules.refusal import RefusalError
from tests.formats.samples import casefile, changed, dholes_house, export, read

PACKAGE = Path(bot.__file__).parent
WORDING = tomllib.loads((PACKAGE / "chat/core/sentences/files.toml").read_text(encoding="utf-8"))


def placeholders(entry):
    sentence = entry if isinstance(entry, str) else entry["many"]
    return {name for _, name, _, _ in Formatter().parse(sentence) if name}


def refusal_of(document):
    with pytest.raises(RefusalError) as raised:
        read(document)
    assert placeholders(WORDING["refusals"][raised.value.code]) == raised.value.facts.keys()
    return raised.value


FILES = {
    "empty": (b"", "file-empty"),
    "only a byte-order mark": (b"\xef\xbb\xbf\r\n", "file-empty"),
    "cut off": (json.dumps(casefile()).encode()[:200], "file-broken"),
    "prose": (b"Dear Keeper,", "file-foreign"),
    "a list": (b"[1, 2]", "file-foreign"),
    "another program's": (b'{"name": "Ada", "Investigator": 3}', "file-foreign"),
    "a picture": (b"\x89PNG\r\n\x1a\n\xff", "file-not-unicode"),
    "oversized": (b" " * (MAX_FILE_BYTES + 1), "file-too-big"),
    "deep": (b"[" * 100_000, "file-too-tangled"),
    "wide": (b"[" + b"[]," * 200_000 + b"[]]", "file-too-tangled"),
    "an endless number": (b'{"age": ' + b"9" * 5000 + b"}", "file-huge-number"),
    "from the future": (casefile(version=2), "file-too-new"),
}


@pytest.mark.parametrize(("document", "code"), FILES.values(), ids=FILES)
def test_an_unreadable_file(document, code):
    assert refusal_of(document).code == code


VALUES = [
    ("name", " ", "file-field-missing"),
    ("name", "x" * 81, "file-text-too-long"),
    ("name", ["Ada"], "file-not-text"),
    ("age", 0, "file-bad-number"),
    ("age", True, "file-bad-number"),
    ("age", 41.5, "file-bad-number"),
    ("era", "Roman", "file-bad-choice"),
    ("portrait", "file:///ada.png", "file-bad-link"),
    ("characteristics", 50, "file-not-a-section"),
    ("characteristics.STR", None, "file-field-missing"),
    ("characteristics.STR", 1000, "file-bad-number"),
    ("characteristics.STR", float("nan"), "file-bad-number"),
    ("current.sanity", -1, "file-bad-number"),
    ("skills.Listen", "lots", "file-bad-number"),
    ("skills", {f"Skill {number}": 1 for number in range(250)}, "file-too-many"),
    ("possessions", ["A coin"] * 201, "file-too-many"),
    ("money.cash", -5, "file-bad-money"),
    ("money.cash", float("inf"), "file-bad-money"),
    ("backstory.trait", "x" * 4001, "file-text-too-long"),
]


@pytest.mark.parametrize(("path", "value", "code"), VALUES, ids=[f"{path} {code}" for path, _, code in VALUES])
def test_an_impossible_value_is_refused_by_name(path, value, code):
    refusal = refusal_of(changed(casefile(), path, value))
    assert (refusal.code, refusal.facts["field"]) == (code, path)


@pytest.mark.parametrize(
    ("path", "field"),
    [
        ("Characteristics.HitPts", "Characteristics.HitPts"),
        ("Skills.Skill.0.value", "Skills.Art/Craft (Photography)"),
        ("Weapons.weapon.1.malf", "Weapons.weapon[2].malf"),
    ],
)
def test_a_field_is_named_as_the_dholes_house_names_it(path, field):
    assert refusal_of(changed(dholes_house(), path, "5000")).facts["field"] == field


def paths_in(value, above=""):
    members = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    for key, member in members:
        yield f"{above}{key}"
        yield from paths_in(member, f"{above}{key}.")


def full_casefile():
    written = json.loads(export(read(dholes_house()).sheet, "json").data)
    return written | {"skills": {"Law": 40}, "trained": ["Law"], "ticks": ["Law"], "backstory_rows": {"injuries": 2}}


ODDITIES = [None, True, -1, 10**400, 1e308, float("nan"), "", "\ud800", "²", "x" * 5000, [[]], [None, {}], {"a": [1]}]


@pytest.mark.parametrize("sample", [full_casefile, dholes_house])
@pytest.mark.parametrize("oddity", ODDITIES, ids=range(len(ODDITIES)))
def test_any_value_anywhere_gives_a_worded_refusal_or_a_sound_sheet(sample, oddity):
    written = json.dumps(sample())
    for path in paths_in(json.loads(written).get("Investigator") or json.loads(written)):
        try:
            imported = read(changed(json.loads(written), path, oddity))
        except RefusalError as refusal:
            worded = [(WORDING["refusals"][refusal.code], refusal.facts)]
        else:
            worded = [(WORDING["notes"][note.code], note.facts) for note in imported.notes]
            assert read(export(imported.sheet, "json").data).sheet == imported.sheet, path
        for sentence, facts in worded:
            assert placeholders(sentence) == facts.keys(), path
            assert len(fill(sentence if isinstance(sentence, str) else sentence["many"], facts).encode()) < 1000, path


def test_every_code_has_a_sentence_and_every_sentence_a_code():
    source = "".join(path.read_text(encoding="utf-8") for path in (PACKAGE / "formats").rglob("*.py"))
    assert set(re.findall(r'"((?:file|note)-[a-z-]+)"', source)) == {*WORDING["refusals"], *WORDING["notes"]}
