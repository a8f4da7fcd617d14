"""The buttons under a roll, and the Keeper's request card."""

from bot.chat.embeds import group, guide, results, shelf
from bot.chat.kit.replies import Reply, redraw
from bot.chat.kit.routes import route
from bot.chat.kit.serving import Interaction, read, write
from bot.rules.play.checks import Level
from bot.rules.refusal import RefusalError
from bot.services import group_rolls, rolls


@route("roll.push")
async def push(interaction: Interaction, entry_id: int) -> Reply:
    return results.result(await write(interaction, rolls.push, entry_id), in_place=True)


@route("roll.luck")
async def spend_luck(interaction: Interaction, entry_id: int, level: int) -> Reply:
    return results.result(await write(interaction, rolls.spend_luck, entry_id, Level(level)), in_place=True)


@route("roll.cling")
async def cling_to_life(interaction: Interaction, entry_id: int) -> Reply:
    return results.result(await write(interaction, rolls.cling_to_life, entry_id))


@route("roll.accept")
async def accept(interaction: Interaction, challenge_id: int) -> Reply:
    return results.duel(*await write(interaction, rolls.accept, challenge_id))


@route("lost.new")
async def replace_by_hand(interaction: Interaction, investigator_id: int) -> Reply:
    return guide.panel(await write(interaction, rolls.replace_by_hand, investigator_id))


@route("lost.random")
async def replace_at_random(interaction: Interaction, entry_id: int) -> Reply:
    return shelf.arrival(await write(interaction, rolls.replace_at_random, entry_id))


@route("card.roll")
async def roll_on_card(interaction: Interaction, request_id: int) -> Reply:
    drawn = await write(interaction, group_rolls.answer_request, request_id)

    async def catch_up() -> None:
        """Edits sent at one instant may land in any order, so whoever lands last makes sure the card is whole."""
        shown = len(drawn.results)
        while await read(interaction, group_rolls.answers_so_far, request_id) > shown:
            newest = await read(interaction, group_rolls.card, request_id)
            await redraw(interaction, group.request_card(newest), interaction.client.banner)
            shown = len(newest.results)

    reply = group.request_card(drawn)
    reply.afterwards = catch_up
    return reply


@route("card.turn")
async def turn_card(interaction: Interaction, request_id: int, page: int) -> Reply:
    return group.request_card(await read(interaction, group_rolls.card, request_id), page)


@route("card.more")
async def own_offers(interaction: Interaction, request_id: int) -> Reply:
    """One card cannot hold everyone's buttons, so each player gets theirs privately."""
    own = await read(interaction, group_rolls.own_result, request_id)
    if not results.offers(own):
        raise RefusalError("nothing-offered")
    reply = results.result(own)
    reply.private = True
    return reply
