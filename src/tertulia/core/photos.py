"""Photos, reduced to their pixels: a phone's also says where it was taken."""

import io

from tertulia.core.errors import InputError, TooLargeError

MAX_PIXELS = 25_000_000

_FORMATS = ("JPEG", "PNG", "WEBP")


def redrawn(photo: bytes, side: int) -> bytes:
    """Return a bare, upright JPEG of at most `side` pixels a side. Raise `InputError` or `TooLargeError`."""
    from PIL import Image, ImageOps

    try:
        with Image.open(io.BytesIO(photo), formats=_FORMATS) as image:
            if image.width * image.height > MAX_PIXELS:
                raise Image.DecompressionBombError
            image.thumbnail((side, side))
            pixels = ImageOps.exif_transpose(image).convert("RGBA")
    except (Image.DecompressionBombError, Image.DecompressionBombWarning) as error:
        raise TooLargeError(f"The photo has over {MAX_PIXELS:,} pixels. Send a smaller one.") from error
    # Pillow's decoders report a damaged file with errors of many kinds.
    except Exception as error:
        raise InputError("The file is not a whole JPEG, PNG or WebP photo.") from error
    canvas, output = Image.new("RGB", pixels.size, "white"), io.BytesIO()
    canvas.paste(pixels, mask=pixels)
    canvas.save(output, "JPEG", quality=85)
    return output.getvalue()
