"""What a database must offer for staff and channels to talk with customers: two protocols, and their rows."""

from tertulia.store.messaging.protocol import Conversations, Mailbox

__all__ = ["Conversations", "Mailbox"]
