"""Puts the pages of one or more sheets together."""

from collections.abc import Sequence
from io import BytesIO

from reportlab.pdfgen.canvas import Canvas

from bot.formats.pdf import back, front, skills
from bot.formats.pdf.pages import MAKER, PAGE_SIZE, Pages
from bot.formats.sheet_view import SheetView
from bot.locales import _


def draw(views: Sequence[SheetView]) -> bytes:
    file = BytesIO()
    canvas = Canvas(file, pagesize=PAGE_SIZE, pageCompression=1)
    canvas.setTitle(views[0].sheet.name if len(views) == 1 else _("The party"))
    canvas.setAuthor(MAKER)
    canvas.setCreator(MAKER)
    canvas.setSubject(_("Investigator"))
    for position, view in enumerate(views, 1):
        canvas.bookmarkPage(str(position))
        canvas.addOutlineEntry(view.sheet.name, str(position))
        pages = Pages(canvas, view.sheet.name)
        _draw_sheet(pages, view)
        if pages.number % 2 and position < len(views):  # printed on both sides, no leaf holds two players' secrets
            pages.turn()
            back.notes(pages)
        canvas.showPage()
    canvas.save()
    return file.getvalue()


def _draw_sheet(pages: Pages, view: SheetView) -> None:
    front.identity(pages, view)
    front.characteristics(pages, view)
    front.condition(pages, view.sheet)
    skills.skills(pages, view)
    if pages.number == 1:
        pages.turn()
    back.combat(pages, view)
    back.backstory(pages, view)
    back.gear(pages, view)
    back.notes(pages)
