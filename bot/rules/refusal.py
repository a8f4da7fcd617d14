"""How every layer says no, without choosing the words."""


class RefusalError(Exception):
    """A request that cannot be met. `code` names a sentence in `chat/core/sentences`, which `facts` fill."""

    def __init__(self, code: str, /, **facts: object) -> None:
        super().__init__(code, facts)
        self.code = code
        self.facts = facts


def within(value: int, low: int, high: int, *, what: str) -> int:
    """The value, or a refusal if it is out of range."""
    if not low <= value <= high:
        raise RefusalError("out-of-range", what=what, value=value, low=low, high=high)
    return value
