"""Measure generated catalogues of used cars: indexing time, peak memory, and the time of turns that filter them.

    uv run python benchmarks/catalogue.py [--rows 10000 100000] [--no-models] [--slowest N] [--against PYTHON]

Each size runs in a fresh process. Every conversation is played once, so no turn is helped by an earlier copy of it.
PYTHON is the interpreter of another release, which is timed in the same run.
"""

import argparse
import csv
import itertools
import json
import logging
import random
import statistics
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from measuring import in_fresh_process, installs, machine, peak_megabytes, percentile, print_table

MODELS = {
    "Toyota": "Corolla Yaris Hilux RAV4 Auris",
    "Seat": "Ibiza León Arona Ateca",
    "Volkswagen": "Golf Polo Passat Tiguan",
    "Renault": "Clio Megane Captur Kangoo",
    "Ford": "Focus Fiesta Kuga Ranger",
    "Peugeot": "208 308 3008 Partner",
    "Kia": "Rio Ceed Sportage Picanto",
    "Hyundai": "Tucson Kona i30",
    "Nissan": "Qashqai Juke Micra",
    "Honda": "Civic Jazz CR-V",
    "Audi": "A3 A4 Q5",
    "Mazda": "CX-5 MX-5",
}
CHOICES = {
    "Combustible": ["Gasolina", "Gasolina", "Diésel", "Diésel", "Híbrido", "Eléctrico"],
    "Transmisión": ["Manual", "Manual", "Automática"],
    "Color": ["Blanco", "Blanco", "Negro", "Gris", "Gris", "Rojo", "Azul", "Verde"],
    "Ciudad": ["Madrid", "Madrid", "Barcelona", "Valencia", "Sevilla", "Bilbao", "Málaga", "Zaragoza", "Vigo"],
}
EXTRAS = (
    "techo solar, cámara trasera, navegador, asientos de cuero, llantas de aleación, sensores de aparcamiento, "
    "climatizador bizona, control de crucero, faros led, enganche de remolque, único dueño, libro de revisiones"
)
CONVERSATIONS = """
busco carro de menos de 15 mil | automatico | cual tiene menos km de esos | q no sea blanco | cuantos son
tienen toyota? | de 2018 pa arriba | que no sea diesel | el más barato | cuantos km tiene
cuantos autos hay | cuantos son automaticos | y electricos? | en madrid | mostrame más
quiero un golf | con menos de 100 mil km | rojo o azul | el más nuevo | mejor un polo
algo entre 10 y 20 mil | ni ford ni renault | a gasolina | ordenalos por precio | hay otros?
el más barato | y el más caro? | el que tenga menos kilometros | que sea hibrido | el segundo
busco uno con techo solar | y camara trasera | hasta 25k | manual | quita lo último
un diesel en barcelona | del 2015 al 2019 | más barato | que no sea gris ni negro | cuantos hay
tenes algun hiunday tucson | automatico | menos de 30 mil euros | compara los dos primeros | de que color es el primero
que marcas tienen | kia | que colores hay | blanco | el de menos km
coche manual de gasolina | que no sea seat | menos de 150000 km | de menos de 9 mil | el más viejo
un honda civic de menos de 500 euros | hasta 12 mil entonces | en sevilla | no, en valencia | ver más
"""
SCRIPTS = [line.split(" | ") for line in CONVERSATIONS.strip().splitlines()]


def rows(count: int) -> Iterator[dict[str, object]]:
    chance = random.Random(0)
    for number in range(count):
        make, age = chance.choice(list(MODELS)), chance.randrange(18)
        yield {
            "ID": f"V{number:06}",
            "Marca": make,
            "Modelo": chance.choice(MODELS[make].split()),
            "Año": 2025 - age,
            "Kilómetros": int((age + 0.3) * chance.uniform(6_000, 20_000)),
            "Precio (€)": (price := int(round(chance.uniform(18_000, 50_000) * 0.89**age, -1))),
            **{column: chance.choice(values) for column, values in CHOICES.items()},
            "Descripción": f"Vehículo revisado, con {', '.join(chance.sample(EXTRAS.split(', '), 3))}.",
            "Costo": int(price * chance.uniform(0.7, 0.9)),
        }


def write_catalogue(file: Path, count: int) -> None:
    with file.open("w", encoding="utf-8", newline="") as stream:
        writer = csv.DictWriter(stream, next(rows(1)))
        writer.writeheader()
        writer.writerows(rows(count))


def measure(folder: Path) -> dict[str, object]:
    logging.disable(logging.WARNING)
    began = time.perf_counter()
    from tertulia import Assistant

    turns = []
    with Assistant(folder / "autos.csv", db=folder / "index.db", wait=False) as assistant:
        figures = {"Searchable after, s": time.perf_counter() - began, "  of CPU, s": time.process_time()}
        assistant.wait_until_ready()
        assistant.ask("hola")
        for script in SCRIPTS:
            session = None
            for message in script:
                began, cpu = time.perf_counter(), time.process_time()
                reply = assistant.ask(message, session_id=session)
                spent = 1000 * (time.perf_counter() - began), 1000 * (time.process_time() - cpu)
                turns.append((*spent, message, reply.outcome))
                session = reply.session_id
    times, cpu_times = [turn[0] for turn in turns], [turn[1] for turn in turns]
    figures |= {
        "Peak memory, MB": peak_megabytes(),
        "Turn, median ms": statistics.median(times),
        "Turn, p95 ms": percentile(times, 0.95),
        "  of CPU, p95 ms": percentile(cpu_times, 0.95),
        f"Answered, % of {len(turns)} turns": 100 * statistics.mean(turn[3] == "answered" for turn in turns),
    }
    return {"figures": figures, "turns": sorted(turns, key=lambda turn: -turn[1])}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--rows", type=int, nargs="+", default=[10_000, 100_000])
    parser.add_argument("--no-models", action="store_true")
    parser.add_argument("--slowest", type=int, default=0, help="list this many of the slowest turns")
    parser.add_argument("--against", metavar="PYTHON")
    parser.add_argument("--measure", type=Path, help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.measure:
        print(json.dumps(measure(options.measure)))
        return
    print(machine())
    columns, models = {}, "off" if options.no_models else "on"
    for count, (name, python) in itertools.product(options.rows, installs(options.against).items()):
        with tempfile.TemporaryDirectory() as folder:
            write_catalogue(Path(folder, "autos.csv"), count)
            run = in_fresh_process(__file__, "--measure", folder, python=python, TERTULIA_MODELS=models)
        columns[f"{name}, {count:,}"] = run["figures"]
        for elapsed, cpu, message, outcome in run["turns"][: options.slowest]:
            print(f"{name}, {count:,} rows: {elapsed:.0f} ms ({cpu:.0f} of CPU), {outcome}: {message}")
    print_table(columns)


if __name__ == "__main__":
    main()
