"""What the bot remembers between interactions. All of it is bounded, and none of it is game state."""

import re
from collections import Counter, OrderedDict

import discord

from bot.chat.core.controls import Filled, Form
from bot.rules.refusal import RefusalError

_REMEMBERED = 2000
_FORMS_KEPT = 200
_OVERTAKEN = 2000 << 22  # two seconds, as a difference between ids
_REVISION = re.compile(r"@\d+")


class Gate:
    """Lets each interaction through once, and each user through so many times a minute."""

    def __init__(self, per_minute: int) -> None:
        self._per_minute = per_minute
        self._seen: OrderedDict[int, None] = OrderedDict()
        self._minute = 0
        self._counts: Counter[int] = Counter()
        self._newest_id = 0
        self.catching_up: set[int] = set()  # shards that Discord is about to send what they missed

    def is_repeat(self, interaction_id: int) -> bool:
        if interaction_id in self._seen:
            return True
        self._seen[interaction_id] = None
        if len(self._seen) > _REMEMBERED:
            self._seen.popitem(last=False)
        return False

    def may_be_too_old(self, interaction: discord.Interaction) -> bool:
        """Judged by Discord's own ids and events, since the host's clock may be wrong."""
        self._newest_id = max(self._newest_id, interaction.id)
        shard_id = interaction.guild.shard_id if interaction.guild else 0
        return shard_id in self.catching_up or self._newest_id - interaction.id > _OVERTAKEN

    def count(self, user_id: int, now: int) -> None:
        if now // 60 != self._minute:
            self._minute, self._counts = now // 60, Counter()
        self._counts[user_id] += 1
        if self._counts[user_id] > self._per_minute:
            raise RefusalError("too-fast", limit=self._per_minute, seconds=60 - now % 60)


class UnsentForms:
    """Discord closes a form on submit. If it is turned down, it reopens with what was typed."""

    def __init__(self) -> None:
        self._kept: OrderedDict[int, tuple[str, Filled]] = OrderedDict()

    def keep(self, user_id: int, route: str, filled: Filled) -> None:
        self._kept[user_id] = _REVISION.sub("", route), filled
        if len(self._kept) > _FORMS_KEPT:
            self._kept.popitem(last=False)

    def forget(self, user_id: int) -> None:
        """Once they have moved on, old text must not come back over a newer answer."""
        self._kept.pop(user_id, None)

    def restore(self, user_id: int, form: Form) -> Form:
        route, filled = self._kept.get(user_id, ("", {}))
        return form.filled_with(filled) if route == _REVISION.sub("", form.route) else form
