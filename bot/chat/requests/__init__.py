"""The Keeper's request card."""
