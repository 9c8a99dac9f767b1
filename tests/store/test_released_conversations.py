"""Conversations that the first release left halfway. Each session is named for where it stopped."""

import gzip
from contextlib import closing
from pathlib import Path

import pytest

from tertulia import Assistant
from tertulia.store import open_store

RELEASED = Path(__file__).with_name("released")


@pytest.fixture
def released(tmp_path):
    def unpack(example):
        file = tmp_path / "released.db"
        file.write_bytes(gzip.decompress((RELEASED / f"1-{example}.sqlite.gz").read_bytes()))
        return str(file)

    return unpack


def requests_of(database, session):
    with closing(open_store(None, database)) as store:
        return sorted((it.title, it.contact, it.status) for it in store.requests() if it.session == session)


CALMAG, TOP_CROP = "CalMag Raíz Criolla 500 ml", "Top Crop Veg 1L"


@pytest.mark.parametrize(
    ("session", "message", "requests"),
    [
        ("offer", "sí", [(CALMAG, None, "open")]),
        ("quantity_offer", "dale", [(f"2 × {TOP_CROP}", None, "open")]),
        ("awaited_contact", "1155550199", [(CALMAG, "1155550199", "open")]),
        ("cancellation", "sí", [(CALMAG, "1155550102", "cancelled")]),
        (
            "reservations",
            "cancelá la reserva del top crop",
            [(f"2 × {CALMAG}", "1155550101", "open"), (TOP_CROP, "1155550101", "cancelled")],
        ),
    ],
)
def test_a_request_goes_on(released, session, message, requests):
    database = released("growshop")
    with Assistant(db=database) as assistant:
        assistant.ask(message, session_id=session)
    assert requests_of(database, session) == requests


@pytest.mark.parametrize(
    ("example", "session", "user", "message", "expected"),
    [
        ("growshop", "choice", None, "el segundo", "reserven"),
        ("growshop", "diagnosis", None, "las de abajo, y se están cayendo", "nitrógeno"),
        ("growshop", "remedy", None, "sí", "Medidor de pH"),
        ("growshop", "person", None, "¿tienen estacionamiento?", "en el patio"),
        ("autos", "more", None, "sí", "5. "),
        ("autos", "wider", None, "sí", "91 vehículos"),
        ("autos", "preferences", "ana", "mis preferencias", "400,000"),
        ("autos", "city", None, "Puebla", "Puebla"),
        ("autos", "tool", None, "¿y del Civic?", "mediana"),
        ("autos", "dealerships", None, "¿qué tal es el segundo?", "★"),
    ],
)
def test_a_conversation_goes_on(released, example, session, user, message, expected):
    with Assistant(db=released(example)) as assistant:
        assert expected in assistant.ask(message, session_id=session, user=user).response
