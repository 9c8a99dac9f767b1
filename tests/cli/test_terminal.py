from tertulia.cli import terminal
from tertulia.cli.terminal import ProgressLine, show


def test_a_reply_is_shown_with_its_sources_and_without_control_characters(site, capsys):
    post = (
        "---\ntitle: Riego [bold]\ndate: 2020-03-01\nurl: https://a.example/r\n---\n\nLa huerta se riega al amanecer."
    )
    reply = site({"riego.md": post}).ask("¿Cuándo se riega la huerta?")
    show(reply.model_copy(update={"response": f"\x1b]0;title\x07{reply.response}"}))
    output = capsys.readouterr().out
    assert "al amanecer" in output
    assert "[1] Riego [bold] · 2020-03-01 · https://a.example/r" in output
    assert not {"\x1b", "\x07"} & set(output)


def report(total):
    progress = ProgressLine()
    for done in range(total + 1):
        progress("Reading", done, total)


def test_long_work_writes_a_few_lines_to_standard_error(capsys, monkeypatch):
    monkeypatch.setattr(terminal, "_QUIET_SECONDS", -1)
    report(1_000)
    assert capsys.readouterr() == ("", "".join(f"Reading: {percent}%\n" for percent in range(0, 101, 20)))


def test_short_or_empty_work_is_silent(capsys, monkeypatch):
    monkeypatch.setattr(terminal, "_QUIET_SECONDS", float("inf"))
    report(10)
    report(0)
    assert capsys.readouterr() == ("", "")


def test_progress_can_go_to_the_log_instead(capsys, caplog, monkeypatch):
    monkeypatch.setattr(terminal, "_QUIET_SECONDS", -1)
    caplog.set_level("INFO", "tertulia")
    progress = ProgressLine()
    progress.is_logged = True
    progress("Reading", 1, 2)
    assert (caplog.messages, capsys.readouterr().err) == (["Reading: 50%"], "")
