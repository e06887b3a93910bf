"""Times OpenSpiel beside our own benchmarks, in one run, and prints the ratios.

Needs `pip install open_spiel`. Run it from anywhere in the workspace.
"""

import json
import random
import subprocess
import time
from collections.abc import Callable
from pathlib import Path

import pyspiel

ROOT = Path(__file__).resolve().parent.parent
SECONDS = 3.0
SIMULATIONS = 1000


def rate(work: Callable[[], int]) -> float:
    """Units of work a second."""
    done, start = 0, time.perf_counter()
    while time.perf_counter() - start < SECONDS:
        done += work()
    return done / (time.perf_counter() - start)


def random_games(name: str, count_actions: bool) -> float:
    """Games a second, or actions with those of chance, between C++ random bots."""
    game = pyspiel.load_game(name)
    bots = [pyspiel.make_uniform_random_bot(p, p) for p in range(game.num_players())]

    def play() -> int:
        state = game.new_initial_state()
        pyspiel.evaluate_bots(state, bots, random.getrandbits(30))
        return int(state.move_number()) if count_actions else 1

    return rate(play)


def pig_search() -> float:
    """Simulations a second from the opening, with one rollout a leaf."""
    game = pyspiel.load_game("pig")
    evaluator = pyspiel.RandomRolloutEvaluator(1, 1)
    bot = pyspiel.MCTSBot(game, evaluator, 2.0, SIMULATIONS, 1000, False, 1, False)

    def search() -> int:
        bot.step(game.new_initial_state())
        return SIMULATIONS

    return rate(search)


def ours(bench: str, name: str) -> float:
    """The throughput of one criterion benchmark."""
    command = ["cargo", "bench", "-q", "--bench", bench, "--", "--exact", name]
    subprocess.run(command, cwd=ROOT, check=True, capture_output=True)
    results = ROOT / "target" / "criterion" / name / "new"
    elements = json.loads((results / "benchmark.json").read_text())["throughput"]
    estimates = json.loads((results / "estimates.json").read_text())
    return float(elements["Elements"] / estimates["mean"]["point_estimate"] * 1e9)


def main() -> None:
    def crazy_eights() -> float:
        return random_games("crazy_eights", count_actions=True)

    rows: list[tuple[str, str, Callable[[], float]]] = [
        ("dice", "pig/random games", lambda: random_games("pig", count_actions=False)),
        ("dice", "pig/search", pig_search),
        ("bohnanza", "bohnanza standard for 4/playouts", crazy_eights),
        ("pretty", "pretty on 16 spaces/playouts", crazy_eights),
    ]
    for bench, name, peer in rows:
        own, theirs = ours(bench, name), peer()
        print(f"{name:35}{own:14,.0f}/s{theirs:14,.0f}/s{own / theirs:6.1f}x")


if __name__ == "__main__":
    main()
