import io
import time

import pytest
from PIL import Image

from tertulia.server import photos

ORIENTATION, MAKE, GPS = 0x0112, 0x010F, 0x8825


def picture(size, format="JPEG", mode="RGB", **options):
    file = io.BytesIO()
    Image.new(mode, size).save(file, format, **options)
    return file.getvalue()


def upload(server, content):
    return server.post("/api/photos", files={"file": ("../hoja.jpg", content)}).raise_for_status().json()["photo_id"]


def test_a_photo_is_kept_upright_small_and_with_no_metadata(nursery):
    exif = Image.Exif()
    exif.update({ORIENTATION: 6, MAKE: "Cámara de Rosaura", GPS: {1: "S", 2: (34.0, 36.0, 0.0)}})
    sent = picture((2560, 1280), exif=exif, comment="Casa de Rosaura", xmp=b"<x>Rosaura</x>", icc_profile=b"Rosaura")
    kept = photos.find_photo(nursery.store, upload(nursery, sent + b"Rosaura"))
    with Image.open(io.BytesIO(kept)) as image:
        assert (image.format, image.size, dict(image.getexif())) == ("JPEG", (640, 1280), {})
    assert b"Rosaura" not in kept


@pytest.mark.parametrize(
    ("format", "mode"), [("PNG", "RGBA"), ("PNG", "P"), ("PNG", "I;16"), ("WEBP", "RGB"), ("JPEG", "CMYK")]
)
def test_each_format_is_taken(nursery, format, mode):
    assert photos.find_photo(nursery.store, upload(nursery, picture((1400, 9), format, mode))).startswith(b"\xff\xd8")


def test_a_turn_gets_the_photo_until_it_expires(serve, monkeypatch):
    server, images = serve(), []
    astream = server.assistant.astream
    server.assistant.astream = lambda text, **options: (images.append(options["image"]), astream(text, **options))[1]
    photo_id = upload(server, picture((8, 8)))
    server.say("¿qué tiene mi planta?", photo_id=photo_id)
    assert images == [photos.find_photo(server.store, photo_id)]

    later = time.time() + photos.KEPT_SECONDS + 1
    monkeypatch.setattr(photos, "time", type("Clock", (), {"time": lambda: later}))
    assert server.failure("POST", "/api/chat", json={"message": "mira", "photo_id": photo_id}) == (404, "not_found")
    photos.expire_photos(server.store)
    assert server.store.photo(photo_id, 0) is None


REFUSED = {
    "empty": (lambda: b"", 422),
    "a drawing with a script": (lambda: b'<svg xmlns="http://www.w3.org/2000/svg"><script>1</script></svg>', 422),
    "another format": (lambda: picture((8, 8), "TIFF"), 422),
    "cut short": (lambda: picture((800, 800))[:2000], 422),
    "too many pixels": (lambda: picture((5001, 5000), "PNG", "1"), 413),
    "far too many pixels": (lambda: picture((10_000, 10_000), "PNG", "1"), 413),
    "just too many bytes": (lambda: picture((8, 8)).ljust(8_000_001), 413),
    "too many bytes": (lambda: bytes(8_100_000), 413),
}


@pytest.mark.parametrize(("make", "status"), REFUSED.values(), ids=REFUSED)
def test_what_is_not_a_usable_photo_is_refused(nursery, make, status):
    assert nursery.failure("POST", "/api/photos", files={"file": ("hoja.jpg", make(), "image/jpeg")})[0] == status
