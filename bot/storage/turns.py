"""A queue with several lines, which are served one from each in turn."""

from collections import deque
from typing import Generic, TypeVar

T = TypeVar("T")


class Turns(Generic[T]):
    def __init__(self) -> None:
        self._lines: dict[int, deque[T]] = {}  # in the order of their turns

    def join(self, line: int, item: T) -> None:
        self._lines.setdefault(line, deque()).append(item)

    def take(self, most: int) -> list[T]:
        taken: list[T] = []
        while self._lines and len(taken) < most:
            line = next(iter(self._lines))
            items = self._lines.pop(line)
            taken.append(items.popleft())
            if items:
                self._lines[line] = items
        return taken
