"""Telegram and WhatsApp, as views of the same turn.

A delivery is stored and then acknowledged (`receiving`), answered as a burst (`answering`), and sent from the store
(`sending`). `Channels` runs the three for whichever services have keys.
"""

from tertulia.server.channels.running import Channels, check_telegram, check_whatsapp
from tertulia.server.channels.transport import ChannelError

__all__ = ["ChannelError", "Channels", "check_telegram", "check_whatsapp"]
