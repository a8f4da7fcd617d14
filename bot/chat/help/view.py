"""The short guide, and what a characteristic or an occupation is."""

from bot.chat.core import style, terms
from bot.chat.core.controls import Option, menu
from bot.chat.core.markup import plain
from bot.chat.core.replies import Reply
from bot.chat.core.sentences import fill, say, sentence_for, texts
from bot.chat.creation.explanations import occupation_summary
from bot.chat.help.routes import HELP_TOPIC
from bot.formats import labels
from bot.locales import _, any_of, listed, term
from bot.rules.catalog import Catalog
from bot.rules.characteristics import STATS, find_stat
from bot.rules.names import Names
from bot.rules.occupations import Occupation
from bot.rules.refusal import RefusalError
from bot.rules.text import MAX_LABEL, one_line

_MAX_PAGE = 1880  # with room for the throwaway banner


def topics() -> list[Option]:
    guides = [Option(key, _(page["title"])) for key, page in texts()["help"].items()]
    stats = [Option(stat, terms.stat_name(stat), terms.STAT_HINTS[stat]) for stat in STATS]
    return guides + stats


def help_page(topic: str, catalog: Catalog, era: str) -> Reply:
    """It is no embed, since phones cannot tap a command in one."""
    title, text = _look_up(one_line(topic, MAX_LABEL), catalog, era)
    page = f"### {plain(title)}\n{text.strip()}" + style.small_print(_("/help also takes any occupation."))
    return style.remark(page[:_MAX_PAGE], [menu(_("More help…"), HELP_TOPIC(), topics())], in_place=True)


def _look_up(topic: str, catalog: Catalog, era: str) -> tuple[str, str]:
    """The title and the text."""
    guides = texts()["help"]
    known = Names({one.value: [one.label, *guides.get(one.value, {}).get("aliases", [])] for one in topics()})
    key = known.exact(topic) or topic
    if key in guides:
        return _(guides[key]["title"]), fill(_(guides[key]["text"]), {})
    if stat := find_stat(key):
        return terms.stat_name(stat), sentence_for("characteristics", stat)
    if name := catalog.in_era(era).occupation_names.exact(topic):
        return term(name), _about(catalog.in_era(era).occupations[name])
    near = known.near(topic) + catalog.occupation_names.near(topic)
    raise RefusalError("unknown-topic", name=topic, near=near[:5] or list(guides))


def _about(occupation: Occupation) -> str:
    points = []
    for times, best_of in occupation.points:
        points.append(f"{any_of(map(term, best_of))} × {times}")
    *others, eras = map(labels.era_name, occupation.eras)
    if others:
        eras = say("{others} and {last}", others=listed(others), last=eras)
    facts = say("Skill points: {points}\nEra: {eras}", points=" + ".join(points), eras=eras)
    return f"{occupation_summary(occupation)}\n\n{facts}"
