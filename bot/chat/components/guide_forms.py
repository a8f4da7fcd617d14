"""Reading the guide's forms into the same actions that commands build."""

from typing import Any

from bot.chat.components.guide import choose_occupation, submit, submit_list
from bot.chat.embeds.guide_forms import ARRAY_FIELDS, AVERAGE
from bot.chat.embeds.shelf import DETAIL_LIMITS
from bot.chat.kit.replies import Reply
from bot.chat.kit.routes import route
from bot.chat.kit.serving import Interaction, filled, picked, typed
from bot.creation.actions import Assign, Begin, ChooseOccupation, SetAge, SetDetails
from bot.creation.skill_actions import SetInterests, SetSkills
from bot.rules.characteristics import STATS, parse_characteristics
from bot.rules.refusal import RefusalError
from bot.services.context import Ref


@route("form.characteristics")
async def characteristics(interaction: Interaction, ref: Ref) -> Reply:
    if "values" in filled(interaction):
        return await submit(interaction, Assign(parse_characteristics(typed(interaction, "values")), whole=True), ref)
    placed: dict[str, int] = {}
    for value in ARRAY_FIELDS:
        for stat in picked(interaction, str(value)):
            if placed.setdefault(stat, value) != value:
                raise RefusalError("placed-twice", name=stat)
    return await submit(interaction, Assign({stat: placed.get(stat, AVERAGE) for stat in STATS}, whole=True), ref)


@route("form.age")
async def age(interaction: Interaction, ref: Ref) -> Reply:
    years, split = typed(interaction, "age"), typed(interaction, "split")
    if not years.isdecimal():
        raise RefusalError("not-a-number", text=years)
    action = SetAge(
        int(years), parse_characteristics(split) if split else {}, typed(interaction, "name"), prefilled=True
    )
    return await submit(interaction, action, ref)


@route("form.name")
async def name(interaction: Interaction, ref: Ref) -> Reply:
    return await submit(interaction, Begin(typed(interaction, "name")), ref)


@route("form.occupation")
async def occupation(interaction: Interaction, ref: Ref) -> Reply:
    wanted = typed(interaction, "typed") or picked(interaction, "pick")[0]
    return await choose_occupation(interaction, ChooseOccupation(wanted), ref)


@route("form.skills")
async def skills(interaction: Interaction, ref: Ref) -> Reply:
    action = SetSkills(typed(interaction, "values"), typed(interaction, "extra"), whole=True)
    return await submit_list(interaction, action, ref)


@route("form.interests")
async def interests(interaction: Interaction, ref: Ref) -> Reply:
    places = (*picked(interaction, "picks"), typed(interaction, "typed"))
    return await submit_list(interaction, SetInterests(places, whole=True), ref)


@route("form.setup")
async def setup(interaction: Interaction, ref: Ref) -> Reply:
    chosen: dict[str, Any] = {rule: values[0] for rule, values in filled(interaction).items()}
    return await submit(interaction, Begin(**chosen), ref)


@route("form.details")
async def details(interaction: Interaction, ref: Ref) -> Reply:
    return await submit(interaction, SetDetails({detail: typed(interaction, detail) for detail in DETAIL_LIMITS}), ref)
