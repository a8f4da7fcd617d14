"""Managing your investigators: list, switch, edit, history, retire and delete."""
