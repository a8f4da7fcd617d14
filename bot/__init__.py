"""Casefile: Call of Cthulhu investigators, made and played in Discord."""
