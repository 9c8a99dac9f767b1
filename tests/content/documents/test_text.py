import textwrap

FIRST = "Las plantas de interior se riegan una vez por semana, y algo menos en invierno. Conviene usar agua de lluvia."
SECOND = "El abono se aplica en primavera, cuando los días se alargan y María ve que salen las primeras hojas nuevas."


def test_wrapped_lines_are_joined_and_unwrapped_ones_are_not(blocks):
    expected = [("paragraph", FIRST), ("paragraph", SECOND)]
    assert blocks("a.txt", f"{textwrap.fill(FIRST, 60)}\n\n{textwrap.fill(SECOND, 60)}") == expected
    assert blocks("a.txt", f"{FIRST} {SECOND}\n{SECOND}") == [("paragraph", f"{FIRST} {SECOND}"), expected[1]]


def test_a_broken_word_is_made_whole_unless_it_is_a_compound(blocks):
    text = "Un curso teórico-práctico de jardi-\nnería, muy teórico-\npráctico."
    assert blocks("a.txt", text) == [("paragraph", "Un curso teórico-práctico de jardinería, muy teórico-práctico.")]


def test_headings_lists_and_short_facts(blocks):
    text = "Vivero\n======\n\nHorario\n-------\nTeléfono: 555 0100\nAbrimos los lunes\n1. Llama\n   antes.\n2. Ven."
    assert blocks("a.txt", text)[:2] == [("heading", "Horario"), ("paragraph", "Teléfono: 555 0100")]
    assert blocks("a.txt", text)[-2:] == [("item", "Llama antes."), ("item", "Ven.")]
