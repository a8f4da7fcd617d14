"""The list of scenarios, and the untimed steps that they share."""

import contextlib
from collections.abc import Callable
from typing import NamedTuple

from tests.loopback.verdicts import accepted, is_refusal

_TRIES = 500


class Scenario(NamedTuple):
    play: Callable
    once: bool  # a round: it is slow, or it disturbs what follows, and so comes last


SCENARIOS = []


def scenario(play, *, once=False):
    SCENARIOS.append(Scenario(play, once))
    SCENARIOS.sort(key=lambda one: one.once)
    return play


def once_a_round(play):
    return scenario(play, once=True)


async def offering(route, attempt):
    """The dice are real, so try until they give a reply with this control."""
    for _ in range(_TRIES):
        if (reply := await attempt()).controls(route):
            return reply
    raise AssertionError(f"{reply.name} never offered {route}")


async def refused(interaction):
    """For a refusal whose buttons offer a way on."""
    reply = await interaction
    assert is_refusal(reply), f"{reply.name} was not refused: {reply.text}"
    return reply


async def delete(member, **options):
    """Their draft if they have one, and otherwise their active investigator."""
    asked = await accepted(member.slash("investigator delete", **options))
    await accepted(member.click(asked, "shelf.discard" if asked.controls("shelf.discard") else "shelf.delete"))


@contextlib.asynccontextmanager
async def passing_through(member, name="Visitor"):
    yield await accepted(member.slash("investigator random", name=name))
    await delete(member, name=name)
