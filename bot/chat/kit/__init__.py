"""How any interaction is routed, served and answered. Nothing here knows the game."""
