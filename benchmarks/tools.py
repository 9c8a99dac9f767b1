"""Measure the turns that diagnose, sell or call a car tool, on the examples and on a larger inventory.

    uv run python benchmarks/tools.py [--copies 30]

The larger inventory is that of examples/autos, repeated with other prices. Every conversation is played once.
"""

import argparse
import csv
import random
import shutil
import statistics
import tempfile
import time
from pathlib import Path

from measuring import machine, percentile, print_table

from tertulia import Assistant

EXAMPLES = Path(__file__).parents[1] / "examples"
SHOP = """
tengo hojas amarillas | hacen envios? | las de abajo, y se caen | no mido el ph | si | dale | 11 5555 0100
se me muere la planta | tiene unas cositas pegadas | no se | si | que le pongo | algo mas barato
algo me come la acelga | no vi gusanos | hay baba | como lo evito | cuanto sale | como se usa
mi potus esta caido | la tierra esta mojada | no | se salva? | abren el sabado? | gracias
algo para la carencia de calcio | cuanto cuesta | algo mas economico | reservamelo
busco fertilizante organico | el mas barato | tenes guano? | avisame | quiero hablar con alguien
"""
CARS = """
agencias honda cerca de mi | cdmx | que tal es la primera | a que hora abren | hay promociones
tienen cr-v | compara la primera y la segunda | la primera esta a buen precio? | precio promedio de la cr-v
que tal es seminuevos trajinera | que opinan | sus precios | la agencia mejor calificada | y en puebla
recuerda que prefiero automaticos de menos de 400 mil | que me recomiendas | que he buscado | mis preferencias
precio de mercado del jetta 2021 | y el versa | han bajado? | que me recomiendas de toyota | analiza motores obsidiana
"""


def enlarge(folder: Path, copies: int) -> None:
    file, chance = folder / "inventario.csv", random.Random(0)
    with file.open(encoding="utf-8") as stream:
        rows = list(csv.DictReader(stream))
    with file.open("w", encoding="utf-8", newline="") as stream:
        writer = csv.DictWriter(stream, list(rows[0]))
        writer.writeheader()
        for copy in range(copies):
            for row in rows:
                price = int(round(int(row["Precio (MXN)"]) * chance.uniform(0.9, 1.1), -2))
                writer.writerow(
                    row | {"ID": f"{row['ID']}-{copy}", "URL": f"{row['URL']}-{copy}", "Precio (MXN)": price}
                )


def measure(folder: Path, conversations: str, database: Path) -> dict[str, float]:
    times = []
    with Assistant(folder, db=database) as assistant:
        assistant.wait_until_ready()
        assistant.ask("hola")
        for conversation in conversations.strip().splitlines():
            session = None
            for message in conversation.split(" | "):
                began = time.perf_counter()
                session = assistant.ask(message, session_id=session).session_id
                times.append(1000 * (time.perf_counter() - began))
    return {
        "Turns": len(times),
        "Median, ms": statistics.median(times),
        "p95, ms": percentile(times, 0.95),
        "Slowest, ms": max(times),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--copies", type=int, default=30)
    copies = parser.parse_args().copies
    print(machine())
    with tempfile.TemporaryDirectory() as scratch:
        larger = Path(shutil.copytree(EXAMPLES / "autos", Path(scratch, "autos")))
        enlarge(larger, copies)
        runs = {
            "growshop": (EXAMPLES / "growshop", SHOP),
            "autos": (EXAMPLES / "autos", CARS),
            f"autos x {copies}": (larger, CARS),
        }
        print_table({name: measure(*run, Path(scratch, f"{name}.db")) for name, run in runs.items()})


if __name__ == "__main__":
    main()
