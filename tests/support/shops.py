"""A small shop whose every file says which edition it is, so that a mix of two editions shows."""

from contextlib import closing

import pytest

from tertulia import Assistant
from tertulia.store import open_store

PRODUCTS = 60
QUESTION = "¿Cuándo se riega la huerta?"
ANSWER = "La huerta se riega al amanecer"
RESERVATION = "reservame la primera, mi teléfono es 11 5555 0123"
NO_LIMIT = "[server]\nrequests_per_minute = 0\n"

_SITE = '[site]\nbase_url = "https://vivero.example"\nurl_pattern = "/{slug}"\n'
_POSTS = {"riego": f"{ANSWER}.", "poda": "El limonero se poda en invierno."}


class Shop:
    def __init__(self, folder, settings=NO_LIMIT):
        self.folder = folder
        folder.mkdir()
        self.configure(settings)
        self.write(1)

    def configure(self, settings):
        self._replace("tertulia.toml", f"{_SITE}{settings}\n")

    def write(self, edition):
        """Prices are in the thousand that is the edition's number, and the posts have it in their titles."""
        for name, text in _POSTS.items():
            self.post(name, f"{name.title()} {edition}", text)
        self.reprice(edition)

    def post(self, name, title, text):
        self._replace(f"{name}.md", f"---\ntitle: {title}\n---\n\n{text}")

    def reprice(self, edition):
        kinds = ["Pala" if it % 3 == 1 else "Maceta" for it in range(PRODUCTS)]
        rows = (f"{kind} modelo M{it},{kind}s,{1_000 * edition + it},9,REF_{it}\n" for it, kind in enumerate(kinds))
        self._replace("precios.csv", "Producto,Categoría,Precio,Stock,SKU\n" + "".join(rows))

    def _replace(self, name, text):
        """A server that follows the folder never sees half a file."""
        (draft := self.folder / ".draft").write_text(text, encoding="utf-8")
        draft.replace(self.folder / name)


def edition_in(database):
    """Return the edition that a database answers from, once it is certain to hold all of one and none of another."""
    with Assistant(db=database) as assistant:
        total = sum(assistant.ask(f"busco {kind}").search.total for kind in ("macetas", "palas"))
        ends = [assistant.ask(f"la maceta más {end}").sources[0].price.amount for end in ("barata", "cara")]
        posts = [assistant.ask(it).sources[0].title for it in (QUESTION, "¿Cuándo se poda el limonero?")]
    edition = int(ends[0] // 1_000)
    assert (total, ends) == (PRODUCTS, [1_000 * edition, 1_000 * edition + PRODUCTS - 1])
    assert posts == [f"Riego {edition}", f"Poda {edition}"]
    return edition


def prices_on(server):
    """Return the edition of the prices that a server gives, or None if it cannot answer."""
    response = server.post("/api/search", {"limit": 50})
    if response.status_code == 503:
        return None
    found = response.raise_for_status().json()
    (edition,) = {record["price"]["amount"] // 1_000 for record in found["records"]}
    assert found["total"] == PRODUCTS
    return edition


def stored_turns(database, session_id):
    """Return the ids of a session's turns, oldest first."""
    with closing(open_store(None, database)) as store:
        turns, session = store.turns(session_id, 10_000), store.session(session_id)
    assert len(turns) == (session.turns if session else 0)
    return [reply.turn_id for _, reply in turns]


def reservations(database):
    """Return the session of each reservation."""
    with closing(open_store(None, database)) as store:
        return [request.session for request in store.requests() if request.kind == "reservation"]


def is_embedded(database):
    with closing(open_store(None, database)) as store, store.index() as index:
        return not index.unembedded()


def ids(*replies):
    return [reply["turn_id"] for reply in replies]


@pytest.fixture
def shop(tmp_path):
    return Shop(tmp_path / "shop")
