"""What a database must offer to staff: three protocols, which a `Store` holds, and their rows."""

from tertulia.store.panel.protocol import Custody, Dispatch, Inbox

__all__ = ["Custody", "Dispatch", "Inbox"]
