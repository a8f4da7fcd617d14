"""Sensible answers. One engine fills the forms, "Finish the rest for me" and random investigators."""
