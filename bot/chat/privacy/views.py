"""The privacy notice, and its two answers."""

from bot.chat.core import style, terms
from bot.chat.core.common_routes import CANCEL
from bot.chat.core.controls import DANGER, button
from bot.chat.core.replies import Reply
from bot.chat.core.sentences import sentence_for
from bot.chat.privacy.routes import PRIVACY_ASK, PRIVACY_DOWNLOAD, PRIVACY_ERASE
from bot.formats.exporting import ExportedFile
from bot.locales import _
from bot.services.expiry import GRACE_DAYS


def privacy_notice() -> Reply:
    buttons = [button(_("Download my data"), PRIVACY_DOWNLOAD()), button(_("Erase my data"), PRIVACY_ASK(), DANGER)]
    return Reply(style.card(_("Your data"), sentence_for("privacy", "summary", {"days": GRACE_DAYS})), [buttons])


def confirm_erasure(left_unkept: list[str]) -> Reply:
    text = sentence_for("privacy", "confirm")
    if left_unkept:
        campaigns = [terms.campaign_name(name) for name in left_unkept[:10]]
        text += sentence_for("privacy", "lone-keeper", {"campaigns": campaigns})
    buttons = [button(_("Erase everything"), PRIVACY_ERASE(), DANGER), button(_("Keep it"), CANCEL())]
    return style.remark(text, buttons, in_place=True)


def personal_data(files: list[ExportedFile]) -> Reply:
    first, *rest = files
    text = sentence_for("privacy", "download")
    if rest:
        text += " " + sentence_for("privacy", "in-pieces", {"count": len(files)})
    return Reply(text=text, file=first, then=[Reply(file=piece) for piece in rest])
