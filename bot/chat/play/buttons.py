"""The buttons under a roll or a change."""

from bot.chat.core import style
from bot.chat.core.calls import Interaction, catalog_of, name_of, read, selected, write
from bot.chat.core.markup import plain
from bot.chat.core.replies import Reply
from bot.chat.core.sentences import say
from bot.chat.creation.buttons import begun
from bot.chat.play import contest, results
from bot.chat.play.routes import (
    LOST_NEW,
    LOST_RANDOM,
    MAGIC_OVERDRAW,
    ROLL_ACCEPT,
    ROLL_ACCEPT_WITH,
    ROLL_CLING,
    ROLL_DECLINE,
    ROLL_LUCK,
    ROLL_PRICES,
    ROLL_PUSH,
)
from bot.chat.sheets import arrivals
from bot.rules.play.checks import Level, Terms
from bot.services import by_hand, contests, rolls
from bot.services.context import Ref


@ROLL_PUSH.handler
async def push(interaction: Interaction, entry_id: int) -> Reply:
    return results.result(await write(interaction, rolls.push, entry_id), in_place=True)


@ROLL_PRICES.handler
async def luck_prices(interaction: Interaction, entry_id: int) -> Reply:
    return results.own_offers(await read(interaction, rolls.second_chances, entry_id))


@ROLL_LUCK.handler
async def spend_luck(interaction: Interaction, entry_id: int, level: int) -> Reply:
    return results.result(await write(interaction, rolls.spend_luck, entry_id, Level(level)), in_place=True)


@ROLL_CLING.handler
async def cling_to_life(interaction: Interaction, entry_id: int) -> Reply:
    return results.result(await write(interaction, rolls.cling_to_life, entry_id))


@MAGIC_OVERDRAW.handler
async def overdraw_magic(interaction: Interaction, ref: Ref, cost: int) -> Reply:
    return style.confirmed(results.result(await write(interaction, by_hand.overdraw_magic, ref, cost)))


@ROLL_ACCEPT.handler
async def accept(interaction: Interaction, challenge_id: int) -> Reply:
    return contest.duel(*await write(interaction, contests.accept, challenge_id))


@ROLL_ACCEPT_WITH.handler
async def accept_with_dice(interaction: Interaction, challenge_id: int) -> Reply:
    extra = int(selected(interaction))
    own_terms = Terms(bonus=max(extra, 0), penalty=max(-extra, 0))
    return contest.duel(*await write(interaction, contests.accept, challenge_id, own_terms))


@ROLL_DECLINE.handler
async def decline(interaction: Interaction, challenge_id: int) -> Reply:
    await write(interaction, contests.decline, challenge_id)
    text = say("{name} called off the opposed roll. Nothing was rolled.", name=plain(name_of(interaction.user)))
    return style.remark(text, private=False, in_place=True)


@LOST_NEW.handler
async def replace_by_hand(interaction: Interaction, investigator_id: int) -> Reply:
    return begun(await write(interaction, rolls.replace_by_hand, investigator_id))


@LOST_RANDOM.handler
async def replace_at_random(interaction: Interaction, entry_id: int) -> Reply:
    return arrivals.arrival(await write(interaction, rolls.replace_at_random, entry_id), catalog_of(interaction))
