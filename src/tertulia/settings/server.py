"""`[server]`: how the assistant is put on a site."""

from tertulia.validation import Strict


class ServerSettings(Strict):
    allowed_origins: list[str] = []
