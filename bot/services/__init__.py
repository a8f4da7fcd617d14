"""One function for each thing a user does: load, check who may, apply, save. Each runs in one transaction."""
