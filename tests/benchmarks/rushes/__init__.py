"""Many interactions at once, each rush with a bystander in another server."""

NOTE = (
    "A bystander in another server reads and writes throughout; each wait is the median of the rounds' worst. "
    "Late replies, first answered after 3 s, are counted over all rounds and must be 0."
)
