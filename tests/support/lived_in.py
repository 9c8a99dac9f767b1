"""A small database with something in every table, and a way to say what one holds. Its shop is fictional."""

import hashlib
from contextlib import closing

import numpy as np

from tertulia import Assistant
from tertulia.store import open_store
from tertulia.store.messaging.rows import Arrival, Customer, Message
from tertulia.store.panel.rows import Pass
from tertulia.store.rows import Answer, Feedback
from tertulia.store.sources import Copy

FILES = {
    "tertulia.toml": '[assistant]\nname = "Flora"\n',
    "riego.md": "# Cómo regar\n\nLos helechos se riegan al amanecer, dos veces por semana.\n",
    "productos.csv": (
        "Producto,Precio,Stock,Proveedor\n"
        "Maceta de barro,1500,9,Alfarería Ñandú\n"
        "Maceta de plástico,700,9,Plásticos del Sur\n"
        "Maceta colgante,2400,9,Alfarería Ñandú\n"
        "Tijera de podar,5200,2,Filos\n"
    ),
}
CONVERSATIONS = [
    (None, ["busco una maceta", "de menos de 2000"]),
    ("ana", ["tienen tijera de podar?", "reservamela", "ana@correo.example"]),
    (None, ["¿quién ganó el mundial de 1986?", "¿venden semillas de baobab? 🌱"]),
]
EMBEDDER = "four numbers"
FAR_AHEAD = 5e9
SOURCE = "https://tienda.example/"


def write_files(folder):
    folder.mkdir(exist_ok=True)
    for name, text in FILES.items():
        (folder / name).write_text(text, encoding="utf-8")


def fill(location, folder):
    """Index a shop, change a price, talk to it and work in its panel. Return the id of each conversation."""
    write_files(folder)
    (folder / "productos.csv").write_text(FILES["productos.csv"].replace("5200", "4800"), encoding="utf-8")
    Assistant(folder, db=location).close()
    write_files(folder)
    sessions = []
    with Assistant(folder, db=location) as assistant:
        for user, messages in CONVERSATIONS:
            session = None
            for number, message in enumerate(messages):
                reply = assistant.ask(message, session_id=session, user=user, request_id=f"{len(sessions)}-{number}")
                session = reply.session_id
            sessions.append(session)
    with closing(open_store(None, location)) as store:
        at = reply.metadata.responded_at.isoformat()
        store.add_feedback(session, reply.turn_id, Feedback("down", "Quería uno pequeño.", at))
        store.inbox.save_answer(Answer("a", ["¿Tienen estacionamiento?"], "Hay estacionamiento en el patio.", at))
        store.add_photo("p", b"\xff\xd8\x00\xff", FAR_AHEAD)
        store.add_spending("2026-01-02", 0.25, 1_000)
        store.charge_client("c", FAR_AHEAD, 2, 60)
        store.custody.add_pass("cookie", "d", Pass("admin", None, FAR_AHEAD))
        customer = store.conversations.of(Customer("whatsapp", "AR.1", "Luz", "+5491155550123"))
        store.mailbox.receive(customer, Arrival("w", FAR_AHEAD, "text", "hola"), FAR_AHEAD)
        store.conversations.post(customer, Message("staff", "Ya te atiendo."), ["{}"])
        store.mailbox.lease("telegram", "h", 0, 1)
        store.sources.hold(SOURCE, "h", 0, 1)
        store.sources.save(SOURCE, [(Copy("a.html", "d", SOURCE, False), b"<p>Hola")], {SOURCE: "{}"})
        store.use_embedder(EMBEDDER)
        with store.index() as index:
            digests = index.texts_to_embed(index.unembedded())
        store.add_vectors(dict.fromkeys(digests, np.array([0.5, -0.5, 0.5, 0.5], np.float32)))
    return sessions


def holdings(location):
    """Return what people left in a database, as JSON and through the store's protocol."""
    with closing(open_store(None, location)) as store, store.index(staff=True) as index:
        requests, turns = store.requests(), list(store.inbox.every_turn())
        sources = sorted({source.id for turn in turns for source in turn.reply.sources})
        return {
            "keys": hashlib.sha256(store.id_key + store.secret().encode()).hexdigest(),
            "turns": [[it.session, it.number, it.user, it.message, it.reply.response] for it in turns],
            "sources": [[source.id, source.title] for turn in turns for source in turn.reply.sources],
            "records": [[it.id, it.title, it.price and it.price.amount] for it in index.records(sources)],
            "feedback": [list(it.feedback) for it in turns if it.feedback],
            "reviews": [list(it.review.reasons) for it in turns if it.review],
            "requests": [[it.id, it.kind, it.user, it.contact, it.title, it.status] for it in requests],
            "notifications": [it.news for it in store.dispatch.notifications([it.id for it in requests])],
            "answers": [[it.questions, it.text] for it in index.answers()],
            "turns_by_day": [[it.day, it.turns] for it in sorted(store.inbox.tallies(""))],
            "has_profile": bool(store.profile("visitor", "ana")),
            "photo": store.photo("p", 0).hex(),
            "spending": list(store.add_spending("2026-01-02", 0, 0)),
            "pass": store.custody.find_pass("cookie", "d", 0).role,
            "vectors": [index.embedder, index.unembedded(), index.median_cosine(np.array([1, 0, 0, 0], np.float32))],
        }
