import pytest

FEES = "# El abono\n\nEl abono mensual del gimnasio cuesta 2.500 pesos. El gimnasio abre a las 9."
SITE = '[site]\nbase_url = "https://a.example"\nurl_pattern = "/{slug}"\n'


@pytest.fixture
def gym(site):
    """Return a function that opens an assistant on one post, with the given `[llm]` settings."""
    return lambda settings="": site({"abono.md": FEES, "tertulia.toml": f"{SITE}[llm]\n{settings}"})
