"""The game itself. Synchronous, given its dice, and free of Discord, storage and wording."""
