"""Making an investigator by typing."""

from discord import app_commands

from bot.chat.core import terms
from bot.chat.core.calls import Interaction, catalog_of, write
from bot.chat.core.groups import investigator, top_level
from bot.chat.core.handling import answers
from bot.chat.core.options import era_choices
from bot.chat.core.replies import Reply
from bot.chat.creation import panel
from bot.chat.creation.buttons import begun, choose_occupation, show, submit, submit_list
from bot.chat.creation.options import InterestName, OccupationName, stat_values
from bot.chat.sheets import arrivals
from bot.creation.actions import Assign, Begin, ChooseOccupation, SetAge
from bot.creation.house_rules import Method, SkillMethod
from bot.creation.skill_actions import SetInterests, SetSkills
from bot.locales import N_
from bot.rules.characteristics import STATS, Stat
from bot.services import drafting, enrolment
from bot.services.drafting import Guide

_SETUP = {
    "name": N_("What they are called"),
    "method": N_("How to get characteristics. Quick Fire is the default"),
    "era": N_("When the game is set, unless the Keeper has said"),
    "skills": N_("How to get skills, if not the method's usual way"),
}


def _given(values: dict[Stat, int | None]) -> dict[Stat, int]:
    return {stat: value for stat, value in values.items() if value is not None}


@investigator.command(description=N_("Start an investigator, or go back to your draft."))
@app_commands.describe(**_SETUP)
@app_commands.choices(era=era_choices())
@answers
async def new(
    interaction: Interaction,
    name: str | None = None,
    method: Method | None = None,
    era: str | None = None,
    skills: SkillMethod | None = None,
) -> Reply:
    return begun(await write(interaction, drafting.begin, Begin(name, method, era, skills)))


@investigator.command(description=N_("Get a whole investigator in one step."))
@app_commands.describe(occupation=N_("Start typing to search"), age=N_("15 to 90"), **_SETUP)
@app_commands.choices(era=era_choices())
@answers
async def random(
    interaction: Interaction,
    name: str | None = None,
    occupation: OccupationName | None = None,
    age: int | None = None,
    method: Method | None = None,
    era: str | None = None,
    skills: SkillMethod | None = None,
) -> Reply:
    begin = Begin(name, method, era, skills)
    return arrivals.arrival(
        await write(interaction, enrolment.enrol_random, begin, occupation, age), catalog_of(interaction)
    )


@top_level
@app_commands.command(description=N_("Place some or all of your characteristics."))
@app_commands.rename(**{f"{stat.lower()}_": stat.lower() for stat in STATS})
@app_commands.describe(**{f"{stat.lower()}_": terms.STAT_DESCRIPTIONS[stat] for stat in STATS})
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
    values = _given(dict(zip(STATS, (str_, con_, siz_, dex_, app_, int_, pow_, edu_), strict=True)))
    return await submit_list(interaction, Assign(values)) if values else await show(interaction, "characteristics")


@top_level
@app_commands.command(description=N_("Set your age, and roll for education and Luck."))
@app_commands.rename(str_="str")
@app_commands.describe(
    years=N_("15 to 90. From 20 to 39 costs nothing"),
    str_=N_("Points to take from STR. Leave all four out to keep your split, or give 0 for a gentle one"),
    con=N_("Points to take from CON, at 40 or over"),
    dex=N_("Points to take from DEX, at 40 or over"),
    siz=N_("Points to take from SIZ, under 20"),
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
    split = _given({"STR": str_, "CON": con, "DEX": dex, "SIZ": siz})
    return await submit(interaction, SetAge(years, split or None))


@top_level
@app_commands.command(description=N_("Choose what your investigator does for a living."))
@app_commands.describe(name=N_("Start typing to search"), custom=N_("Make it your own, with any eight skills"))
@answers
async def occupation(interaction: Interaction, name: OccupationName, custom: bool | None = None) -> Reply:
    return await choose_occupation(interaction, ChooseOccupation(name, custom))


@top_level
@app_commands.command(description=N_("Set your skills and Credit Rating."))
@app_commands.describe(
    values=N_("Final values, like: Library Use 70, History 60, Credit Rating 20"),
    extra=N_("What a low Credit Rating leaves, like: History +10, Listen +10"),
)
@answers
async def skills(interaction: Interaction, values: str = "", extra: str = "") -> Reply:
    if values or extra:
        return await submit_list(interaction, SetSkills(values, extra))
    return await show(interaction, "skills")


@top_level
@app_commands.command(description=N_("Raise four more skills by 20."))
@app_commands.describe(
    **dict.fromkeys(["first", "second", "third", "fourth"], N_("A skill from outside your occupation"))
)
@answers
async def interests(
    interaction: Interaction,
    first: InterestName | None = None,
    second: InterestName | None = None,
    third: InterestName | None = None,
    fourth: InterestName | None = None,
) -> Reply:
    places = (first, second, third, fourth)
    return await submit_list(interaction, SetInterests(places)) if any(places) else await show(interaction, "interests")


@investigator.command(description=N_("Finish your draft and post the sheet."))
@answers
async def finish(interaction: Interaction) -> Reply:
    outcome = await write(interaction, drafting.finish)
    if isinstance(outcome, Guide):
        return panel.panel(outcome)
    return arrivals.arrival(outcome, catalog_of(interaction))
