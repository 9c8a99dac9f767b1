"""`[panel]`: how long conversations are kept and held, and how the owner and customers hear of requests. Settings are
stored, so no secret is among them."""

import re
from typing import Annotated, Literal, Self
from urllib.parse import urlsplit

from pydantic import AfterValidator, Field, model_validator

from tertulia.core.validation import Strict


def _mailbox(value: str) -> str:
    if not re.fullmatch(r"[\w.+'-]+@[\w-]+(\.[\w-]+)*", value, re.ASCII):
        raise ValueError('should be an address with no name, as "ana@tienda.example" is')
    return value


def _web_address(value: str) -> str:
    parts = urlsplit(value)
    if parts.scheme not in ("http", "https") or not parts.hostname or parts.port == 0 or re.search("[^!-~]", value):
        raise ValueError('should be a web address, as "https://tienda.example/avisos" is')
    if parts.username or parts.password:
        raise ValueError("should hold no user or password")
    return value


_Mailbox = Annotated[str, AfterValidator(_mailbox)]
_WebAddress = Annotated[str, AfterValidator(_web_address)]


class PanelSettings(Strict):
    retention_days: int = Field(default=365, ge=0, le=36_500)
    public_url: _WebAddress | None = None
    webhook_url: _WebAddress | None = None
    telegram_chat: int | None = None
    idle_minutes: int = Field(default=30, ge=1, le=10_080)
    whatsapp_template: str | None = None
    whatsapp_language: str = "es"
    email_to: list[_Mailbox] = []
    email_from: _Mailbox | None = None
    smtp_host: str | None = None
    smtp_port: int | None = Field(default=None, ge=1, le=65_535)
    smtp_user: str | None = None
    smtp_security: Literal["starttls", "tls", "none"] = "starttls"

    @model_validator(mode="after")
    def _mail_has_a_way(self) -> Self:
        if bool(self.email_to) != bool(self.smtp_host):
            raise ValueError("email_to and smtp_host go together. Set both, or neither.")
        return self
