"""The child process: sheets from the bot on standard input, one PDF on standard output."""

import pickle
import sys

from bot.formats.pdf.document import draw

if __name__ == "__main__":
    sys.stdout.buffer.write(draw(pickle.load(sys.stdin.buffer)))
