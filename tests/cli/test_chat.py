import json


def exchange(tertulia, folder, *lines, options=()):
    data = b"\n".join(it if isinstance(it, bytes) else json.dumps(it).encode() for it in lines)
    run = tertulia("chat", folder, "--jsonl", *options, stdin=data)
    assert run.status == 0
    return [json.loads(line) for line in run.out.splitlines()]


def test_a_conversation_keeps_its_session_until_told_to_leave(tertulia, nursery):
    run = tertulia("chat", nursery, stdin="macetas\n\n" + "a" * 3_000 + "\nla más cara\nSALIR\npala\n")
    assert run.status == 0 and "2,000" in run.err
    assert "[1] Maceta azul" in run.out and "Pala ancha" not in run.out


def test_the_end_of_input_ends_the_conversation(tertulia, nursery):
    run = tertulia("chat", nursery, stdin="¿Cuándo se riega la huerta?")
    assert run.status == 0 and "al amanecer" in run.out


def test_lines_share_a_session_only_by_its_id(tertulia, nursery):
    first, second, apart = exchange(
        tertulia,
        nursery,
        {"message": "macetas", "session_id": "s"},
        {"message": "de más de 2000", "session_id": "s"},
        {"message": "de más de 2000"},
    )
    assert [it["search"]["total"] for it in (first, second, apart)] == [2, 1, 2]
    assert second["session_id"] == "s" != apart["session_id"]


def test_a_line_may_set_its_role_but_not_take_over_a_session(tertulia, nursery):
    staff, intruder, visitor = exchange(
        tertulia,
        nursery,
        {"message": "pala", "session_id": "s"},
        {"message": "pala", "session_id": "s", "role": "visitor"},
        {"message": "pala", "role": "visitor"},
        options=["--role", "admin"],
    )
    assert "Hornero" in str(staff) and "Hornero" not in str(visitor)
    assert intruder["error"]["code"] == "foreign_session"


def test_each_bad_line_gets_an_error_and_the_rest_go_on(tertulia, nursery):
    bad = [b"hola", b"{", b"\xff\xfe", b"[" * 100_000, b'{"message": ' + b"9" * 5_000 + b"}", [], None, {}]
    bad += [{"message": it} for it in ("", 7, None, ["hola"], "a" * 2_001)]
    bad += [{"message": "hola", key: 1.5} for key in ("session_id", "role", "history", "colour", "self", "max_words")]
    bad += [{"message": "hola", key: "\ud800"} for key in ("session_id", "request_id", "role", "user", "\ud800")]
    *errors, last = exchange(tertulia, nursery, *bad, {"message": "pala"})
    assert [it["error"]["code"] for it in errors] == ["invalid_input"] * len(bad)
    assert last["outcome"] == "answered"


def test_windows_lines_and_blank_ones_are_fine(tertulia, nursery):
    (reply,) = exchange(tertulia, nursery, b'\xef\xbb\xbf{"message": "pala"}\r', b" \r", b"")
    assert reply["outcome"] == "answered"
