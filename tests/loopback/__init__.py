"""A stand-in for Discord on 127.0.0.1, and real bot processes pointed at it.

simcord pauses after each action and refuses overlapping ones, so it can neither time the bot nor race it.
"""
