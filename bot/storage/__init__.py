"""The only SQL. Each table module takes the connection of a transaction that `Database` has opened."""
