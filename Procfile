worker: python -m bot
