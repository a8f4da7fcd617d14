"""A member of a server, who types and taps as Discord's client would."""

from dataclasses import dataclass, field, replace

from discord import AppCommandOptionType as Option
from discord import ComponentType, InteractionType

from tests.loopback import payloads
from tests.loopback.interactions import Interaction, route_of
from tests.loopback.server import Discord


@dataclass(frozen=True)
class Member:
    """Each action returns an interaction that is still to be sent."""

    discord: Discord
    server_id: int = payloads.SERVER_ID
    id: int = field(default_factory=lambda: int(payloads.new_id()))
    is_keeper: bool = False
    channel: int = 0
    is_in_thread: bool = False
    manages_server: bool = False
    nick: str | None = None

    def in_channel(self, number):
        return replace(self, channel=number, is_in_thread=False)

    def in_thread_of(self, number):
        return replace(self, channel=number, is_in_thread=True)

    def slash(self, command, /, **options):
        return self._interaction(f"/{command}", InteractionType.application_command, self._command(command, options))

    def autocomplete(self, command, option, typed):
        data = self._command(command, {option: typed}, focused=option)
        return self._interaction(autocomplete_name(command, option), InteractionType.autocomplete, data)

    def click(self, reply, route):
        """Of several buttons for the route, the last: in a pager, that is the next page."""
        return self._use(reply, _control(reply, route))

    def choose(self, reply, route, value=None):
        menu = _control(reply, route)
        offered = [option["value"] for option in menu["options"]]
        assert value is None or value in offered, f"{route} offers {offered}, and not {value}"
        return self._use(reply, menu, values=[value or offered[0]])

    def submit(self, opened, **changes):
        """The form as it opened, but for the changes."""
        assert opened.form, f"{opened.name} opened no form: {opened.text}"
        fields = [_filled(one, changes) for one in opened.form["components"]]
        data = {"custom_id": opened.form["custom_id"], "components": fields}
        return self._interaction(route_of(data), InteractionType.modal_submit, data, opened.source)

    def _use(self, reply, control, **more):
        data = {"custom_id": control["custom_id"], "component_type": control["type"], **more}
        return self._interaction(route_of(data), InteractionType.component, data, reply.message)

    def _interaction(self, name, kind, data, source=None):
        roles = [payloads.keeper_role_id(self.server_id)] if self.is_keeper else []
        sender = payloads.member(self.id, roles, nick=self.nick, manages=self.manages_server)
        place = payloads.thread if self.is_in_thread else payloads.channel
        payload = payloads.interaction(kind, data, sender, place(self.server_id, self.channel))
        if source:
            payload["message"] = dict(source)
        return Interaction(self.discord, name, payload, source)

    def _command(self, command, options, focused=None):
        """Option types come from the commands that the bot synced."""
        top, *path = command.split()
        declared = self.discord.commands[top]
        data = level = {"id": declared["id"], "name": top, "type": declared["type"], "resolved": {}}
        for name in path:
            declared = _declared(declared, name)
            level["options"] = [{"name": name, "type": declared["type"]}]
            level = level["options"][0]
        level["options"] = []
        for name, value in options.items():
            kind = Option(_declared(declared, name)["type"])
            option = {"name": name, "type": kind.value, "value": self._resolve(kind, value, data["resolved"])}
            level["options"].append(option | {"focused": True} if name == focused else option)
        return data

    def _resolve(self, kind, value, resolved):
        if kind is Option.user:
            resolved.setdefault("users", {})[str(value.id)] = payloads.user(value.id)
            resolved.setdefault("members", {})[str(value.id)] = payloads.member(value.id, nick=value.nick)
            return str(value.id)
        if kind is Option.channel:
            resolved["channels"] = {value["id"]: value}
            return value["id"]
        if kind is Option.attachment:
            attachment = self.discord.attach("sheet.json", value)
            resolved["attachments"] = {attachment["id"]: attachment}
            return attachment["id"]
        return value


def autocomplete_name(command, option):
    return f"/{command} {option}:…"


def _declared(command, name):
    return {option["name"]: option for option in command["options"]}[name]


def _control(reply, route):
    found = reply.controls(route)
    assert found, f"The reply to {reply.name} has no {route} control: {reply.text}"
    return found[-1]


def _filled(label, changes):
    if not (control := label.get("component")):
        return {"type": label["type"]}
    key = control["custom_id"]
    if control["type"] == ComponentType.text_input.value:
        entered = {"value": changes.get(key, control.get("value") or "")}
    else:
        entered = {"values": changes.get(key, [one["value"] for one in control["options"] if one.get("default")])}
    return {"type": label["type"], "component": {"type": control["type"], "custom_id": key, **entered}}
