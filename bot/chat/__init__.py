"""Discord, and all wording."""
