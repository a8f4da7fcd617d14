"""`/undo`, and the Undo and Redo buttons."""
