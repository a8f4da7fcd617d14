"""Rolls, wounds, Sanity and gear."""
