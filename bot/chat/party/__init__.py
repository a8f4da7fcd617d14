"""The party as a whole: the overview, story hooks, secret rolls, the fight order and downtime."""
