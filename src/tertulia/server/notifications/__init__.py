"""Telling the owner and customers of requests. A turn only stores a notification; other threads send it."""

from tertulia.server.notifications.notifier import Notifier, channels_of

__all__ = ["Notifier", "channels_of"]
