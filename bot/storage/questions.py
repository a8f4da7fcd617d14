"""What a member asked for, while the bot waits for them to confirm it. It is too long for a button to carry."""

from dataclasses import dataclass
from typing import Literal

from bot.creation.actions import Begin
from bot.creation.skill_actions import SetInterests, SetSkills
from bot.rules.investigator import Investigator
from bot.storage.codec import TaggedCodec
from bot.storage.session import Session


@dataclass(frozen=True, slots=True)
class Handover:
    """A channel or category is to change campaigns."""

    kind: Literal["new", "bind", "unbind"]
    place_id: int
    category_id: int | None
    name: str = ""
    keeper_id: int = 0
    keeper_name: str = ""


@dataclass(frozen=True, slots=True)
class Conversion:
    """A sheet of the 6th edition is to be replaced by the same file, read as the 7th."""

    investigator_id: int
    as_read: Investigator
    converted: Investigator


Question = Begin | SetSkills | SetInterests | Handover | Conversion
_QUESTIONS = TaggedCodec[Question](Question)


async def ask(db: Session, campaign_id: int, user_id: int, question: Question, at: int) -> int:
    """A member has one question open in a campaign, so this replaces any other."""
    query = "INSERT OR REPLACE INTO questions (campaign_id, user_id, question, at) VALUES (?, ?, ?, ?)"
    return await db.insert(query, campaign_id, user_id, _QUESTIONS.dump([question]), at)


async def take(db: Session, campaign_id: int, user_id: int, question_id: int) -> Question | None:
    query = "DELETE FROM questions WHERE id = ? AND campaign_id = ? AND user_id = ? RETURNING question"
    for (text,) in await db.write(query, question_id, campaign_id, user_id):
        return _QUESTIONS.load(text)[0]
    return None
