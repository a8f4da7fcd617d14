"""For every command and route: how to aim it at Alice, and who may.

ANYONE may use it on their own things. Whoever they are, they must neither read nor change Alice's.
A name in braces is the id of something in the scene, which nobody may reach from another campaign or server.
"""

import json

from bot.rules.characteristics import STATS
from tests.formats.samples import casefile
from tests.support import d100

SECRET = "Canary"  # in Alice's gear and backstory
ANYONE = {"owner", "player", "keeper", "other keeper", "former keeper", "manager"}
OWNER, KEEPER, BOTH = {"owner"}, {"keeper"}, {"owner", "keeper"}
ORGANISERS = {"keeper", "manager"}
THEIR_OWN = set()  # acts only on the caller's own things, so it may succeed or be refused
ALICE = object()
AIMED = {"player": ALICE}

COMMANDS = {
    "investigator new": ({"name": "New"}, ANYONE),
    "investigator random": ({}, ANYONE),
    "investigator finish": ({}, THEIR_OWN),
    "investigator list": ({}, ANYONE),
    "investigator switch": ({"name": "#{ada}"}, OWNER),
    "investigator bring": ({"name": "#{away}"}, OWNER),
    "investigator edit": ({"name": "New"}, THEIR_OWN),
    "investigator history": (AIMED, BOTH),
    "investigator retire": (AIMED, BOTH),
    "investigator delete": ({"name": "#{ada}"}, OWNER),
    "investigator export": (AIMED, BOTH),
    "investigator import": ({"file": ("a.json", b"{}")}, THEIR_OWN),
    "assign": ({"str": 40}, THEIR_OWN),
    "age": ({"years": 30}, THEIR_OWN),
    "occupation": ({"name": "Judge"}, THEIR_OWN),
    "skills": ({"values": "Listen 50"}, THEIR_OWN),
    "interests": ({"first": "Swim"}, THEIR_OWN),
    "backstory": (AIMED, BOTH),
    "undo": (AIMED, BOTH),
    "sheet": (AIMED, BOTH),
    "party": ({"skill": "Listen"}, KEEPER),
    "roll backstory": ({"table": "trait"}, THEIR_OWN),
    "roll check": ({"skill": "Listen"}, THEIR_OWN),
    "roll sanity": ({"loss": "1/1", **AIMED}, BOTH),
    "roll attack": ({"weapon": "Unarmed"}, THEIR_OWN),
    "roll opposed": ({"skill": "50", "against": "Listen", "opponent": ALICE}, THEIR_OWN),
    "roll dice": ({"expression": "1d6"}, ANYONE),
    **dict.fromkeys(["hp", "sanity", "luck", "magic", "gear cash"], ({"change": "-1", **AIMED}, BOTH)),
    "gear list": (AIMED, BOTH),
    "gear weapon": ({"name": "Bow", **AIMED}, BOTH),
    "gear add": ({"item": "Rope", **AIMED}, BOTH),
    "gear drop": ({"item": "Rope", **AIMED}, BOTH),
    "help": ({}, ANYONE),
    "privacy": ({}, ANYONE),
    "keeper rules": ({"skill_cap": 60}, KEEPER),
    **dict.fromkeys(
        ["keeper board", "keeper hooks", "keeper initiative", "keeper end-day", "keeper develop"], ({}, KEEPER)
    ),
    **dict.fromkeys(["keeper review", "keeper deal", "keeper mythos"], (AIMED, KEEPER)),
    "keeper edit": ({"field": "STR", "value": "99", **AIMED}, KEEPER),
    "keeper request": ({"skill": "Listen"}, KEEPER),
    "keeper secret": ({"skill": "Listen"}, KEEPER),
    "keeper appoint": ({"member": ALICE}, ORGANISERS),
    "keeper dismiss": ({"member": "deputy"}, ORGANISERS),
    "keeper campaign new": ({"name": "Mine"}, ORGANISERS),
    "keeper campaign bind": ({"name": "{side}"}, ORGANISERS),
    "keeper campaign unbind": ({"place": "side"}, ORGANISERS),
    "keeper campaign end": ({"name": "{side}"}, ORGANISERS),
    "keeper campaign list": ({}, ANYONE),
}

# The arguments after the route's name; a menu's value (text) or a form's fields (a dict); who may.
STORY = {"text": "Changed."}
ROUTES = {
    **dict.fromkeys(["guide.show", "guide.rest", "guide.back", "guide.spend"], ("{draft}", None, OWNER)),
    "guide.roll": ("{draft}", None, OWNER),
    "guide.redo": ("{draft}", None, OWNER),
    "guide.insist": ("{offered}", None, OWNER),
    "guide.rename": ("{offered}", None, OWNER),
    "guide.open": ("{draft}:age", None, OWNER),
    "guide.change": ("{draft}", "trait", OWNER),
    "guide.method": ("{draft}", "rolled", OWNER),
    "guide.browse": ("{draft}:0", None, OWNER),
    "guide.pick": ("{draft}:0", "Judge", OWNER),
    "guide.job": ("{draft}:Judge", None, OWNER),
    "guide.custom": ("{draft}:Tamer", None, OWNER),
    "guide.finish": ("{draft}:anyway", None, OWNER),
    "form.characteristics": ("{draft}", {"values": "STR 40"}, OWNER),
    "form.age": ("{draft}", {"age": "30", "name": "New"}, OWNER),
    "form.name": ("{draft}", {"name": "New"}, OWNER),
    "form.occupation": ("{draft}", {"typed": "Judge"}, OWNER),
    "form.skills": ("{draft}", {"values": "Law 50"}, OWNER),
    "form.interests": ("{draft}", {"typed": "Swim"}, THEIR_OWN),
    "form.setup": ("{draft}", {"era": ["modern"]}, OWNER),
    "form.details": ("{draft}", {"name": "New"}, OWNER),
    "form.story": ("{draft}:trait", STORY, OWNER),
    "story.open": ("{ada}", "trait", BOTH),
    "story.save": ("{ada}:trait", STORY, BOTH),
    "hooks.name": ("", "{ada}", BOTH),
    "hooks.turn": ("0", None, KEEPER),
    "sheet.tab": ("{ada}:backstory", None, BOTH),
    "sheet.turn": ("{ada}:gear:0", None, BOTH),
    "party.turn": ("0:0", None, KEEPER),
    "party.open": ("", "{ada}", BOTH),
    "party.print": ("", None, KEEPER),
    "shelf.details": ("{ada}", {"name": "New"}, OWNER),
    "shelf.history": ("{ada}:999", None, BOTH),
    "shelf.retire": ("{ada}", None, BOTH),
    "shelf.delete": ("{ada}", None, OWNER),
    "shelf.discard": ("{draft}", None, OWNER),
    "shelf.convert": ("{offered}", None, OWNER),
    "fix.open": ("{pending}", None, BOTH),
    "fix.save": ("{pending}", {"values": "STR 50"}, BOTH),
    "fix.details": ("{pending}", None, OWNER),
    "fix.send": ("{pending}", None, OWNER),
    "change.undo": ("{offered}", None, BOTH),
    "change.redo": ("{offered}", None, BOTH),
    "magic.overdraw": ("{offered}", None, BOTH),
    "roll.push": ("{failed}", None, OWNER),
    "roll.prices": ("{failed}", None, OWNER),
    "roll.luck": ("{failed}:2", None, OWNER),
    "roll.cling": ("{offered}", None, BOTH),
    "roll.accept": ("{challenge}", None, OWNER),
    "roll.accept-with": ("{challenge}", "1", OWNER),
    "roll.decline": ("{challenge}", None, BOTH),
    "lost.new": ("{offered}", None, OWNER),
    "lost.random": ("{offered}", None, OWNER),
    "card.roll": ("{card}", None, THEIR_OWN),
    "card.turn": ("{card}:0", None, ANYONE),
    "card.more": ("{card}", None, OWNER),
    "card.rest": ("{card}", None, KEEPER),
    "card.close": ("{card}", None, KEEPER),
    "review.read": ("{pending}", None, BOTH),
    "review.approve": ("{offered}", None, KEEPER),
    "review.return": ("{pending}", None, KEEPER),
    "review.note": ("{pending}", {"note": "No."}, KEEPER),
    "downtime.run": ("{offered}", None, KEEPER),
    "campaign.end": ("{side}", None, ORGANISERS),
    "campaign.hand": ("{offered}", None, KEEPER),
    "help.topic": ("", "STR", ANYONE),
    **dict.fromkeys(["cancel", "privacy.download", "privacy.ask", "privacy.erase"], ("", None, ANYONE)),
}
IN_EVERY_SERVER = ("privacy.download", "privacy.erase")


async def _undo_an_answer(world):
    await world.alice.does("age", years=33)
    await world.alice.does("undo")


async def _undo_a_purchase(world):
    await world.alice.does("gear add", item=f"{SECRET} cage")
    return await world.alice.does("undo")


async def _import_sixth_edition(world):
    old = casefile(characteristics=dict.fromkeys(STATS, 12), derived={}, current={}, skills={"Credit Rating": 20})
    return await world.alice.does("investigator import", file=("old.json", json.dumps(old).encode()))


async def _send_back(world):
    asked = await world.keeper.taps(await world.keeper.does("keeper review"), "Send back")
    await world.keeper.submits(asked, note="No.")


async def _fail_on_the_card(world):
    world.dice.load(*d100(75))
    await world.alice.does("roll check", skill="Spot Hidden")


def _afflict(condition):
    return lambda world: world.keeper.does("keeper edit", player=world.alice, field=condition, value="yes")


# What must happen first. `{offered}` stands for the arguments of the button that this draws.
LEAD_UPS = {
    "guide.redo": _undo_an_answer,
    "guide.insist": lambda world: world.alice.types("skills", values="Science (Chemestry) 1"),
    "guide.rename": lambda world: world.alice.does("investigator new", name="Another"),
    "shelf.convert": _import_sixth_edition,
    "fix.send": _send_back,
    "change.undo": lambda world: world.alice.does("gear add", item=f"{SECRET} cage"),
    "change.redo": _undo_a_purchase,
    "magic.overdraw": lambda world: world.alice.types("magic", change="-13"),
    "roll.cling": _afflict("dying"),
    "lost.new": _afflict("dead"),
    "lost.random": _afflict("dead"),
    "card.more": _fail_on_the_card,
    "review.approve": lambda world: world.keeper.does("keeper review"),
    "downtime.run": lambda world: world.keeper.does("keeper end-day"),
    "campaign.hand": lambda world: world.keeper.does("keeper campaign new", name="Mine"),
}
