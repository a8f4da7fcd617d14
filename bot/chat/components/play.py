"""The buttons under a roll or a change."""

from bot.chat.components.guide import begun
from bot.chat.embeds import arrivals, results, style
from bot.chat.embeds.undoing import turned
from bot.chat.kit.markup import plain
from bot.chat.kit.replies import Reply
from bot.chat.kit.routes import route
from bot.chat.kit.serving import Interaction, name_of, read, selected, write
from bot.rules.play.checks import Level, Terms
from bot.services import by_hand, contests, rolls, undoing
from bot.services.context import Ref


@route("change.undo", offer="undo")
async def undo(interaction: Interaction, change_id: int, player_id: int) -> Reply:
    return turned(await write(interaction, undoing.turn, change_id, player_id, redo=False))


@route("change.redo", offer="redo")
async def redo(interaction: Interaction, change_id: int, player_id: int) -> Reply:
    return turned(await write(interaction, undoing.turn, change_id, player_id, redo=True))


@route("roll.push", offer="entry")
async def push(interaction: Interaction, entry_id: int) -> Reply:
    return results.result(await write(interaction, rolls.push, entry_id), in_place=True)


@route("roll.prices", offer="entry")
async def luck_prices(interaction: Interaction, entry_id: int) -> Reply:
    return results.own_offers(await read(interaction, rolls.second_chances, entry_id))


@route("roll.luck", offer="entry")
async def spend_luck(interaction: Interaction, entry_id: int, level: int) -> Reply:
    return results.result(await write(interaction, rolls.spend_luck, entry_id, Level(level)), in_place=True)


@route("roll.cling", offer="entry")
async def cling_to_life(interaction: Interaction, entry_id: int) -> Reply:
    return results.result(await write(interaction, rolls.cling_to_life, entry_id))


@route("magic.overdraw")
async def overdraw_magic(interaction: Interaction, ref: Ref, cost: int) -> Reply:
    return style.confirmed(results.result(await write(interaction, by_hand.overdraw_magic, ref, cost)))


@route("roll.accept", offer="challenge")
async def accept(interaction: Interaction, challenge_id: int) -> Reply:
    return results.duel(*await write(interaction, contests.accept, challenge_id))


@route("roll.accept-with", offer="challenge")
async def accept_with_dice(interaction: Interaction, challenge_id: int) -> Reply:
    extra = int(selected(interaction))
    own_terms = Terms(bonus=max(extra, 0), penalty=max(-extra, 0))
    return results.duel(*await write(interaction, contests.accept, challenge_id, own_terms))


@route("roll.decline", offer="challenge")
async def decline(interaction: Interaction, challenge_id: int) -> Reply:
    await write(interaction, contests.decline, challenge_id)
    text = f"{plain(name_of(interaction.user))} called off the opposed roll. Nothing was rolled."
    return style.remark(text, private=False, in_place=True)


@route("lost.new", offer="replacement")
async def replace_by_hand(interaction: Interaction, investigator_id: int) -> Reply:
    return begun(await write(interaction, rolls.replace_by_hand, investigator_id))


@route("lost.random", offer="entry")
async def replace_at_random(interaction: Interaction, entry_id: int) -> Reply:
    return arrivals.arrival(await write(interaction, rolls.replace_at_random, entry_id))
