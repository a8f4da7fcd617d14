"""The benchmark's scenarios use every command, button, form and autocomplete. Here they do so in another language."""

import json

from bot.formats.game_data import built_in_catalog
from tests.benchmarks import data, rig, surface
from tests.benchmarks.scenarios import SCENARIOS
from tests.benchmarks.scenarios.keeping import CROWD, at_a_crowded_table
from tests.benchmarks.timing import Stopwatch
from tests.language import pseudo
from tests.loopback import payloads, processes
from tests.loopback.server import Discord

# Options that name one of the game's own things, which a reply must give in the reader's language.
NAMING_TERMS = {
    "skill",
    "against",
    "weapon",
    "occupation",
    "field",
    "first",
    "second",
    "third",
    "fourth",
    "values",
    "topic",
}


# Quoted from the scenarios: their slips, a custom occupation, a key of their file, and a skill to be typed again.
QUOTED = {"Biologgy", "Librarain", "Lighthouse", "Inspector", "derived", "move", "Science"}


def own_words(payload):
    """What a person typed, and so may read back."""
    if isinstance(payload, list):
        return set().union(*map(own_words, payload))
    if not isinstance(payload, dict) or payload.get("name", payload.get("custom_id")) in NAMING_TERMS:
        return set()
    words = pseudo.latin_words(str(payload.get("value", "")))
    return words.union(*map(own_words, payload.values()))


def peoples_names():
    names = [name for era in built_in_catalog().eras.values() for name in (*era.names.given, *era.names.family)]
    return {name[:length] for name in names for length in range(5, 20)} | {*names, "user"}


async def test_no_english_appears_in_any_reply(folder, tmp_path, monkeypatch):
    typed, sent = peoples_names() | QUOTED, []
    interaction, read_body = payloads.interaction, Discord._body

    def in_the_pseudo_language(kind, given, *more):
        typed.update(own_words(given))
        return interaction(kind, given, *more) | {"locale": pseudo.LOCALE}

    async def overheard(discord, request):
        body = await read_body(discord, request)
        if not request.path.endswith("/commands"):  # their descriptions go in English too, and have their own test
            sent.append(body)
        return body

    prelude = f"import pathlib, bot.locales; bot.locales.FOLDER = pathlib.Path({json.dumps(str(folder))})"
    monkeypatch.setattr(rig, "casefile", lambda: processes.casefile(prelude=prelude))
    monkeypatch.setattr(payloads, "interaction", in_the_pseudo_language)
    monkeypatch.setattr(Discord, "_body", overheard)

    timed = Stopwatch()
    async with rig.casefile_rig(data.generate(tmp_path / "small.db", 10)) as table:
        for scenario in SCENARIOS:
            await scenario.play(table, timed)
    async with rig.casefile_rig(data.generate(tmp_path / "crowd.db", CROWD, party=CROWD)) as table:
        await at_a_crowded_table(table, timed)

    assert surface.names() <= {step.name for step in timed.steps}
    texts = {text for body in sent for text in pseudo.visible_texts(body)}
    assert len(texts) > 500
    leaks = {word: text for text in texts for word in pseudo.latin_words(text) - typed}
    assert not leaks, "\n".join(f"{word}: {text!r}" for word, text in leaks.items())
