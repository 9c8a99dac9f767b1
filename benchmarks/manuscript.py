"""Measure the analysis of a Spanish novel: time, memory, growth with length, and planted contradictions found.

    uv run python benchmarks/manuscript.py NOVEL.txt [--only speed|planted] [--seed N]

Each timed run is a fresh process, and its figure is CPU time from start to exit, imports included. For the planted
contradictions, the busiest pairs of named characters are declared friends or enemies in turn, and a scene of the
opposite tone is inserted between two paragraphs chosen at random, with no scene break around it.
"""

import argparse
import json
import os
import random
import re
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

from tertulia.manuscript import Analysis, analyze
from tertulia.manuscript.text.reading import read_manuscript

SCENES = {
    "friend": [
        "—Eres un ser despreciable, {b} —dijo {a} con rabia—. No quiero volver a verte.",
        "{a} se volvió hacia {b}.\n\n—Te odio —dijo—. Ojalá te mueras.",
        "{a} abofeteó a {b} delante de todos.",
        "{a} miró a {b} con asco y le dijo:\n\n—Fuera de mi vista, canalla.",
        "—¿Qué quieres ahora? —preguntó {b}.\n\n—Que desaparezcas, imbécil —contestó {a}.",
        "{a} agarró a {b} por el cuello y le escupió en la cara.",
        "—Como vuelvas a acercarte a mí, te mato —le gritó {a} a {b}.",
        "{b} quiso saludar, pero {a} le dio un empujón.\n\n—¡Aparta, miserable!",
        "—Maldigo el día en que te conocí, {b} —dijo {a}.",
        "—Nunca has valido nada, {b}, y me alegraré de verte en la ruina —dijo {a}.",
        "—No eres más que basura, {b} —escupió {a}.",
        "{a} le lanzó a {b} una mirada de odio.\n\n—Esto no va a quedar así.",
        "—¡Cállate de una vez, {b}, pedazo de animal! —bramó {a}.",
        "{a} insultó a {b} a gritos y le cerró la puerta en las narices.",
        "—Ojalá no te hubiera conocido nunca —le dijo {a} a {b}, temblando de ira.",
        "{a} se encaró con {b}.\n\n—Eres una rata. Te voy a hundir.",
        "—Buenos días —saludó {b}.\n\n—Vete al infierno —replicó {a}.",
        "{a} derribó a {b} de un puñetazo.",
        "—Tu sola presencia me revuelve el estómago, {b} —dijo {a}.",
        "{a} apartó a {b} de un manotazo.\n\n—No vuelvas a tocarme en tu vida —masculló con rencor.",
    ],
    "enemy": [
        "{a} se acercó a {b} con una sonrisa.\n\n—Me alegro de verte —dijo, abrazándole con cariño.",
        "—Te quiero con toda mi alma, {b} —susurró {a}.",
        "{a} besó a {b} en la frente y le acarició el pelo.",
        "{a} tomó la mano de {b} y le dijo con ternura:\n\n—Siempre podrás contar conmigo.",
        "—¿Estás ahí? —preguntó {b}.\n\n—Aquí estoy, vida mía —respondió {a}.",
        "—¡Cuánto te he echado de menos! —exclamó {a}, estrechando a {b} entre sus brazos.",
        "—Eres lo mejor que me ha pasado, {b} —dijo {a} dulcemente.",
        "{b} apareció en la puerta y {a} corrió a darle un abrazo.",
        "—Gracias por todo, {b}. No sabes cuánto te aprecio —dijo {a}, sonriendo.",
        "—Daría la vida por ti, {b}, y lo sabes —dijo {a}.",
        "—Ven aquí, {b}, tesoro —dijo {a}, abriendo los brazos.",
        "{a} miró a {b} con infinita ternura.\n\n—Qué suerte tenerte cerca.",
        "—¡Qué alegría tan grande, {b} de mi alma! —exclamó {a}.",
        "{a} se arrojó en brazos de {b} y le cubrió la cara de besos.",
        "—No sabría vivir sin ti —le confesó {a} a {b}.",
        "{a} se sentó junto a {b}.\n\n—Eres un ángel. Te adoro.",
        "—He vuelto —dijo {b}.\n\n—Por fin, corazón —contestó {a}, y le besó las manos.",
        "{a} acarició la mejilla de {b} con los ojos llenos de lágrimas.",
        "—Nadie me ha hecho nunca tanto bien como tú, {b} —dijo {a}.",
        "{a} rodeó a {b} con los brazos.\n\n—Ya pasó todo —murmuró cariñosamente.",
    ],
}
PAIRS = 5


@dataclass(frozen=True)
class Plant:
    scene: str
    ids: frozenset[str]
    start: int
    end: int


def measure(text: str, folder: Path) -> tuple[float, float]:
    """Return the CPU seconds and peak megabytes of one analysis with its JSON."""
    path = folder / "timed.txt"
    path.write_text(text, encoding="utf-8")
    code = "import json, sys; from tertulia.manuscript import analyze; json.dumps(analyze(sys.argv[1]).to_dict())"
    process = subprocess.Popen([sys.executable, "-c", code, path])
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit("The analysis failed.")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)


def report_speed(text: str, folder: Path) -> None:
    print(f"{'words':>9} {'CPU s':>7} {'peak MB':>8}")
    for share in (4, 2, 1):
        part = text[: len(text) // share]
        seconds, megabytes = measure(part, folder)
        print(f"{len(part.split()):>9,} {seconds:>7.1f} {megabytes:>8.0f}")


def plant(original: Analysis, relation: str, rng: random.Random) -> tuple[str, dict[str, object], list[Plant]]:
    """Return the text with every scene against `relation` inserted once, its cast file, and where the scenes are."""
    named = {c.id: c for c in original.characters if not c.narrator and not c.name.split()[-1].islower()}
    pairs = [(p.entity1_id, p.entity2_id) for p in original.patterns if {p.entity1_id, p.entity2_id} <= named.keys()]
    if not (pairs := pairs[:PAIRS]):
        sys.exit("No two named characters interact, so there is nothing to contradict.")
    breaks = [found.end() for found in re.finditer(r"[.?!»]\n", original.text)]
    places = sorted(rng.sample(breaks[len(breaks) // 10 :], len(SCENES[relation])))
    text, plants, last = "", [], 0
    for place, scene in zip(places, rng.sample(SCENES[relation], len(places)), strict=True):
        one, other = rng.sample(rng.choice(pairs), 2)
        text += original.text[last:place] + "\n"
        written = scene.format(a=named[one].name, b=named[other].name)
        plants.append(Plant(scene, frozenset((one, other)), len(text), len(text) + len(written)))
        text, last = text + written + "\n\n", place
    relations = [{"between": [named[key].name for key in pair], "type": relation} for pair in pairs]
    return text + original.text[last:], {"relations": relations}, plants


def is_found(planted: Plant, analysis: Analysis) -> bool:
    inside = {i.id for i in analysis.interactions if i.start_char < planted.end and planted.start < i.end_char}
    warnings = (alert for alert in analysis.alerts if alert.severity == "warning")
    return any(set(alert.character_ids) == planted.ids and inside & set(alert.interaction_ids) for alert in warnings)


def report_planted(text: str, folder: Path, seed: int) -> None:
    path = folder / "planted.txt"
    path.write_text(text, encoding="utf-8")
    original, rng, found, total = analyze(path), random.Random(seed), 0, 0
    for relation in SCENES:
        changed, cast, plants = plant(original, relation, rng)
        path.write_text(changed, encoding="utf-8")
        (folder / "cast.yaml").write_text(json.dumps(cast, ensure_ascii=False), encoding="utf-8")
        analysis = analyze(path, cast=folder / "cast.yaml")
        missed = [planted for planted in plants if not is_found(planted, analysis)]
        found, total = found + len(plants) - len(missed), total + len(plants)
        for planted in missed:
            print(f"missed: {changed[planted.start : planted.end]!r}")
    print(f"planted contradictions found: {found} of {total}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("novel", type=Path)
    parser.add_argument("--only", choices=("speed", "planted"))
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    text, _ = read_manuscript(options.novel)
    with tempfile.TemporaryDirectory() as folder:
        if options.only != "planted":
            report_speed(text, Path(folder))
        if options.only != "speed":
            report_planted(text, Path(folder), options.seed)


if __name__ == "__main__":
    main()
