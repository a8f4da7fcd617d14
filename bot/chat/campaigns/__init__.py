"""Campaigns, their Keepers and their house rules."""
