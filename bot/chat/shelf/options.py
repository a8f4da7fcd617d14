"""Autocomplete of a player's own investigators."""

from typing import Annotated, Any

from discord.app_commands import Choice

from bot.chat.core import terms
from bot.chat.core.calls import Interaction, read
from bot.chat.core.options import Suggest, Suggested, choice, matching
from bot.locales import _, listed, term
from bot.services import shelf
from bot.storage.investigators import Listing


def _investigators(*, here: bool, with_draft: bool = False) -> Suggest:
    async def suggest(interaction: Interaction, text: str) -> list[Choice[Any]]:
        mine = await read(interaction, shelf.listing)

        def offered(one: Listing, where: str) -> Choice[Any]:
            if mine.has_twin(one):
                return choice(f"{one.name} #{one.id}", listed([term(one.occupation), where]), f"#{one.id}")
            return choice(one.name, where, f"#{one.id}")

        choices = [offered(one, terms.STATUSES[one.status]) for one in mine.here if here]
        if with_draft and mine.draft_name is not None:
            choices.insert(0, choice(mine.draft_name or _("Unnamed"), _("draft"), shelf.DRAFT))
        if with_draft or not here:
            choices += [offered(one, terms.campaign_name(one.campaign_name)) for one in mine.elsewhere]
        return matching(choices, text)

    return suggest


InvestigatorHere = Annotated[str, Suggested(_investigators(here=True))]


InvestigatorElsewhere = Annotated[str, Suggested(_investigators(here=False))]


AnyInvestigator = Annotated[str, Suggested(_investigators(here=True, with_draft=True))]
