"""The gateway for one shard: sessions, events, and the replay of those missed during a dropped connection."""

import asyncio
from collections import deque

import orjson
from aiohttp import web
from discord.gateway import DiscordWebSocket as Op

from tests.loopback import payloads

_REPLAYABLE = 100
_UNKNOWN_ERROR = 4000


class Gateway:
    def __init__(self, servers):
        self.servers = set(servers)
        self.unavailable = set()
        self.connected = asyncio.Event()
        self.sessions = 0
        self.resumes = 0
        self.close_code = None
        self.failures = deque()  # "refuse" or "hang up", for each of the next connections
        self.ends_every_session = False
        self._socket = self._transport = None
        self._sequence = 0
        self._sent = deque(maxlen=_REPLAYABLE)

    async def serve(self, request):
        failure = self.failures.popleft() if self.failures else None
        if failure == "refuse":
            raise web.HTTPServiceUnavailable
        socket = web.WebSocketResponse(compress=False)
        await socket.prepare(request)
        if failure == "hang up":
            await socket.close(code=_UNKNOWN_ERROR)
            return socket
        self._socket, self._transport = socket, request.transport
        try:
            await socket.send_json({"op": Op.HELLO, "d": {"heartbeat_interval": 41_250}})
            async for frame in socket:
                await self._receive(orjson.loads(frame.data), request.host)
        except ConnectionError:
            pass  # the bot was killed
        if self._socket is socket:
            self.connected.clear()
            self.close_code = socket.close_code
        return socket

    async def dispatch(self, event, data):
        await self.send(self.frame(event, data))

    def frame(self, event, data):
        self._sequence += 1
        frame = orjson.dumps({"op": Op.DISPATCH, "t": event, "s": self._sequence, "d": data}).decode()
        self._sent.append((self._sequence, frame))
        return frame

    async def send(self, frame):
        if self.connected.is_set():
            await self._socket.send_str(frame)

    def drop(self):
        """As a network does: with no goodbye."""
        self.connected.clear()
        self._transport.abort()

    async def end_session(self):
        """The bot must log in afresh, and is never told what it missed."""
        self.connected.clear()
        await self._socket.send_json({"op": Op.INVALIDATE_SESSION, "d": False})

    async def join(self, server_id):
        self.servers.add(server_id)
        await self.dispatch("GUILD_CREATE", payloads.server(server_id))

    async def remove(self, server_id):
        self.servers.remove(server_id)
        await self.dispatch("GUILD_DELETE", {"id": str(server_id)})

    async def begin_outage(self, server_id):
        self.unavailable.add(server_id)
        await self.dispatch("GUILD_DELETE", {"id": str(server_id), "unavailable": True})

    async def describe(self, server_id):
        """Send the roles and channels of a server that was unavailable."""
        self.unavailable.remove(server_id)
        await self.dispatch("GUILD_CREATE", payloads.server(server_id) | {"unavailable": False})

    async def _receive(self, received, host):
        match received["op"]:
            case Op.HEARTBEAT:
                await self._socket.send_json({"op": Op.HEARTBEAT_ACK})
            case Op.IDENTIFY if self.ends_every_session:
                self.sessions += 1
                await self.end_session()
            case Op.IDENTIFY:
                self.sessions += 1
                await self._catch_up(self._greeting(host))
            case Op.RESUME:
                self.resumes += 1
                missed = [frame for number, frame in self._sent if number > received["d"]["seq"]]
                await self._catch_up([*missed, self.frame("RESUMED", {})])

    def _greeting(self, host):
        ready = {
            "user": payloads.user(payloads.BOT_ID),
            "application": payloads.application(),
            "guilds": [{"id": str(server_id), "unavailable": True} for server_id in self.servers],
            "session_id": payloads.new_id(),
            "resume_gateway_url": f"ws://{host}/gateway",
            "shard": [0, 1],
        }
        yield self.frame("READY", ready)
        for server_id in self.servers - self.unavailable:
            yield self.frame("GUILD_CREATE", payloads.server(server_id) | {"unavailable": False})

    async def _catch_up(self, frames):
        for frame in frames:
            await self._socket.send_str(frame)
        self.connected.set()
