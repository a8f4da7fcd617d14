"""What a form's boxes held when it opened, short enough for its id. The sheet may change while it is open."""

from zlib import crc32


def stamp(*texts: str) -> str:
    return "".join(f"@{crc32(text.strip().encode())}" for text in texts)


def is_as_opened(text: str, stamps: str, box: int = 0) -> bool:
    return stamps.split("@")[box + 1 : box + 2] == [stamp(text).removeprefix("@")]
