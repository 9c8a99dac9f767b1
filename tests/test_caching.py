from tertulia.core.caching import kept


def test_work_is_done_again_only_for_a_changed_source_or_a_damaged_copy(tmp_path):
    source, folder, made = tmp_path / "words.txt", tmp_path / "cache", []

    def get():
        return kept(folder, [source], lambda: made.append(1) or source.read_bytes().upper())

    source.write_bytes(b"uno")
    assert (get(), get(), len(made)) == (b"UNO", b"UNO", 1)
    (copy,) = folder.iterdir()
    copy.write_bytes(copy.read_bytes()[:-1])
    assert (get(), get(), len(made)) == (b"UNO", b"UNO", 2)
    source.write_bytes(b"dos")
    assert get() == b"DOS"


def test_a_folder_that_cannot_be_written_only_keeps_nothing(tmp_path):
    (source := tmp_path / "words.txt").touch()
    assert kept(source / "cache", [source], lambda: b"uno") == b"uno"
