"""Making an investigator, by each way in."""

from bot.chat.creation.panel import SETUP, START_OVER
from tests.benchmarks.scenarios.common import delete, refused, scenario
from tests.loopback.verdicts import accepted

CHARACTERISTICS = {"str": 40, "con": 50, "siz": 50, "dex": 60, "app": 50, "int": 70, "pow": 60, "edu": 80}
SKILLS = (
    "Library Use 70, History 60, Spot Hidden 60, Occult 50, Latin 50, Psychology 50, "
    "Accounting 40, Own Language 40, Credit Rating 30"
)


@scenario
async def by_typing(rig, timed):
    ada = rig.newcomer
    await timed.write(ada.slash("investigator new", name="Ada Marsh"))
    await timed.write(ada.slash("assign", **CHARACTERISTICS))
    await timed.write(ada.slash("age", years=42))
    await timed.write(ada.slash("occupation", name="Librarian"))
    await timed.write(ada.slash("skills", values=SKILLS))
    await timed.write(ada.slash("interests", first="Listen", second="Stealth", third="Persuade", fourth="Dodge"))
    await timed.write(ada.slash("roll backstory"))
    await timed.write(ada.slash("backstory", part="person", text="Her brother, lost at sea."), "a draft")
    await timed.write(ada.slash("undo"), "a draft")
    story = await timed.read(ada.slash("backstory"), "reading a draft's")
    await timed.read(ada.click(story, "guide.show"))
    await timed.write(ada.slash("investigator finish"))
    asked = await timed.read(ada.slash("investigator delete"))
    await timed.write(ada.click(asked, "shelf.delete"))


@scenario
async def by_tapping(rig, timed):
    ada = rig.newcomer
    panel = await accepted(ada.slash("investigator new"))
    for step in ("characteristics", "age", "occupation", "skills", "interests"):
        form = await timed.read(ada.click(panel, f"guide.open:{step}"), step)
        panel = await timed.write(ada.submit(form))
    panel = await timed.write(ada.click(panel, "guide.roll"))
    form = await timed.read(ada.choose(panel, "guide.change", "person"))
    panel = await timed.write(ada.submit(form, text="Her brother, lost at sea."))
    await timed.write(ada.click(panel, "guide.finish"))
    await delete(ada)


@scenario
async def changing_course(rig, timed):
    ada = rig.newcomer
    panel = await accepted(ada.slash("investigator new"))
    panel = await timed.write(ada.choose(panel, "guide.method", "rolled"))
    form = await accepted(ada.choose(panel, "guide.change", SETUP))
    await timed.write(ada.submit(form, era=["modern"]))
    panel = await accepted(ada.slash("age", years=30))
    browser = await timed.read(ada.click(panel, "guide.browse"))
    await timed.write(ada.choose(browser, "guide.pick"))
    for route, typed in (("guide.job", "Librarain"), ("guide.custom", "Lighthouse Inspector")):
        unknown = await refused(ada.slash("occupation", name=typed))
        panel = await timed.write(ada.click(unknown, route))
    panel = await timed.write(ada.click(panel, "guide.back"))
    panel = await timed.write(ada.click(panel, "guide.redo"))
    panel = await accepted(ada.click(panel, "guide.back"))
    await timed.write(ada.click(panel, "guide.rest"))
    asked = await accepted(ada.slash("investigator delete"))
    await timed.write(ada.click(asked, "shelf.discard"))


@scenario
async def thinking_again(rig, timed):
    ada = rig.newcomer
    await accepted(ada.slash("investigator new", name="Ada Marsh"))
    await accepted(ada.slash("assign", **CHARACTERISTICS))
    await accepted(ada.slash("age", years=30))
    await accepted(ada.slash("occupation", name="Librarian"))
    await accepted(ada.slash("skills", values=SKILLS))
    doubted = await refused(ada.slash("interests", first="Science (Biologgy)"))
    await timed.write(ada.click(doubted, "guide.insist"))
    form = await timed.read(ada.slash("investigator edit"), "a draft's form")
    await timed.write(ada.submit(form, residence="Arkham"))
    clash = await timed.write(ada.slash("investigator new", name="Ida Marsh"), "with a draft open")
    panel = await timed.write(ada.click(clash, "guide.rename:0"))
    await timed.write(ada.choose(panel, "guide.change", START_OVER), "starting over")
    await delete(ada)


@scenario
async def with_points_to_spare(rig, timed):
    ada = rig.newcomer
    await accepted(ada.slash("investigator new", skills="points"))
    await accepted(ada.slash("assign", **CHARACTERISTICS))
    await accepted(ada.slash("age", years=30))
    await accepted(ada.slash("occupation", name="Librarian"))
    await timed.write(ada.slash("skills", values="Library Use 70, History 60, Credit Rating 30"), "skill points")
    panel = await accepted(ada.slash("roll backstory"))
    form = await accepted(ada.click(panel, "guide.open:name"))
    panel = await timed.write(ada.submit(form))
    warning = await accepted(ada.click(panel, "guide.finish"))
    await timed.write(ada.click(warning, "guide.spend"))
    await delete(ada)


@scenario
async def at_random(rig, timed):
    await timed.write(rig.newcomer.slash("investigator random"))
    await delete(rig.newcomer)
