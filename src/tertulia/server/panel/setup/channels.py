"""Connecting Telegram and WhatsApp. Keys are saved once the service has accepted them."""

from typing import NamedTuple

from tertulia.server.channels import ChannelError, check_telegram, check_whatsapp
from tertulia.server.panel.access import Visit
from tertulia.server.panel.setup.steps import Problem

_CHECKS = {"telegram": check_telegram, "whatsapp": check_whatsapp}
_FIELDS = {"telegram": ("token",), "whatsapp": ("token", "phone_id", "app_secret", "verify_token")}
"""No address is among them, so a key only ever goes to the service itself."""


class Connection(NamedTuple):
    is_on: bool
    is_fixed: bool
    """Whether the server's environment sets it."""
    account: str
    """The bot's name or the business's number, as of the last test."""
    phone_id: str
    problem: str | None


def connection(visit: Visit, channel: str) -> Connection:
    resources, token = visit.service.resources, _variable(channel, "token")
    keys, failure = resources.environment, visit.service.channels.failures.get(channel)
    account, phone_id = keys.get(_account(channel), ""), keys.get(_variable(channel, "phone_id"), "")
    return Connection(token in keys, token in resources.given, account, phone_id, failure.problem if failure else None)


def connect(visit: Visit, channel: str) -> str:
    """A field that is left empty keeps its key. Raise `Problem` if the service does not take them."""
    resources = visit.service.resources
    typed = {_variable(channel, field): visit.form[field] for field in _FIELDS[channel] if visit.form[field]}
    keys = resources.environment | typed | resources.given
    if not all(_variable(channel, field) in keys for field in _FIELDS[channel]):
        raise Problem("channel_lacks", channel)
    try:
        account = _CHECKS[channel](keys)
    except ChannelError as error:
        raise Problem(f"channel_{error.problem}".replace("window", "refused"), channel) from error
    _save(visit, typed | {_account(channel): account})
    return "works"


def disconnect(visit: Visit, channel: str) -> str:
    if connection(visit, channel).is_fixed:
        raise Problem("fixed", channel)
    _save(visit, dict.fromkeys([_account(channel), *(_variable(channel, field) for field in _FIELDS[channel])], ""))
    return "disconnected"


def _save(visit: Visit, keys: dict[str, str]) -> None:
    visit.service.store.custody.save_keys(keys)
    visit.service.resources.follow_keys()
    visit.service.keep_up()


def _variable(channel: str, field: str) -> str:
    return f"TERTULIA_{channel}_{field}".upper()


def _account(channel: str) -> str:
    return f"account on {channel}"
