"""The child process: a language and sheets from the bot on standard input, one PDF on standard output."""

import pickle
import sys

from bot.formats.pdf.document import draw
from bot.locales import Language, speak

if __name__ == "__main__":
    catalogue, views = pickle.load(sys.stdin.buffer)
    speak(Language(catalogue))
    sys.stdout.buffer.write(draw(views))
