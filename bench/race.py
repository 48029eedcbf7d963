"""Racetrack: the search against the textbook one, its growth with the track, and laps round a circle."""

import random
from collections.abc import Callable
from pathlib import Path

from harness import Bench

Grid = list[list[str]]


def open_track(side: int) -> Grid:
    """No walls, from corner to corner."""
    grid = [["."] * side for _ in range(side)]
    grid[0][0], grid[-1][-1] = "S", "F"
    return grid


def slalom(side: int) -> Grid:
    """Eight lanes. The walls between them leave a gap as wide as a lane, at each end in turn."""
    grid = [["."] * side for _ in range(side)]
    lane = side // 8
    for wall in range(1, 8):
        for y in range(side - lane) if wall % 2 else range(lane, side):
            grid[y][wall * lane] = "#"
    grid[0][0], grid[0][-1] = "S", "F"
    return grid


def maze(side: int, corridor: int = 3) -> Grid:
    """A maze without loops, dug depth first, from corner to corner."""
    pitch = corridor + 1
    rooms = side // pitch
    grid = [["#"] * side for _ in range(side)]
    chance = random.Random(1)
    trail, seen = [(0, 0)], {(0, 0)}
    while trail:
        x, y = trail[-1]
        beside = ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1))
        fresh = [room for room in beside if min(room) >= 0 and max(room) < rooms and room not in seen]
        if not fresh:
            trail.pop()
            continue
        to_x, to_y = room = fresh[int(chance.random() * len(fresh))]
        for row in range(min(y, to_y) * pitch, max(y, to_y) * pitch + corridor):
            for column in range(min(x, to_x) * pitch, max(x, to_x) * pitch + corridor):
                grid[row][column] = "."
        seen.add(room)
        trail.append(room)
    grid[0][0], grid[rooms * pitch - 2][rooms * pitch - 2] = "S", "F"
    return grid


def write_track(bench: Bench, make: Callable[[int], Grid], side: int) -> Path:
    path = bench.scratch / f"{make.__name__}-{side}.txt"
    path.write_text("".join("".join(row) + "\n" for row in make(side)))
    return path


def against_textbook(bench: Bench, name: str, track: Path, hash_set: bool) -> None:
    """The target is held against the faster baseline. The hash set is too slow where the states are many."""
    flags = ["--hash-set"] if hash_set else []
    rows = bench.time([bench.build / "bench_race_textbook", track, *flags], repeats=1).rows()
    if len({row["moves"] for row in rows}) != 1:
        raise SystemExit(f"the searches disagree on {name}: {rows}")
    seconds = {row["search"]: row["seconds"] for row in rows}
    tuned = seconds.pop("reckon")
    for search, taken in seconds.items():
        figure = f"{tuned * 1000:.3g} ms against {taken * 1000:.0f} ms: {taken / tuned:.0f} times as fast"
        work = f"Racetrack, 256 x 256 {name}, against textbook search with a {search}"
        if search == "bit table":
            bench.report(work, figure, "20 times", taken >= 20 * tuned)
        else:
            bench.report(work, figure)


def growth(bench: Bench, name: str, make: Callable[[int], Grid]) -> None:
    """324 x 324 is a tenth of the cells of 1024 x 1024."""
    small = bench.reckon("race", "solve", write_track(bench, make, 324), "--json")
    large = bench.reckon("race", "solve", write_track(bench, make, 1024), "--json", repeats=1)
    figure = (
        f"{large.seconds:.3g} s, {large.megabytes:.0f} MB: "
        f"{large.seconds / small.seconds:.1f} times the time and "
        f"{large.megabytes / small.megabytes:.1f} times the memory of a tenth of the cells"
    )
    bench.report(f"Racetrack, 1024 x 1024 {name}", figure, "2048 MB", large.megabytes < 2048)


def run(bench: Bench) -> None:
    shapes: list[tuple[str, Callable[[int], Grid]]] = [
        ("open", open_track),
        ("slalom", slalom),
        ("maze", maze),
    ]
    for name, make in shapes:
        against_textbook(bench, name, write_track(bench, make, 256), hash_set=make is maze)
    for name, make in shapes:
        growth(bench, name, make)
    for sequence, accel in (("A351041", 9), ("A351042", 5)):
        laps = bench.reckon("race", "circle", "1..100", "--accel", accel, "--json", repeats=1)
        figure = f"{laps.seconds:.3g} s, {laps.megabytes:.0f} MB"
        bench.report(f"{sequence}, laps for R = 1..100", figure, "600 s", laps.seconds < 600)
