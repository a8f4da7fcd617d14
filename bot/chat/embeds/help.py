"""The short guide, and the privacy notice."""

from bot.chat.embeds import style
from bot.chat.embeds.guide_news import occupation_summary
from bot.chat.kit.controls import DANGER, Option, button, menu
from bot.chat.kit.markup import plain
from bot.chat.kit.replies import Reply
from bot.chat.wording import fill, say, terms, texts
from bot.formats.exporting import ExportedFile
from bot.rules.catalog import Catalog
from bot.rules.characteristics import FULL_NAMES, STATS, find_stat
from bot.rules.names import Names
from bot.rules.refusal import RefusalError
from bot.rules.text import MAX_LABEL, one_line
from bot.services.expiry import GRACE_DAYS

_MAX_PAGE = 1880  # with room for the throwaway banner


def topics() -> list[Option]:
    guides = [Option(key, page["title"]) for key, page in texts()["help"].items()]
    return [*guides, *(Option(stat, f"{FULL_NAMES[stat]} ({stat})", terms.STAT_HINTS[stat]) for stat in STATS)]


def help_page(topic: str, catalog: Catalog) -> Reply:
    title, text = _look_up(one_line(topic, MAX_LABEL), catalog)
    page = (
        f"### {plain(title)}\n{text.strip()}\n-# /help also takes any occupation."  # in an embed, phones tap no command
    )
    return style.remark(page[:_MAX_PAGE], [menu("More help…", "help.topic", topics())], in_place=True)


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


def confirm_erasure(left_unkept: list[str]) -> Reply:
    text = say("privacy", "confirm")
    if left_unkept:
        text += say(
            "privacy", "lone-keeper", {"campaigns": [name or terms.DEFAULT_CAMPAIGN for name in left_unkept[:10]]}
        )
    buttons = [button("Erase everything", "privacy.erase", DANGER), button("Keep it", "cancel")]
    return style.remark(text, buttons, in_place=True)


def personal_data(files: list[ExportedFile]) -> Reply:
    first, *rest = files
    text = say("privacy", "download") + (say("privacy", "in-pieces", {"count": len(files)}) if rest else "")
    return Reply(text=text, file=first, then=[Reply(file=piece) for piece in rest])
