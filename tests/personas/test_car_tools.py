import csv
import statistics
import time
from urllib.parse import parse_qs, urlsplit

import pytest

from tertulia import TertuliaError

HEADER = "ID,Marca,Modelo,Año,Kilometraje,Precio,Concesionario,Ciudad\n"


def listings(prices):
    rows = (
        f"A{at},Honda,Civic,2020,{40_000 + at},{price},Autos {['Sol', 'Mar'][at % 2]},León"
        for at, price in enumerate(prices)
    )
    return HEADER + "\n".join([*rows, "B1,Ford,Focus,2019,60000,150000,Autos Sol,Toluca"])


def inventory(cars, **cells):
    with (cars.folder / "inventario.csv").open(encoding="utf-8") as file:
        return [row for row in csv.DictReader(file) if cells.items() <= row.items()]


def test_market_figures_are_over_every_listing_and_link_to_their_search(cars):
    prices = [int(row["Precio (MXN)"]) for row in inventory(cars, Modelo="CR-V")]
    (basis,) = cars("¿cómo anda la CR-V en el mercado?").sources
    assert (basis.kind, basis.type) == ("computed", "market") and str(len(prices)) in basis.title
    assert basis.fields == {
        "median": round(statistics.median(prices)),
        "low": min(prices),
        "high": max(prices),
        "sample": len(prices),
    }
    (search,) = parse_qs(urlsplit(basis.url).query)["search"]
    assert cars.assistant.ask("Ver", search=search).search.total == len(prices)


def test_a_listing_stands_among_the_others_like_it(counter):
    reply = counter({"a.csv": listings([180_000, 200_000, 200_000, 210_000])})(
        "el civic más barato > ¿está a buen precio?"
    )
    assert "10 % por debajo" in reply.response and "otros 3 anuncios" in reply.response
    assert [it.kind for it in reply.sources] == ["record", "computed"]


@pytest.mark.parametrize(
    "message", ["precio promedio del focus", "focus > ¿es buen precio?", "precio de mercado de un Ferrari"]
)
def test_too_little_data_is_said(counter, message):
    response = counter({"a.csv": listings([180_000, 200_000, 210_000])})(message).response
    assert "mediana" not in response and ("pocos anuncios" in response or "No tengo anuncios" in response)


def test_a_trend_appears_once_syncs_have_seen_prices_change(counter):
    talk = counter({"a.csv": listings([200_000, 210_000, 220_000, 230_000])})
    assert "Todavía no" in talk("¿han bajado los civic?").response
    (talk.folder / "a.csv").write_text(listings([180_000, 189_000, 198_000, 230_000]), encoding="utf-8")
    deadline = time.monotonic() + 30
    while "Todavía no" in (response := talk("¿han bajado los civic?").response) and time.monotonic() < deadline:
        time.sleep(0.1)
    assert "3 de esos anuncios" in response and "baja mediana del 10 %" in response


def test_dealerships_work_from_the_listings_alone(counter):
    listed, analysed = counter({"a.csv": listings([180_000, 200_000, 210_000, 220_000, 230_000])}).all(
        "¿qué agencias hay en León? > ¿qué tal es la primera?"
    )
    assert listed.sources[0].fields == {"Autos Sol": 3, "Autos Mar": 2}
    assert "**Autos Sol** anuncia 4 vehículos" in analysed.response and "No tengo reseñas" in analysed.response


def test_dealerships_are_paged_and_compared_as_any_list(cars):
    first, second, compared = cars.all("¿qué agencias hay? > ver más > compara las dos primeras")
    names = [[it.title for it in reply.sources if it.type == "dealership"] for reply in (first, second, compared)]
    assert len(names[0]) == 5 and names[1] and set(names[0]).isdisjoint(names[1])
    assert names[2] == names[1][:2]


def test_linked_tables_add_ratings_quoted_reviews_and_promotions_in_force(cars):
    reply = cars("¿Qué tal es AutoMax Honda?")
    assert {it.type for it in reply.sources} == {"market", "dealership", "review", "promotion"}
    reviews = (cars.folder / "resenas.csv").read_text(encoding="utf-8")
    quotes = [quote.text for it in reply.sources if it.type == "review" for quote in it.quotes]
    assert len(quotes) == 2 and all(it in reviews and it in reply.response for it in quotes)
    assert "Primer servicio" in reply.response and "Bono de aniversario" not in reply.response


def test_near_me_asks_for_the_city_once(cars):
    asked, first, second = cars.all("agencias cerca de mí > puebla > ¿hay nissan cerca de mí?")
    assert asked.outcome == "clarifying" and "Autos Azulejo" in first.response
    assert {it.fields["Ciudad"] for it in second.sources if it.kind == "record"} == {"Puebla"}


def test_another_value_asks_the_same_again(cars):
    reply = cars("precio promedio del jetta > ¿y el versa?")
    assert reply.sources[0].fields["sample"] == len(inventory(cars, Modelo="Versa"))


def test_a_comparison_is_a_table_and_can_be_asked_about(cars):
    table, picked = cars.all("compara el civic con el corolla > ¿cuál tiene menos km?")
    assert "| Precio |" in table.response
    assert [it.id for it in picked.sources] == [min(table.sources, key=lambda it: it.fields["Kilometraje"]).id]


def test_preferences_and_history_follow_a_user_and_nobody_else(cars):
    cars("recuerda que prefiero mazda de menos de 300 mil > busco un jetta", user="eva")
    recommended = cars("¿qué me recomiendas?", user="eva")
    records = [it for it in recommended.sources if it.kind == "record"]
    assert records and all(it.fields["Marca"] == "Mazda" and it.price.amount < 300_000 for it in records)
    assert recommended.response.count("similares") > len(records)
    assert "Jetta" in cars("¿qué he buscado?", user="eva").response
    for other in ("ivo", None):
        assert not cars("¿qué he buscado?", user=other).sources and not cars("mis preferencias", user=other).sources


def test_forgotten_preferences_do_not_come_back_from_an_open_session(cars):
    older = cars("recuerda que prefiero kia", user="leo")
    cars("olvida mis preferencias", user="leo")
    assert "ninguna" in cars.assistant.ask("mis preferencias", session_id=older.session_id, user="leo").response


def test_a_chip_drops_its_filter(cars):
    listed = cars("honda automático en puebla")
    after = cars.assistant.ask("Quitar", session_id=listed.session_id, drop_filter=listed.search.labels.index("Puebla"))
    assert after.search.labels == ["Honda", "Automática"] and after.search.total > listed.search.total


@pytest.mark.parametrize(
    "search",
    [
        "{",
        '{"collection": "resenas.csv"}',
        '{"collection": "inventario.csv", "words": [{"text": "x", "phrases": ["189550"], "private": true}]}',
        '{"collection": "inventario.csv", "bounds": [{"field": "@date", "low": 1e300}]}',
    ],
)
def test_an_edited_link_is_refused(cars, search):
    with pytest.raises(TertuliaError, match="not one that a source"):
        cars.assistant.ask("Ver", search=search)


@pytest.mark.parametrize(
    ("message", "labels"), [("un Honda CR-V", ["Honda", "CR-V"]), ("jetta 2023 o más nuevo", ["Jetta", "desde 2023"])]
)
def test_a_search_is_read_whole(cars, message, labels):
    search = cars(message).search
    assert (search.topic, search.labels) == (None, labels)


def test_figures_are_written_as_the_prices_are(cars):
    listed, rated = cars.all("kicks 2020 plata > ¿qué tal es AutoMax Honda?")
    assert "$230,000" in listed.response and "91,100 km" in listed.response and "es 4.2" in rated.response


def test_filters_stay_in_force_while_records_are_looked_at(cars):
    replies = cars.all("honda en monterrey > compara el primero y el segundo > ¿cuántos km tiene el primero?")
    assert [it.search.labels for it in replies] == [["Honda", "Monterrey"]] * 3
