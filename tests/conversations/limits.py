"""Discord's limits that simcord does not enforce."""

import re


def check_payload(body):
    data = body.get("data", body) if isinstance(body, dict) else None
    if not isinstance(data, dict):
        return
    choices = data.get("choices", [])
    assert len(choices) <= 25
    assert all(1 <= len(choice["name"]) <= 100 and len(str(choice["value"])) <= 100 for choice in choices)
    for embed in data.get("embeds") or []:
        assert embed.get("description", "").strip() or embed.get("title"), "an empty embed"
        assert all(field["name"].strip() and field["value"].strip() for field in embed.get("fields", []))
        assert re.fullmatch(r"https?://\S+", embed.get("thumbnail", {}).get("url", "https://none"))
    if data.get("embeds") or data.get("content"):
        assert data["allowed_mentions"] == {"parse": []}
