import pytest

from tertulia.spanish.fragments import as_one_message


@pytest.mark.parametrize(
    ("fragments", "message"),
    [
        (["no", "quiero la roja"], "no, quiero la roja"),
        (["la de tela", "De 20"], "la de tela De 20"),
        (["¡Hola!", "", "busco una", "maceta"], "¡Hola! busco una maceta"),
        (["mi pedido:\n2 jabones\r\n\n1 peine"], "mi pedido: 2 jabones, 1 peine"),
        ([" \n"], ""),
    ],
)
def test_a_break_is_a_comma_unless_the_phrase_goes_on(fragments, message):
    assert as_one_message(fragments) == message
