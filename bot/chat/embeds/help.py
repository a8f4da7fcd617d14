"""The short guide, and the privacy notice."""

from bot.chat.embeds import style
from bot.chat.embeds.guide_news import occupation_summary
from bot.chat.kit.controls import DANGER, Option, button, menu
from bot.chat.kit.replies import Reply
from bot.chat.wording import fill, say, terms, texts
from bot.rules.catalog import Catalog
from bot.rules.characteristics import FULL_NAMES, STATS, find_stat
from bot.rules.names import Names
from bot.rules.refusal import RefusalError
from bot.rules.text import MAX_LABEL, one_line
from bot.services.privacy import GRACE_DAYS


def topics() -> list[Option]:
    guides = [Option(key, page["title"]) for key, page in texts()["help"].items()]
    return [*guides, *(Option(stat, f"{FULL_NAMES[stat]} ({stat})", terms.STAT_HINTS[stat]) for stat in STATS)]


def help_page(topic: str, catalog: Catalog) -> Reply:
    title, text = _look_up(one_line(topic, MAX_LABEL), catalog)
    embed = style.card(title, text, footer="/help also takes any occupation.")
    return Reply(embed, [[menu("More help…", "help.topic", topics())]], in_place=True)


def _look_up(topic: str, catalog: Catalog) -> tuple[str, str]:
    pages = texts()["help"]
    known = Names({one.value: [one.label, *pages.get(one.value, {}).get("aliases", [])] for one in topics()})
    key = known.exact(topic) or topic
    if page := pages.get(key):
        return page["title"], fill(page["text"])
    if stat := find_stat(key):
        return f"{FULL_NAMES[stat]} ({stat})", say("characteristics", stat)
    if name := catalog.occupation_names.exact(topic):
        occupation = catalog.occupations[name]
        points = " + ".join(f"{' or '.join(best_of)} × {times}" for times, best_of in occupation.points)
        eras = " and ".join(terms.SETTINGS[era] for era in occupation.eras)
        return name, f"{occupation_summary(occupation)}\n\nSkill points: {points}\nEra: {eras}"
    near = known.near(topic) + catalog.occupation_names.near(topic)
    raise RefusalError("unknown-topic", name=topic, near=near[:5] or list(pages))


def privacy_notice() -> Reply:
    buttons = [button("Download my data", "privacy.download"), button("Erase my data", "privacy.ask", DANGER)]
    return Reply(style.card("Your data", say("privacy", "summary", {"days": GRACE_DAYS})), [buttons])


def confirm_erasure() -> Reply:
    buttons = [button("Erase everything", "privacy.erase", DANGER), button("Keep it", "cancel")]
    return style.remark(say("privacy", "confirm"), buttons, in_place=True)
