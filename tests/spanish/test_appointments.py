from datetime import date

import pytest

from tertulia.core.orders import When
from tertulia.spanish.appointments import appointment_in

WEDNESDAY = date(2027, 3, 10)


@pytest.mark.parametrize(
    ("text", "day", "time", "part"),
    [
        ("el sábado a las 11", "03-13", "11:00", None),
        ("el savado tipo 4", "03-13", "16:00", None),
        ("mañana por la mañana", "03-11", None, "morning"),
        ("mañana a las 7 de la mañana", "03-11", "07:00", None),
        ("pasado mañana a las cinco menos cuarto", "03-12", "16:45", None),
        ("el viernes de mañana", "03-12", None, "morning"),
        ("esta tarde", "03-10", None, "afternoon"),
        ("el viernes a un cuarto para las 5", "03-12", "16:45", None),
        ("dentro de 3 días a las 9", "03-13", "09:00", None),
        ("hoy en 2 horas", "03-10", None, None),
        ("hoy 8 de la noche", "03-10", "20:00", None),
        ("el miércoles", "03-17", None, None),
        ("el viernes de la semana que viene", "03-19", None, None),
        ("viernes 17hs", "03-12", "17:00", None),
        ("lunes 15 a las 9:30", "03-15", "09:30", None),
        ("el 2 a la una y media", "04-02", "13:30", None),
        ("el 14/6 10 am", "06-14", "10:00", None),
        ("el 3.11 a las 17.45", "11-03", "17:45", None),
        ("el primero de abril al mediodía", "04-01", "12:00", None),
        ("el 9 de marzo", "03-09", None, None),
        ("a las 3 pm", None, "15:00", None),
    ],
)
def test_a_day_and_a_time_are_read(text, day, time, part):
    assert appointment_in(text, WEDNESDAY) == When(day and f"2027-{day}", time, part)


def test_a_month_that_is_long_past_is_next_years():
    assert appointment_in("el 5 de enero", date(2027, 12, 20)) == When("2028-01-05")


@pytest.mark.parametrize("text", ["el 31 de febrero", "el 40", "el lunes 16", "mañana a las 27", "el 5/13", "10:75"])
def test_one_that_does_not_exist_is_empty(text):
    assert appointment_in(text, WEDNESDAY) == When()


@pytest.mark.parametrize("text", ["somos 5", "una prueba de manejo", "más tarde te digo", "el peugeot 208", ""])
def test_other_words_and_figures_are_none(text):
    assert appointment_in(text, WEDNESDAY) is None
