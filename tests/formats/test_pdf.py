import subprocess
import sys
from dataclasses import replace
from io import BytesIO
from pathlib import Path

import pytest
from pypdf import PdfReader

import bot
from bot.formats import pdf
from bot.formats.game_data import built_in_catalog
from bot.rules.backstory import PARTS, Passage
from bot.rules.prompts import Known
from bot.rules.refusal import RefusalError
from tests.formats.samples import casefile, dholes_house, export, party_pdf, read

ADA = read(casefile()).sheet


def pages_of(file):
    return PdfReader(BytesIO(file.data)).pages


def words_of(pages):
    return " ".join(" ".join(page.extract_text() for page in pages).split())


def test_a_usual_sheet_is_two_pages_that_fit_a4_and_letter(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    story = built_in_catalog().backstory.roll_missing({}, Known(app=45), lambda sides: 1)
    front, back = pages_of(export(replace(read(dholes_house()).sheet, backstory=story), "pdf"))
    assert front.mediabox.width <= 595.3
    assert front.mediabox.height <= 792
    for expected in ("Ελένη Βλάχου", "STR Strength 70 35 14", "Spot Hidden 25 12 5", "9 of 12", "Whip 5"):
        assert expected in words_of([front])
    for expected in (
        "Unarmed",
        "1D3+DB",
        "Fowling piece",
        "Press card",
        "$12.75",
        "You are generous: you tip too much",
    ):
        assert expected in words_of([back])


def test_the_longest_sheet_loses_nothing_and_stays_on_the_paper():
    skills = {f"Lore (volume{number}z of the Very Long and Unwise Treatise)": 999 for number in range(200)}
    skills["Z" + "W" * 59] = 1
    sheet = replace(
        ADA,
        name="W" * 80,
        birthplace="W" * 80,
        characteristics=dict.fromkeys(ADA.characteristics, 999),
        skills=ADA.skills | skills,
        trained=frozenset(skills),
        weapons=built_in_catalog().weapons,
        possessions=tuple(f"item{number}z " + "x" * 180 for number in range(200)),
        backstory={part: Passage("on and on " * 390 + f"\n{part}-ends") for part in PARTS},
    )
    pages = pages_of(export(sheet, "pdf"))
    printed = words_of(pages)
    marks = [*(f"volume{n}z" for n in range(200)), *(f"item{n}z" for n in range(200)), *(f"{p}-ends" for p in PARTS)]
    assert [mark for mark in [*marks, "AK-47"] if mark not in printed] == []
    starts = []
    for page in pages:
        page.extract_text(visitor_text=lambda text, _, at, *__: text.strip() and starts.append(at[4:]))
    assert all(30 < x < 560 and 25 < y < 760 for x, y in starts)


def test_every_script_prints_and_markup_stays_text():
    written = ["Nguyễn Żółć", "Ричард", "山田はなこ", "王小明", "김민준", '<img src="x"/> &amp; (a\\b)']
    sheet = replace(ADA, possessions=tuple(written), portrait="https://example.com/ada.png")
    pages = pages_of(export(sheet, "pdf"))
    assert [text for text in written if text not in words_of(pages)] == []
    assert not any(page.images or page.annotations for page in pages)


def test_each_of_the_party_starts_on_a_new_leaf():
    talkative = replace(ADA, name="Silas Voss", backstory={"trait": Passage("line\n" * 50 + "end")})
    reader = PdfReader(BytesIO(party_pdf([talkative, ADA]).data))
    starts = [(mark.title, reader.get_destination_page_number(mark)) for mark in reader.outline]
    assert starts == [("Silas Voss", 0), ("Ada Marsh", 4)]
    assert len(reader.pages) == 6


def test_an_empty_party_is_refused():
    with pytest.raises(RefusalError, match="file-no-sheets"):
        party_pdf([])


def test_a_slow_drawing_is_stopped(monkeypatch):
    monkeypatch.setattr(pdf, "TIMEOUT_SECONDS", 0)
    with pytest.raises(RefusalError, match="file-pdf-too-slow"):
        export(ADA, "pdf")


def test_the_child_is_not_given_the_token(monkeypatch):
    given = {}

    def run(command, *, env, **_):
        given.update(env)
        return subprocess.CompletedProcess(command, 0, b"%PDF")

    monkeypatch.setenv("DISCORD_TOKEN", "not-a-real-token")
    monkeypatch.setattr(subprocess, "run", run)
    assert export(ADA, "pdf").data == b"%PDF"
    assert "PYTHONPATH" in given
    assert "not-a-real-token" not in given.values()


def test_the_bot_never_imports_reportlab():
    script = (
        "import sys; from tests.formats.samples import export; from tests.formats.samples import casefile, read;"
        "print(export(read(casefile()).sheet, 'pdf').data[:4], 'reportlab' in sys.modules)"
    )
    output = subprocess.check_output([sys.executable, "-c", script], cwd=Path(bot.__file__).parents[1], text=True)
    assert output.strip() == "b'%PDF' False"
