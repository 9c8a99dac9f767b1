import base64
import io

import pytest
from PIL import Image


def photo():
    output, exif = io.BytesIO(), Image.Exif()
    exif[0x010E] = "en casa de Ana"
    Image.new("RGB", (2_000, 1_000), "yellow").save(output, "JPEG", exif=exif)
    return output.getvalue()


def test_a_photos_description_feeds_the_diagnosis_and_is_not_shown(llm, example):
    llm.script = "Las hojas de abajo están amarillas. La maceta cuesta $99."
    shop = example("growshop", '[llm]\nvision_model = "ojos"')
    reply, in_words = shop.ask("mirá cómo está", image=photo()), shop.ask("Las hojas de abajo están amarillas.")
    assert reply.response.startswith("Miré la foto") and reply.response.endswith(in_words.response)
    assert (reply.persona, reply.metadata.tokens_used) == ("CULTIVATOR", 1_100)
    (call,) = llm.calls
    sent = base64.b64decode(call.body["messages"][1]["content"][1]["image_url"]["url"].partition(",")[2])
    assert (call.body["model"], Image.open(io.BytesIO(sent)).size) == ("ojos", (1_024, 512)) and b"Ana" not in sent


@pytest.mark.parametrize(
    ("image", "cause"), [(photo(), "cannot see"), (b"no es una foto", "no JPEG")], ids=["blind", "junk"]
)
def test_a_photo_that_cannot_be_seen_is_asked_for_in_words(llm, example, caplog, image, cause):
    llm.script = (400, {"error": {"message": "This model cannot see"}}, {})
    assert "No puedo ver fotos" in example("growshop").ask("mirá cómo está", image=image).response
    assert cause in caplog.text
