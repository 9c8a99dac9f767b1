import pytest

from tertulia.spanish.negation import denied_words


@pytest.mark.parametrize(
    ("text", "denied"),
    [
        ("No es sumergible", {"sumergible"}),
        ("Luminoso, sin cochera ni ascensor, con balcón", {"cochera", "ascensor"}),
        ("No es resistente al agua", {"resistente", "agua"}),
        ("No se oxida en exteriores", {"oxida"}),
        ("No incluye pilas, pero las pilas se venden aparte", {"incluye"}),
        ("No debe usarse en microondas", {"usarse", "microondas"}),
        ("No meter en el horno ni lavar con cloro", {"meter", "horno", "lavar", "cloro"}),
        ("Sumergible hasta 50 m", set()),
    ],
)
def test_denied_words(text, denied):
    assert denied_words(text) == denied
