"""Playing from the sheet. Each rule writes to a `Ledger`: the new sheet, and what happened to it."""
