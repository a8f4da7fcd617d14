"""Making an investigator: the guide panel, its forms, and the commands that do the same by typing."""
