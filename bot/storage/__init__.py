"""The only SQL. Each table module takes the `Session` of a transaction that `Database` has opened."""
