"""The table in docs/opponent.md: `uv run python -m tests.benchmarks.opponent`."""

from argparse import ArgumentParser

from tqdm import tqdm

from engine.management.arguments import positive
from engine.management.matches import play_match, summary, usable_cores

SEED = 2026
"""Kept for reporting. Tune on any other."""
ROWS = (
    ("normal", "easy", 2000),
    ("normal", "tips", 2000),
    ("instinct", "tips", 2000),
    ("instinct", "normal", 2000),
    ("hard", "tips", 1000),
    ("hard", "normal", 1000),
)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--workers", type=positive, default=usable_cores())
    workers = parser.parse_args().workers
    for first, second, games in ROWS:
        match = play_match(first, second, games, SEED, workers)
        records = list(tqdm(match, total=games, unit="game", leave=False, disable=None))
        print(summary(first, second, records), flush=True)


if __name__ == "__main__":
    main()
