from importlib.metadata import version


def test_the_version_is_that_of_the_installed_package(tertulia):
    assert tertulia("--version") == (0, f"tertulia {version('tertulia')}\n", "")
