"""Making an investigator by typing."""

from discord import User, app_commands
from discord.app_commands import Range

from bot.chat.commands.groups import investigator, roll, top_level
from bot.chat.commands.options import FOR_PLAYER, InterestName, OccupationName, stat_values
from bot.chat.components.guide import begun, choose_occupation, show, submit, submit_list
from bot.chat.components.story import form_for, told
from bot.chat.embeds import arrivals, guide, sheet
from bot.chat.handling import answers
from bot.chat.kit.controls import Form
from bot.chat.kit.replies import Reply
from bot.chat.kit.serving import Interaction, id_of, read, write
from bot.chat.wording import terms
from bot.creation.actions import Assign, Begin, ChooseOccupation, SetAge
from bot.creation.house_rules import Method, SkillMethod
from bot.creation.skill_actions import SetInterests, SetSkills
from bot.creation.storytelling import Retelling
from bot.rules.backstory import ROWS, Part, Topic
from bot.rules.characteristics import STATS, Stat
from bot.rules.eras import Era
from bot.rules.refusal import RefusalError
from bot.services import drafting, enrolment, stories
from bot.services.drafting import Guide

_SETUP = {
    "name": "What they are called",
    "method": "How to get characteristics. Quick Fire is the default",
    "era": "When the game is set, unless the Keeper has said",
    "skills": "How to get skills, if not the method's usual way",
}


def _given(values: dict[Stat, int | None]) -> dict[Stat, int]:
    return {stat: value for stat, value in values.items() if value is not None}


@investigator.command()
@app_commands.describe(**_SETUP)
@answers
async def new(
    interaction: Interaction,
    name: str | None = None,
    method: Method | None = None,
    era: Era | None = None,
    skills: SkillMethod | None = None,
) -> Reply:
    """Start an investigator, or go back to your draft."""
    return begun(await write(interaction, drafting.begin, Begin(name, method, era, skills)))


@investigator.command()
@app_commands.describe(occupation="Start typing to search", age="15 to 90", **_SETUP)
@answers
async def random(
    interaction: Interaction,
    name: str | None = None,
    occupation: OccupationName | None = None,
    age: int | None = None,
    method: Method | None = None,
    era: Era | None = None,
    skills: SkillMethod | None = None,
) -> Reply:
    """Get a whole investigator in one step."""
    begin = Begin(name, method, era, skills)
    return arrivals.arrival(await write(interaction, enrolment.enrol_random, begin, occupation, age))


@top_level
@app_commands.command()
@app_commands.rename(**{f"{stat.lower()}_": stat.lower() for stat in STATS})
@app_commands.describe(**{f"{stat.lower()}_": terms.STAT_HINTS[stat] for stat in STATS})
@app_commands.autocomplete(**{f"{stat.lower()}_": stat_values(stat) for stat in STATS})
@answers
async def assign(
    interaction: Interaction,
    str_: int | None = None,
    con_: int | None = None,
    siz_: int | None = None,
    dex_: int | None = None,
    app_: int | None = None,
    int_: int | None = None,
    pow_: int | None = None,
    edu_: int | None = None,
) -> Reply:
    """Place some or all of your characteristics."""
    values = _given(dict(zip(STATS, (str_, con_, siz_, dex_, app_, int_, pow_, edu_), strict=True)))
    return await submit_list(interaction, Assign(values)) if values else await show(interaction, "characteristics")


@top_level
@app_commands.command()
@app_commands.rename(str_="str")
@app_commands.describe(
    years="15 to 90. From 20 to 39 costs nothing",
    str_="Points to take from STR. Leave all four out to keep your split, or give 0 for a gentle one",
    con="Points to take from CON, at 40 or over",
    dex="Points to take from DEX, at 40 or over",
    siz="Points to take from SIZ, under 20",
)
@answers
async def age(
    interaction: Interaction,
    years: int,
    str_: int | None = None,
    con: int | None = None,
    dex: int | None = None,
    siz: int | None = None,
) -> Reply:
    """Set your age, and roll for education and Luck."""
    split = _given({"STR": str_, "CON": con, "DEX": dex, "SIZ": siz})
    return await submit(interaction, SetAge(years, split or None))


@top_level
@app_commands.command()
@app_commands.describe(name="Start typing to search", custom="Make it your own, with any eight skills")
@answers
async def occupation(interaction: Interaction, name: OccupationName, custom: bool | None = None) -> Reply:
    """Choose what your investigator does for a living."""
    return await choose_occupation(interaction, ChooseOccupation(name, custom))


@top_level
@app_commands.command()
@app_commands.describe(
    values="Final values, like: Library Use 70, History 60, Credit Rating 20",
    extra="What a low Credit Rating leaves, like: History +10, Listen +10",
)
@answers
async def skills(interaction: Interaction, values: str = "", extra: str = "") -> Reply:
    """Set your skills and Credit Rating."""
    return (
        await submit_list(interaction, SetSkills(values, extra))
        if values or extra
        else await show(interaction, "skills")
    )


@top_level
@app_commands.command()
@app_commands.describe(**dict.fromkeys(["first", "second", "third", "fourth"], "A skill from outside your occupation"))
@answers
async def interests(
    interaction: Interaction,
    first: InterestName | None = None,
    second: InterestName | None = None,
    third: InterestName | None = None,
    fourth: InterestName | None = None,
) -> Reply:
    """Raise four more skills by 20."""
    places = (first, second, third, fourth)
    return await submit_list(interaction, SetInterests(places)) if any(places) else await show(interaction, "interests")


@roll.command(name="backstory")
@app_commands.describe(table="Roll just this one, again", pick="Choose a row instead of rolling")
@answers
async def roll_backstory(
    interaction: Interaction, table: Topic | None = None, pick: Range[int, 1, ROWS] | None = None
) -> Reply:
    """Roll the people, places and things in your past."""
    if pick and not table:
        raise RefusalError("pick-needs-table")
    return told(await write(interaction, stories.tell, Retelling(rows={table: pick} if table else {})))


@top_level
@app_commands.command()
@app_commands.describe(part="Which part", text="Your own words. Leave it out to open a form", player=FOR_PLAYER)
@answers
async def backstory(
    interaction: Interaction, part: Part | None = None, text: str | None = None, player: User | None = None
) -> Reply | Form:
    """Read your backstory, or write a part in your own words."""
    if text and part:
        return told(await write(interaction, stories.tell, Retelling({part: text}, adding=True), id_of(player)))
    if text:
        raise RefusalError("text-needs-part")
    story = await read(interaction, stories.current, id_of(player))
    if part:
        return form_for(interaction, story, part)
    return guide.story_page(story.of) if isinstance(story.of, Guide) else sheet.page(story.of, "backstory")


@investigator.command()
@answers
async def finish(interaction: Interaction) -> Reply:
    """Finish your draft and post the sheet."""
    outcome = await write(interaction, drafting.finish)
    return guide.panel(outcome) if isinstance(outcome, Guide) else arrivals.arrival(outcome)
