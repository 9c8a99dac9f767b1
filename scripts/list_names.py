"""Write the given names and surnames by which a table or a note is seen to speak of people.

    uv run --with faker python scripts/list_names.py

They are Faker's for Spanish, with its given names for English, less the ones that are ordinary words.
"""

import textwrap
from importlib import import_module
from pathlib import Path

from tertulia.spanish.folding import fold
from tertulia.spanish.frequency import commonness

TARGET = Path(__file__).parents[1] / "src" / "tertulia" / "spanish" / "data" / "names.yaml"
LOCALES = ("es_AR", "es_CL", "es_CO", "es_ES", "es_MX")
HEADING = "# From Faker (https://github.com/joke2k/faker, MIT licence, © Daniele Faraglia), by scripts/list_names.py.\n"


def is_ordinary(word: str) -> bool:
    """A noun or an adjective has a plural in use, and a name has none. The commonest words are no names either."""
    own, plural = commonness(word), max(commonness(word + "s"), commonness(word + "es"))
    is_a_plural = word.endswith("s") and commonness(word[:-1]) > own and is_ordinary(word[:-1])
    return own > 4.7 or is_a_plural or (plural > 2.9 and plural > own - 1.4)


def names(locales: tuple[str, ...], *kinds: str) -> str:
    providers = [import_module(f"faker.providers.person.{locale}").Provider for locale in locales]
    words = {fold(name.split()[0]) for it in providers for kind in kinds for name in getattr(it, kind, ())}
    kept = sorted(word for word in words if word.isalpha() and len(word) > 2 and not is_ordinary(word))
    return textwrap.fill(" ".join(kept), 120, initial_indent="  ", subsequent_indent="  ")


if __name__ == "__main__":
    given, family = names((*LOCALES, "en_US"), "first_names_male", "first_names_female"), names(LOCALES, "last_names")
    TARGET.write_text(f"{HEADING}given: >-\n{given}\nsurnames: >-\n{family}\n", encoding="utf-8")
