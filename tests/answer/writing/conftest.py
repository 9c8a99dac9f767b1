import shutil
from pathlib import Path

import pytest

from tertulia import Assistant

EXAMPLES = Path(__file__).parents[3] / "examples"
GYM = """# El gimnasio

El abono mensual del gimnasio cuesta 2.500 pesos. El gimnasio abre a las 9. La piscina es climatizada.
Las reservas se guardan en `filas[1]` de la planilla.
"""
CARS = """Marca,Modelo,Año,Precio (MXN),Color,Costo
Honda,Civic,2019,280000,Rojo,211111
Honda,CR-V,2021,455000,Gris,377777
Honda,Fit,2018,190000,Azul,144444
Honda,Accord,2020,390000,Negro,322222
Mazda,CX-5,2022,470000,Blanco,399999
"""


@pytest.fixture
def gym(llm, site):
    return site({"gimnasio.md": GYM})


@pytest.fixture
def cars(llm, site):
    return site({"autos.csv": CARS})


@pytest.fixture
def example(tmp_path):
    """Return a function that opens a copy of an example, with more settings."""
    opened = []

    def open_example(name, settings=""):
        folder = shutil.copytree(EXAMPLES / name, tmp_path / f"{name}{len(opened)}")
        with (folder / "tertulia.toml").open("a", encoding="utf-8") as file:
            file.write(f"\n{settings}")
        opened.append(Assistant(folder))
        return opened[-1]

    yield open_example
    for assistant in opened:
        assistant.close()
