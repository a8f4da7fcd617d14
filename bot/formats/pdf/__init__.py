"""The printable sheet. It is drawn in a short-lived process, so the bot lends it neither its GIL nor its memory.

Only this module runs in the bot. The others import reportlab, and belong to the child.
"""

import os
import pickle
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from bot.formats.sheet_view import SheetView
from bot.locales import spoken
from bot.rules.refusal import RefusalError

TIMEOUT_SECONDS = 60

_TO_START_PYTHON = ("SYSTEMROOT", "LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH", "PYTHONHOME", "PYTHONDONTWRITEBYTECODE")
_PROJECT_ROOT = Path(__file__).resolve().parents[3]


def draw_in_child(views: Sequence[SheetView]) -> bytes:
    if not views:
        raise RefusalError("file-no-sheets")
    try:
        child = subprocess.run(
            [sys.executable, "-P", "-m", __name__],  # -P: import nothing from the working directory
            input=pickle.dumps((spoken().catalogue, list(views))),
            env=_environment(),
            capture_output=True,
            timeout=TIMEOUT_SECONDS,
            check=False,
        )
    except subprocess.TimeoutExpired:
        raise RefusalError("file-pdf-too-slow", seconds=TIMEOUT_SECONDS) from None
    if child.returncode:
        raise RuntimeError(f"Drawing a PDF failed ({child.returncode}):\n{child.stderr.decode(errors='replace')}")
    return child.stdout


def _environment() -> dict[str, str]:
    """Enough to find the same packages as the bot, and none of its secrets."""
    kept = {name: os.environ[name] for name in _TO_START_PYTHON if name in os.environ}
    return kept | {"PYTHONPATH": os.pathsep.join([*filter(None, sys.path), str(_PROJECT_ROOT)])}
