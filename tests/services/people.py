"""People who call the services directly, with no Discord in between."""

from typing import NamedTuple

from bot.creation.actions import Begin
from bot.creation.origin import Origin
from bot.creation.suggestions.engine import FinishTheRest
from bot.services import approval, by_hand, drafting, enrolment, house_rules, undoing
from bot.services.backend import Backend
from bot.services.context import Caller, Context, Place, Ref
from tests.support import sheet

SERVER, OTHER_SERVER = 1, 2
MAIN, SIDE, SPARE, ABROAD = Place(11), Place(12), Place(13), Place(21)


class Person(NamedTuple):
    backend: Backend
    caller: Caller

    @property
    def id(self):
        return self.caller.user_id

    def at(self, place):
        server_id = OTHER_SERVER if place == ABROAD else SERVER
        return self._replace(caller=self.caller._replace(place=place, server_id=server_id))

    async def does(self, service, *arguments, **keywords):
        return (await self.backend.write(self.caller, lambda context: service(context, *arguments, **keywords))).result

    async def enrols(self, name="Ada Marsh"):
        return (await self.does(enrolment.enrol, sheet(name=name), Origin("import"))).record

    async def finishes_a_draft(self, name="Ada Marsh"):
        """Returns the dice that it was made with."""
        started = await self.does(drafting.begin, Begin(name, method="rolled"))
        await self.does(drafting.answer, FinishTheRest())
        await self.does(drafting.finish, even_if_unspent=True)
        return started.draft.dice

    async def dice_of_next_draft(self):
        return (await self.does(drafting.begin, Begin())).draft.dice

    async def reads(self, record):
        return await self.does(Context.visible, record.id)

    async def rules(self, **wanted):
        return await self.does(house_rules.set_rules, wanted)

    async def approves(self, player):
        waiting = (await self.does(approval.review, player.id)).record
        return await self.does(approval.approve, Ref(waiting.id, waiting.revision))

    async def loses_luck(self, player=None):
        """Returns the id of the change."""
        return (await self.does(by_hand.adjust, "luck", "-1", player and player.id)).entry.change_id

    async def undoes(self, change_id):
        return await self.does(undoing.turn, change_id, undoing.EVERYONE, redo=False)

    async def redoes(self, change_id):
        return await self.does(undoing.turn, change_id, undoing.EVERYONE, redo=True)
