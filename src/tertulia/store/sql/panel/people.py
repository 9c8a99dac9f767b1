"""Which conversations and signed-in users are one person's."""

from collections.abc import Iterator
from typing import NamedTuple

from tertulia.core.request import STAFF_ROLES
from tertulia.spanish.contacts import contacts_in, ending_of, is_contact, same_contact
from tertulia.store.sql.connection import Connection

_LEFT = """SELECT session, "user", contact AS text FROM requests
    UNION ALL SELECT id, "user", contact FROM sessions WHERE address IS NOT NULL"""
_NAMED = 'SELECT id AS session, "user", "user" AS text FROM sessions'
_REMEMBERED = 'SELECT NULL AS session, "user", state AS text FROM profiles'
_TYPED = """SELECT session, "user", message AS text FROM turns JOIN sessions s ON s.id = session
    UNION ALL SELECT session, "user", text FROM messages JOIN sessions s ON s.id = session AND author = 'customer'
    UNION ALL SELECT session, "user", comment FROM feedback JOIN turns t ON t.id = turn
    JOIN sessions s ON s.id = session"""


class Person(NamedTuple):
    users: list[str]
    sessions: list[str]


class _Mention(NamedTuple):
    session: str | None
    user: str | None


def find_person(connection: Connection, who: str) -> Person:
    """Follow a contact to the users whose it is, and a user to what they wrote with their contacts while signed out."""
    named = {it.user for it in _mentions(connection, _NAMED, who) if it.user}
    left, typed = list(_mentions(connection, _LEFT, who)), list(_mentions(connection, _TYPED, who))
    users = {who, *named, *_users_reached_at(connection, who, left, typed)}
    sessions = {who, *(it.session for it in [*left, *typed] if it.session)}
    for contact in {contact for user in users for contact in _contacts_of(connection, user)} - {who}:
        mentions = [*_mentions(connection, _LEFT, contact), *_mentions(connection, _TYPED, contact)]
        sessions |= {it.session for it in mentions if it.session and not it.user}
    sessions.update(connection.column('SELECT id FROM sessions WHERE "user" IN ?', sorted(users)))
    return Person(sorted(users), sorted(sessions))


def _users_reached_at(connection: Connection, contact: str, left: list[_Mention], typed: list[_Mention]) -> set[str]:
    """Staff type their customers' contacts, and a user who has left another contact may be typing a friend's."""
    users = {it.user for it in [*left, *_mentions(connection, _REMEMBERED, contact)] if it.user}
    users |= {it.user for it in typed if it.user and not _contacts_of(connection, it.user)}
    query = 'SELECT "user" FROM sessions WHERE "user" IN ? AND role IN ?'
    return users - set(connection.column(query, sorted(users), list(STAFF_ROLES)))


def _contacts_of(connection: Connection, user: str) -> list[str]:
    left = connection.column('SELECT DISTINCT contact FROM requests WHERE "user" = ? AND contact IS NOT NULL', user)
    return [*left, *(it.text for it in contacts_in(user))]


def _mentions(connection: Connection, query: str, contact: str) -> Iterator[_Mention]:
    """Yield the rows whose `text` has the contact, however it is written. The database picks those that might."""
    if "@" in contact or is_contact(contact):
        pattern = "%@%" if "@" in contact else f"%{'%'.join(ending_of(contact))}%"
        rows = connection.rows(f"SELECT * FROM ({query}) AS texts WHERE text LIKE ?", pattern)
    elif query == _LEFT:
        rows = connection.rows(f"SELECT * FROM ({query}) AS texts WHERE text = ?", contact)
    else:
        rows = []
    for session, user, text in rows:
        if same_contact(text, contact) or any(same_contact(it.text, contact) for it in contacts_in(text)):
            yield _Mention(session, user)
