import pytest

from tertulia.spanish.contacts import contacts_in, has_country_code, is_contact, same_contact


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("soy Ana, 11 5566-7788.", ["11 5566-7788"]),
        ("🌱 mi cel es +54 9 11 5566-7788 gracias", ["+54 9 11 5566-7788"]),
        ("(011) 15-5566-7788", ["(011) 15-5566-7788"]),
        ("Ana (1155667788)", ["1155667788"]),
        ("cel3001234567", ["3001234567"]),
        ("llamad al 612 34 56 78 o al 91 123 45 67", ["612 34 56 78", "91 123 45 67"]),
        ("móvil nº 612345678", ["612345678"]),
        ("612.345.678", ["612.345.678"]),
        ("55 12 34 56 78", ["55 12 34 56 78"]),
        ("+52 1 55 1234 5678", ["+52 1 55 1234 5678"]),
        ("5215512345678", ["5215512345678"]),
        ("9 8765 4321", ["9 8765 4321"]),
        ("8888-1234", ["8888-1234"]),
        ("+44 20 7946 0958", ["+44 20 7946 0958"]),
        ("https://wa.me/5491155667788", ["5491155667788"]),
        ("dame 2 1155667788", ["1155667788"]),
        ("1155667788 1144332211", ["1155667788", "1144332211"]),
        ("paso el 12-03-2027 1155667788", ["1155667788"]),
        ("1155667788 18:30", ["1155667788"]),
        ("es Ana.Pérez@Correo.example, o 099 123 456", ["Ana.Pérez@Correo.example", "099 123 456"]),
        ("1155667788@correo.com.ar.", ["1155667788@correo.com.ar"]),
        ("<admin@tienda.local>", ["admin@tienda.local"]),
    ],
)
def test_contacts_are_found_as_typed(text, expected):
    found = contacts_in(text)
    assert [it.text for it in found] == [text[it.start : it.end] for it in found] == expected


@pytest.mark.parametrize(
    "text",
    [
        *("paso el 12-03-2027", "el 12.03.2027", "2027-03-12", "12/03/2027", "el 12 03 2027", "12032027", "20270312"),
        *("12-03-2027 10:30", "de 1975-1980", "1975 - 1980", "2018 2019 2020", "de 9.30-13.30"),
        *("$ 15499990", "15.499.990", "15 500 000", "15000000", "18990500 pesos", "1250000,50", "10000-20000"),
        *("entre 150.000 - 200.000", "USD 12345678", "sale 1234567.89", "talles 38 40 42 44", "-34.6037389"),
        *("pedido 45871236", "reserva nº 20458812", "orden nro. 45871236", "mi DNI es 30123456", "20-30123456-7"),
        *("12.345.678-5", "SKU-45871236", "7791234567890", "4111 1111 1111 1111", "https://x.example/p/45871236"),
        "#45871236",
        *("192.168.10.25", "456-789", "ana@", "ana@gmail", "ana..b@gmail.com", "@ana.tienda", "logo@2x.png"),
    ],
)
def test_other_figures_and_half_addresses_are_no_contact(text):
    assert contacts_in(text) == []


def test_a_contact_is_the_whole_text():
    assert [is_contact(it) for it in (" 11 5566-7788 ", "a@b.es", "soy a@b.es", "")] == [True, True, False, False]


@pytest.mark.parametrize(
    "forms",
    [
        ["1155667788", "11 5566-7788", "011 5566 7788", "+54 9 11 5566-7788", "(011) 15-5566-7788", "5491155667788"],
        ["55 1234 5678", "+52 55 1234 5678", "+52 1 55 1234 5678", "5215512345678"],
        ["612345678", "+34 612 34 56 78", "0034612345678", "34612345678"],
        ["099 123 456", "+598 99 123 456", "99123456"],
        ["020 7946 0958", "+44 20 7946 0958"],
        ["Ana@Correo.example", " ana@correo.EXAMPLE"],
    ],
)
def test_one_contact_written_another_way_is_the_same(forms):
    assert [(a, b) for a in forms for b in forms if not same_contact(a, b)] == []


@pytest.mark.parametrize(
    ("a", "b"),
    [
        ("1155667788", "1155667789"),
        ("11 5566-7788", "351 566-7788"),
        ("11 5566-7788", "5566-7788"),
        ("+34 912345678", "+56 912345678"),
        ("ana@correo.example", "mariana@correo.example"),
        ("a1155667788@correo.example", "1155667788"),
    ],
)
def test_contacts_that_only_look_alike_differ(a, b):
    assert not same_contact(a, b)
    assert not same_contact(b, a)


def test_a_local_number_has_no_country_code():
    abroad = ["+54 9 11 5555 0100", "5491155550100", "52 1 55 1234 5678", "34 612 345 678"]
    local = ["11 5555-0100", "(0341) 15 555-0100", "55 1234 5678", "612 345 678", "300 123 4567", "9 8765 4321"]
    assert [it for it in abroad + local if has_country_code(it)] == abroad
