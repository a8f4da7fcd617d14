"""The state machine. A draft stores answers and sealed dice; the sheet and the next step are computed."""
