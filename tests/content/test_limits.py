import io
import os
import struct
import zipfile

import pytest

from tertulia.content import limits
from tertulia.core.errors import ContentError


def zipped(*members: bytes) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for number, data in enumerate(members):
            archive.writestr(str(number), data)
    return buffer.getvalue()


def test_a_file_is_read_up_to_the_limit_and_refused_past_it(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "MAX_FILE_BYTES", 4)
    (tmp_path / "fits").write_bytes(b"1234")
    (tmp_path / "large").write_bytes(b"12345")
    assert limits.read_bytes(tmp_path / "fits") == b"1234"
    with pytest.raises(ContentError, match="over the limit"):
        limits.read_bytes(tmp_path / "large")


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_a_pipe_is_refused_instead_of_waited_for(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with pytest.raises(ContentError, match="not a regular file"):
        limits.read_bytes(tmp_path / "pipe")


def test_the_unpacked_size_is_that_of_all_parts(monkeypatch):
    monkeypatch.setattr(limits, "MAX_UNPACKED_BYTES", 1000)
    limits.check_zip(zipped(b"a" * 500, b"b" * 500))
    with pytest.raises(ContentError, match="unpacks to more"):
        limits.check_zip(zipped(b"a" * 500, b"b" * 501))


def test_a_declared_size_is_not_believed(monkeypatch):
    monkeypatch.setattr(limits, "MAX_UNPACKED_BYTES", 1000)
    lying = zipped(b"a" * 5000).replace(struct.pack("<I", 5000), struct.pack("<I", 10))
    with pytest.raises(ContentError):
        limits.check_zip(lying)


@pytest.mark.parametrize(("data", "cause"), [(b"hola", "damaged"), (b"\xd0\xcf\x11\xe0" + bytes(99), "password")])
def test_what_is_not_a_zip_is_refused_with_its_cause(data, cause):
    with pytest.raises(ContentError, match=cause):
        limits.check_zip(data)


def test_a_csv_file_may_be_larger_than_any_other(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "MAX_FILE_BYTES", 4)
    monkeypatch.setattr(limits, "MAX_DELIMITED_BYTES", 6)
    (tmp_path / "fits.CSV").write_bytes(b"123456")
    (tmp_path / "large.tsv").write_bytes(b"1234567")
    assert limits.read_bytes(tmp_path / "fits.CSV") == b"123456"
    with pytest.raises(ContentError, match="over the limit"):
        limits.read_bytes(tmp_path / "large.tsv")
