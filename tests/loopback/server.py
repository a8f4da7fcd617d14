"""The REST routes that the bots call, and the server that carries them and the gateway."""

import contextlib
import time
import weakref

import orjson
from aiohttp import web

from tests.loopback import payloads
from tests.loopback.gateway import Gateway

_UNKNOWN_INTERACTION, _ALREADY_ANSWERED = 10062, 40060


@contextlib.asynccontextmanager
async def loopback_discord(servers=(payloads.SERVER_ID,)):
    discord = Discord(servers)
    runner = web.AppRunner(discord.application(), access_log=None, shutdown_timeout=0.1)
    await runner.setup()
    try:
        await web.TCPSite(runner, "127.0.0.1", 0, backlog=2048).start()
        discord.address = f"127.0.0.1:{runner.addresses[0][1]}"
        yield discord
    finally:
        await runner.cleanup()


class Discord:
    def __init__(self, servers):
        self.gateway = Gateway(servers)
        self.address = None
        self.commands = {}
        self.files = {}
        self.logins = 0
        self.last_heard = 0.0
        self.interactions = weakref.WeakValueDictionary()  # by token; a long run keeps none that is finished with

    def application(self):
        app = web.Application(client_max_size=25 * 2**20)
        app.add_routes(
            [
                web.post("/api/interactions/{id}/{token}/callback", self._respond),
                web.patch("/api/webhooks/{application}/{token}/messages/@original", self._edit_response),
                web.patch("/api/webhooks/{application}/{token}/messages/{message}", self._edit_follow_up),
                web.post("/api/webhooks/{application}/{token}", self._follow_up),
                web.post("/api/channels/{channel}/messages", self._post),
                web.patch("/api/channels/{channel}/messages/{message}", self._post),
                web.delete("/api/channels/{channel}/messages/{message}", self._delete),
                web.get("/api/users/@me", self._log_in),
                web.get("/api/oauth2/applications/@me", self._describe_application),
                web.put("/api/applications/{application}/commands", self._sync),
                web.get("/api/gateway/bot", self._locate_gateway),
                web.get("/attachments/{id}", self._download),
                web.get("/gateway", self.gateway.serve),
            ]
        )
        return app

    def attach(self, name, data):
        file_id = payloads.new_id()
        self.files[file_id] = data
        url = f"http://{self.address}/attachments/{file_id}"
        return {"id": file_id, "filename": name, "size": len(data), "url": url, "proxy_url": url}

    async def _log_in(self, request):
        self.logins += 1
        if request.headers.get("Authorization") != f"Bot {payloads.TOKEN}":
            return _json({"code": 0, "message": "401: Unauthorized"}, 401)
        return _json(payloads.user(payloads.BOT_ID))

    async def _describe_application(self, request):
        return _json(payloads.application())

    async def _locate_gateway(self, request):
        limit = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
        return _json({"url": f"ws://{self.address}/gateway", "shards": 1, "session_start_limit": limit})

    async def _sync(self, request):
        self.commands = {
            command["name"]: command | {"id": payloads.new_id(), "application_id": str(payloads.BOT_ID)}
            for command in await self._body(request)
        }
        return _json(list(self.commands.values()))

    async def _respond(self, request):
        body = await self._body(request)
        arrived, interaction = self.last_heard, self.interactions[request.match_info["token"]]
        interaction.attempts += 1
        if interaction.held_until:
            await interaction.held_until.wait()
        if interaction.expired:
            return _json({"code": _UNKNOWN_INTERACTION, "message": "Unknown interaction"}, 404)
        if interaction.response:
            return _json({"code": _ALREADY_ANSWERED, "message": "Interaction has already been acknowledged."}, 400)
        interaction.land(body, arrived)
        receipt, resource = {"id": interaction.payload["id"], "type": interaction.payload["type"]}, {}
        if message := interaction.message:
            resource["message"] = message
            receipt["response_message_id"] = message["id"]
            receipt["response_message_loading"] = interaction.deferred
            receipt["response_message_ephemeral"] = bool(message["flags"] & payloads.EPHEMERAL)
        return _json({"interaction": receipt, "resource": resource | {"type": body["type"]}})

    async def _edit_response(self, request):
        sent = await self._body(request)
        if not (interaction := self.interactions.get(request.match_info["token"])):
            return _json(payloads.message(0, sent))  # nobody is looking any more
        interaction.edited_at = self.last_heard
        return _json(payloads.edit(interaction.message, sent))

    async def _follow_up(self, request):
        interaction = self.interactions.get(request.match_info["token"])
        if interaction and interaction.deferred and not interaction.edited_at:
            return await self._edit_response(request)  # it fills the placeholder, whoever it was meant for
        message = payloads.message(interaction.payload["channel_id"] if interaction else 0, await self._body(request))
        if interaction:
            interaction.follow_ups.append(message)
        return _json(message)

    async def _edit_follow_up(self, request):
        sent, interaction = await self._body(request), self.interactions.get(request.match_info["token"])
        for message in interaction.follow_ups if interaction else ():
            if message["id"] == request.match_info["message"]:
                return _json(payloads.edit(message, sent))
        return _json(payloads.message(0, sent))

    async def _post(self, request):
        return _json(payloads.message(request.match_info["channel"], await self._body(request)))

    async def _delete(self, request):
        return web.Response(status=204, content_type="text/html")

    async def _download(self, request):
        return web.Response(body=self.files[request.match_info["id"]])

    async def _body(self, request):
        """What was sent, with any uploads as attachments."""
        if request.content_type == "application/json":
            raw = await request.read()
            self.last_heard = time.perf_counter()
            return orjson.loads(raw)
        parts = [(part.filename, bytes(await part.read())) async for part in await request.multipart()]
        self.last_heard = time.perf_counter()
        body = orjson.loads(parts[0][1])
        body.get("data", body)["attachments"] = [self.attach(*upload) for upload in parts[1:]]
        return body


def _json(body, status=200):
    # discord.py reads a body as JSON only if the content type is exactly this, with no charset.
    return web.Response(body=orjson.dumps(body), status=status, content_type="application/json")
