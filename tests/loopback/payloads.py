"""Discord's objects, with the fields that it sends. Each server has a Keeper role, a category and a few channels."""

import itertools

import discord

TOKEN = "loopback.only.not-a-real-token"
BOT_ID = 900_000_000_000_000_000
SERVER_ID = 800_000_000_000_000_000
CHANNELS = 3
IN_THE_CATEGORY = 2  # the one channel that is
EPHEMERAL = discord.MessageFlags(ephemeral=True).value

_WHEN = "2026-01-01T00:00:00+00:00"
_EVERYDAY = discord.Permissions(view_channel=True, send_messages=True, embed_links=True, attach_files=True)
_MANAGING = _EVERYDAY | discord.Permissions(manage_guild=True)
_ids = itertools.count(1_400_000_000_000_000_000)


def new_id():
    return str(next(_ids))


def channel_id(server_id, number=0):
    return server_id + 1 + number


def keeper_role_id(server_id):
    return server_id + 1 + CHANNELS


def category_id(server_id):
    return keeper_role_id(server_id) + 1


def user(user_id):
    return {
        "id": str(user_id),
        "username": f"user{user_id % 100_000}",
        "global_name": None,
        "discriminator": "0",
        "avatar": None,
        "public_flags": 0,
        "bot": user_id == BOT_ID,
    }


def member(user_id, roles=(), *, nick=None, manages=False):
    return {
        "user": user(user_id),
        "roles": [str(role) for role in roles],
        "joined_at": _WHEN,
        "nick": nick,
        "deaf": False,
        "mute": False,
        "flags": 0,
        "permissions": str((_MANAGING if manages else _EVERYDAY).value),
    }


def application():
    return {
        "id": str(BOT_ID),
        "name": "Casefile",
        "description": "",
        "icon": None,
        "bot_public": True,
        "bot_require_code_grant": False,
        "owner": user(BOT_ID + 1),
        "verify_key": "",
        "flags": 0,
    }


def channel(server_id, number=0):
    return {
        "id": str(channel_id(server_id, number)),
        "guild_id": str(server_id),
        "type": discord.ChannelType.text.value,
        "name": f"table-{number}",
        "position": number,
        "parent_id": str(category_id(server_id)) if number == IN_THE_CATEGORY else None,
        "permission_overwrites": [],
        "permissions": str(_EVERYDAY.value),
    }


def category(server_id):
    return channel(server_id) | {"id": str(category_id(server_id)), "type": discord.ChannelType.category.value}


def thread(server_id, number=0):
    """It names its channel, but not that channel's category."""
    return {
        "id": str(category_id(server_id) + 1 + number),
        "guild_id": str(server_id),
        "type": discord.ChannelType.public_thread.value,
        "name": f"aside-{number}",
        "parent_id": str(channel_id(server_id, number)),
        "owner_id": str(BOT_ID + 1),
        "message_count": 0,
        "member_count": 1,
        "thread_metadata": {"archived": False, "auto_archive_duration": 60, "archive_timestamp": _WHEN},
    }


def server(server_id):
    roles = {server_id: "@everyone", keeper_role_id(server_id): "Keeper"}
    return {
        "id": str(server_id),
        "name": "Loopback",
        "owner_id": str(BOT_ID + 1),
        "member_count": 8,
        "roles": [
            {"id": str(role_id), "name": name, "permissions": str(_EVERYDAY.value), "position": position}
            for position, (role_id, name) in enumerate(roles.items())
        ],
        "channels": [category(server_id), *(channel(server_id, number) for number in range(CHANNELS))],
        "members": [member(BOT_ID)],
    }


def message(in_channel, sent):
    blank = {
        "id": new_id(),
        "channel_id": str(in_channel),
        "type": discord.MessageType.chat_input_command.value,
        "author": user(BOT_ID),
        "timestamp": _WHEN,
        "edited_timestamp": None,
        "content": "",
        "embeds": [],
        "components": [],
        "attachments": [],
        "mentions": [],
        "mention_roles": [],
        "mention_everyone": False,
        "pinned": False,
        "tts": False,
        "flags": sent.get("flags", 0),
    }
    return edit(blank, sent)


def edit(shown, sent):
    """In place, so that everyone who holds the message sees the edit."""
    for part, empty in (("content", ""), ("embeds", []), ("components", []), ("attachments", [])):
        if part in sent:
            shown[part] = sent[part] or empty
    return shown


def interaction(kind, data, sender, place):
    interaction_id = new_id()
    return {
        "id": interaction_id,
        "token": f"token-{interaction_id}",
        "application_id": str(BOT_ID),
        "type": kind.value,
        "version": 1,
        "data": data,
        "guild_id": place["guild_id"],
        "guild": {"id": place["guild_id"], "locale": "en-US", "features": []},
        "channel_id": place["id"],
        "channel": place,
        "member": sender,
        "app_permissions": str(_EVERYDAY.value),
        "attachment_size_limit": 10 * 2**20,
        "authorizing_integration_owners": {"0": place["guild_id"]},
        "entitlements": [],
        "context": 0,
        "locale": "en-US",
        "guild_locale": "en-US",
    }
