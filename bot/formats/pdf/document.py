"""Puts the pages of one or more sheets together."""

from collections.abc import Sequence
from io import BytesIO

from reportlab.pdfgen.canvas import Canvas

from bot.formats import labels
from bot.formats.pdf import back, front, skills
from bot.formats.pdf.pages import PAGE_SIZE, Pages
from bot.rules.investigator import Investigator


def draw(sheets: Sequence[Investigator]) -> bytes:
    file = BytesIO()
    canvas = Canvas(file, pagesize=PAGE_SIZE, pageCompression=1)
    canvas.setTitle(sheets[0].name if len(sheets) == 1 else labels.PARTY)
    canvas.setAuthor(labels.MAKER)
    canvas.setCreator(labels.MAKER)
    canvas.setSubject(labels.TITLE)
    for position, sheet in enumerate(sheets, 1):
        canvas.bookmarkPage(str(position))
        canvas.addOutlineEntry(sheet.name, str(position))
        pages = Pages(canvas, sheet.name)
        _draw_sheet(pages, sheet)
        if pages.number % 2 and position < len(sheets):  # printed on both sides, no leaf holds two players' secrets
            pages.turn()
            back.notes(pages)
        canvas.showPage()
    canvas.save()
    return file.getvalue()


def _draw_sheet(pages: Pages, sheet: Investigator) -> None:
    front.identity(pages, sheet)
    front.characteristics(pages, sheet)
    front.condition(pages, sheet)
    skills.skills(pages, sheet)
    if pages.number == 1:
        pages.turn()
    back.combat(pages, sheet)
    back.backstory(pages, sheet)
    back.gear(pages, sheet)
    back.notes(pages)
