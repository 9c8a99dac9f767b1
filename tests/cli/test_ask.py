import pytest

from tertulia import Reply


def test_the_answer_is_printed_with_its_source(tertulia, nursery):
    run = tertulia("ask", nursery, "¿Cuándo se riega la huerta?")
    assert run.status == 0
    assert "al amanecer" in run.out and "[1] El riego" in run.out


def test_json_is_a_whole_reply_and_nothing_else(tertulia, nursery):
    (nursery / "roto.pdf").write_bytes(b"no es un pdf")
    run = tertulia("ask", nursery, "macetas", "--json")
    assert Reply.model_validate_json(run.out).search.total == 2
    assert "roto.pdf" in run.err


@pytest.mark.parametrize(("role", "sees"), [("visitor", False), ("gerente", False), ("admin", True)])
def test_only_staff_see_private_columns(tertulia, nursery, role, sees):
    assert ("Hornero" in tertulia("ask", nursery, "pala", "--json", "--role", role).out) == sees


def test_the_database_goes_where_it_is_told_and_never_in_the_content(tertulia, nursery, tmp_path):
    before = set(nursery.iterdir())
    tertulia("ask", nursery, "pala", "--db", tmp_path / "mine.db")
    assert (tmp_path / "mine.db").exists() and set(nursery.iterdir()) == before


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["{}", "  "], "empty"),
        (["{}", "a" * 2_001], "2,000"),
        (["{}/absent", "hola"], "does not exist"),
        (["{}", "hola", "--role", ""], "role"),
        (["{}", "hola", "--role", "\udcff"], "role"),
        (["{}", "hola", "--db", "{}/riego.md"], "riego.md"),
        (["{}", "hola", "--db", "{}"], "vivero"),
    ],
    ids=["empty", "oversized", "no-path", "no-role", "garbled-role", "not-a-database", "folder-as-database"],
)
def test_bad_input_is_one_line(tertulia, nursery, arguments, said):
    run = tertulia("ask", *(it.format(nursery) for it in arguments))
    line = run.err.splitlines()[-1]
    assert (run.status, run.out) == (1, "")
    assert line.startswith("Error: ") and said in line


def test_a_wrong_setting_is_one_line(tertulia, nursery):
    (nursery / "tertulia.toml").write_text('[replies]\npersonality = "grumpy"')
    (line,) = tertulia("ask", nursery, "hola").err.splitlines()
    assert "grumpy" in line and "concise" in line
