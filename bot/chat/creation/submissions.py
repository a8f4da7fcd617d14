"""Reading the guide's forms into the same actions that commands build."""

from typing import Any

from bot.chat.core.calls import Interaction, filled, picked, typed
from bot.chat.core.replies import Reply
from bot.chat.creation.buttons import choose_occupation, submit, submit_list
from bot.chat.creation.forms import AVERAGE
from bot.chat.creation.routes import (
    FORM_AGE,
    FORM_CHARACTERISTICS,
    FORM_INTERESTS,
    FORM_NAME,
    FORM_OCCUPATION,
    FORM_SETUP,
    FORM_SKILLS,
)
from bot.creation.actions import Assign, Begin, ChooseOccupation, SetAge
from bot.creation.skill_actions import SetInterests, SetSkills
from bot.rules.characteristics import STATS, parse_characteristics
from bot.rules.refusal import RefusalError
from bot.services.context import Ref


@FORM_CHARACTERISTICS.handler
async def characteristics(interaction: Interaction, ref: Ref) -> Reply:
    if "values" in filled(interaction):
        return await submit(interaction, Assign(parse_characteristics(typed(interaction, "values")), whole=True), ref)
    placed: dict[str, int] = {}
    for value in map(int, filled(interaction)):  # each menu is named after its value
        for stat in picked(interaction, str(value)):
            if placed.setdefault(stat, value) != value:
                raise RefusalError("placed-twice", name=stat)
    return await submit(interaction, Assign({stat: placed.get(stat, AVERAGE) for stat in STATS}, whole=True), ref)


@FORM_AGE.handler
async def age(interaction: Interaction, ref: Ref) -> Reply:
    years, split = typed(interaction, "age"), typed(interaction, "split")
    if not years.isdecimal():
        raise RefusalError("not-a-number", text=years)
    action = SetAge(
        int(years), parse_characteristics(split) if split else {}, typed(interaction, "name"), prefilled=True
    )
    return await submit(interaction, action, ref)


@FORM_NAME.handler
async def name(interaction: Interaction, ref: Ref) -> Reply:
    return await submit(interaction, Begin(typed(interaction, "name")), ref)


@FORM_OCCUPATION.handler
async def occupation(interaction: Interaction, ref: Ref) -> Reply:
    wanted = typed(interaction, "typed") or picked(interaction, "pick")[0]
    return await choose_occupation(interaction, ChooseOccupation(wanted), ref)


@FORM_SKILLS.handler
async def skills(interaction: Interaction, ref: Ref) -> Reply:
    action = SetSkills(typed(interaction, "values"), typed(interaction, "extra"), whole=True)
    return await submit_list(interaction, action, ref)


@FORM_INTERESTS.handler
async def interests(interaction: Interaction, ref: Ref) -> Reply:
    places = (*picked(interaction, "picks"), typed(interaction, "typed"))
    return await submit_list(interaction, SetInterests(places, whole=True), ref)


@FORM_SETUP.handler
async def setup(interaction: Interaction, ref: Ref) -> Reply:
    chosen: dict[str, Any] = {rule: values[0] for rule, values in filled(interaction).items()}
    return await submit(interaction, Begin(**chosen), ref)
