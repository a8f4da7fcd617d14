"""Points discord.py at the loopback server. Python runs this at start-up when its folder is on PYTHONPATH."""

import os

if address := os.environ.get("LOOPBACK_DISCORD"):
    try:
        import discord
        import yarl

        discord.http.Route.BASE = f"http://{address}/api"
        discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://{address}/gateway")
    except Exception as error:
        # Python would only warn of an ordinary exception here, and the bot would go on to the real Discord.
        raise SystemExit(f"discord.py could not be pointed at the loopback server: {error!r}") from None
