"""A visit's record, day, time and name, and a monthly payment on the owner's terms."""

from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from tertulia.core.errors import SettingsError
from tertulia.core.orders import When
from tertulia.tools.orders import monthly_payment

CARS = """Marca,Modelo,Año,Kilometraje,Precio (EUR)
Seat,Ibiza,2019,61000,12000
Seat,León,2021,38000,18500
Ford,Kuga,2020,54000,20000
"""
TERMS = """[financing]
rates = {12 = 0, 48 = 6}
min_down_percent = 10
note = "Sujeto a aprobación."

[hours]
time_zone = "Europe/Madrid"
tuesday = "09:00-13:00"
saturday = "10:00-18:00"
"""
KUGA, PHONE = "Ford Kuga 2020", "600 555 010"


@pytest.fixture(scope="module")
def lot(lasting_counter):
    return lasting_counter({"coches.csv": CARS, "tertulia.toml": TERMS})


def coming(weekday):
    today = datetime.now(ZoneInfo("Europe/Madrid")).date()
    return (today + timedelta(days=(weekday - today.weekday() - 1) % 7 + 1)).isoformat()


def visits(lot, reply):
    return [(it.title, it.details.when, it.name) for it in lot.store.requests() if it.session == reply.session_id]


@pytest.mark.parametrize(
    "messages",
    [
        "kuga > quiero probarlo el sábado a las 11",
        "coches > quisiera ir a ver el de 2020 > el sábado a las 11",
        "kuga > quiero ir a verlo > el sábado > a las 11",
        "quiero agendar una prueba de manejo del kuga > sábado 11hs",
        "coches de más de 15000 euros > quiero ir a verlo el sábado a las 11 > el kuga",
        "kuga > quiero probarlo el domingo a las 11 > el sábado",
        "kuga > quiero probarlo el sábado a las 8 > 11",
    ],
)
def test_a_visit_is_one_request_with_its_car_day_time_and_name(lot, messages):
    reply = lot(f"{messages} > soy Iker Ruiz, {PHONE}")
    assert visits(lot, reply) == [(KUGA, When(coming(5), "11:00"), "Iker Ruiz")]


@pytest.mark.parametrize(
    ("when", "why"),
    [("el domingo", "No abrimos"), ("el martes a las 5", "de 09:00 a 13:00"), ("el 31 de febrero", "no me cuadra")],
)
def test_a_time_that_cannot_be_is_asked_for_again(lot, when, why):
    reply = lot(f"kuga > quiero ir a verlo {when}")
    ((_, stored, _),) = visits(lot, reply)
    assert why in reply.response and not (stored and stored.time)


def test_another_car_is_another_visit(lot):
    reply = lot("kuga > quiero probarlo el sábado a las 11 > ibiza > quiero probarlo el martes a las 10")
    assert [it[:2] for it in visits(lot, reply)] == [
        (KUGA, When(coming(5), "11:00")),
        ("Seat Ibiza 2019", When(coming(1), "10:00")),
    ]


def test_a_payment_is_that_of_a_loan_table():
    assert (monthly_payment(100_000, 360, 6), monthly_payment(1200, 12, 0)) == (599.55, 100)


@pytest.mark.parametrize("line", ["rates = {}", "rates = {doce = 5}", "rates = {12 = -1}", "min_down_percent = 20"])
def test_terms_that_cannot_work_are_refused(counter, line):
    with pytest.raises(SettingsError, match=r"financing\.rates"):
        counter({"coches.csv": CARS, "tertulia.toml": f"[financing]\n{line}\n"})


def test_an_estimate_follows_the_owners_terms_and_is_called_one(lot):
    _, plain, chosen = lot.all("kuga > ¿cuánto pagaría por mes? > con 5000 de entrada a 48 meses")
    assert "12 cuotas de **1.500 €**" in plain.response and "48 cuotas de **422,73 €**" in plain.response
    assert "**352,28 €**" in chosen.response and "estimación" in chosen.response and "Sujeto a" in chosen.response
    assert [it.kind for it in chosen.sources] == ["record", "computed"] and visits(lot, chosen) == []


def test_a_term_that_the_owner_does_not_offer_is_not_computed(lot):
    response = lot("kuga > ¿cuánto queda la cuota en 24 meses?").response
    assert "No hay un plan de 24" in response and "24 cuotas de" not in response


def test_with_no_terms_nothing_is_computed(counter):
    reply = counter({"coches.csv": CARS})("kuga > ¿cuánto pagaría por mes a 48 meses?")
    assert "cuotas de" not in reply.response and all(it.kind != "computed" for it in reply.sources)


@pytest.mark.parametrize(
    "message", ["tal vez vaya a verlo el martes", "capaz paso el sábado a las 11", "el martes no puedo ir a verlo"]
)
def test_a_visit_in_doubt_is_asked_about_first(lot, message):
    reply = lot(f"kuga > {message}")
    assert visits(lot, reply) == [] and "¿Quieres que le pida una cita" in reply.response


BOOKED = f"kuga > quiero probarlo el sábado a las 11 > soy Iker Ruiz, {PHONE}"


@pytest.mark.parametrize(
    ("message", "weekday", "status"),
    [
        ("el martes no puedo", 5, "open"),
        ("el sábado no puedo mejor el martes", 1, "open"),
        ("quiero cancelar la compra", 5, "open"),
        ("no voy a poder ir", 5, "open"),
        ("no voy a poder ir > sí", 5, "cancelled"),
        ("no puedo ir, cancela la cita", 5, "cancelled"),
    ],
)
def test_a_visit_changes_only_as_it_is_asked_to(lot, message, weekday, status):
    reply = lot(f"{BOOKED} > {message}")
    (visit,) = [it for it in lot.store.requests() if it.session == reply.session_id]
    assert (visit.details.when, visit.status) == (When(coming(weekday), "11:00"), status)


def test_a_visit_to_what_is_sold_out_says_so(counter):
    sold = counter({"coches.csv": "Marca,Modelo,Año,Precio,Stock\nFord,Kuga,2020,20000,0\nSeat,Ibiza,2019,12000,1\n"})
    assert "sin stock" in sold("quiero probar el kuga el martes a las 10").response


def test_a_day_that_is_about_something_else_is_not_booked(lot):
    reply = lot("kuga > quiero probarlo > el jueves viajo a Córdoba")
    (visit,) = [it for it in lot.store.requests() if it.session == reply.session_id]
    assert not (visit.details.when and visit.details.when.day)


@pytest.mark.parametrize(
    ("message", "title", "when"),
    [
        ("pásala del sábado al martes", KUGA, (1, "11:00")),
        ("no llego, ¿la pasamos al martes?", KUGA, (1, "11:00")),
        ("cámbiala de las 11 a las 4", KUGA, (5, "16:00")),
        ("en vez del sábado, ¿puedo ir el martes?", KUGA, (1, "11:00")),
        ("mejor quiero probar el ibiza en vez del kuga", "Seat Ibiza 2019", (5, "11:00")),
    ],
)
def test_a_visit_moves_to_what_is_new_in_the_message(lot, message, title, when):
    assert visits(lot, lot(f"{BOOKED} > {message}")) == [(title, When(coming(when[0]), when[1]), "Iker Ruiz")]


@pytest.mark.parametrize(
    ("messages", "down", "said"),
    [
        ("el kuga a 48 meses dando 6000, ¿cuánto al mes?", 6000, ""),
        ("tengo 6 mil para la entrada, ¿en cuánto quedan las cuotas del kuga?", 6000, ""),
        ("kuga > ¿cuánto al mes con un 30 por ciento de entrada?", 6000, ""),
        ("kuga > ¿cuánto al mes si entrego la cuarta parte?", 5000, ""),
        ("kuga > ¿cuánto pagaría por mes? > ¿y con 6000?", 6000, ""),
        ("kuga > ¿cuánto al mes si financio 14000?", 6000, ""),
        ("kuga > ¿cuánto al mes con 5000 de entrada? > ¿y con 1000 más de entrada?", 6000, ""),
        ("kuga > ¿cuánto al mes con 6 de entrada?", 6000, "Entiendo que"),
        ("kuga > ¿cuánto al mes con 500 de entrada?", 2000, "500 € no llega al mínimo"),
        ("¿cuánto pagaría por mes por el kuga 2020?", 2000, "pago inicial mínimo"),
    ],
)
def test_the_down_payment_is_theirs_or_the_reply_says_why_not(lot, messages, down, said):
    reply = lot(messages)
    assert reply.sources[-1].fields["Pago inicial"] == down and said in reply.response
