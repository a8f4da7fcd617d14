worker: exec python -m bot
