"""Every error that Tertulia raises on purpose. A message gives the value, the likely cause and the way out."""


class TertuliaError(Exception):
    """The root of the family. `code` is stable, for programs; the message is for people."""

    code = "error"


class InputError(TertuliaError):
    """A message, history or option that cannot be used."""

    code = "invalid_input"


class SessionError(TertuliaError):
    """A session that belongs to another identity or role."""

    code = "foreign_session"


class SettingsError(TertuliaError):
    """A wrong setting, in `tertulia.toml` or the environment."""

    code = "invalid_settings"


class ContentError(TertuliaError):
    """A path or file that cannot be read."""

    code = "unreadable_content"


class StoreError(TertuliaError):
    """A database that cannot be opened or written."""

    code = "store_failure"


class ModelError(TertuliaError):
    """A neural model that cannot be downloaded or loaded."""

    code = "model_unavailable"
