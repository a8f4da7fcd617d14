"""The descriptions of commands and options, in each language that Discord asks for."""

from discord import Locale
from discord.app_commands import TranslationContextLocation as Location
from discord.app_commands import TranslationContextTypes, Translator, locale_str

from bot import locales

_DESCRIPTIONS = (Location.command_description, Location.group_description, Location.parameter_description)


class Descriptions(Translator):
    async def translate(self, string: locale_str, locale: Locale, context: TranslationContextTypes) -> str | None:
        if context.location not in _DESCRIPTIONS:
            return None
        translated = locales.find(locale.value).gettext(string.message)
        return None if translated == string.message else translated
