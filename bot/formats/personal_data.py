"""Everything stored about one person, as files that Discord will carry."""

import io
import zipfile

import orjson

from bot.formats.exporting import ExportedFile

_NAME = "casefile-data"


def as_files(everything: object, size_limit: int) -> list[ExportedFile]:
    """JSON; zipped if that is too large; and in numbered pieces if the zip is too."""
    data = orjson.dumps(everything, default=list, option=orjson.OPT_INDENT_2)
    if len(data) <= size_limit:
        return [ExportedFile(f"{_NAME}.json", data)]
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(f"{_NAME}.json", data)
    zipped = buffer.getvalue()
    if len(zipped) <= size_limit:
        return [ExportedFile(f"{_NAME}.zip", zipped)]
    starts = enumerate(range(0, len(zipped), size_limit), 1)
    return [ExportedFile(f"{_NAME}.zip.{number:03}", zipped[start : start + size_limit]) for number, start in starts]
