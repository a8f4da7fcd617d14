"""A finished sheet: its pages, its backstory, what happens to it, and its entering and leaving play."""
