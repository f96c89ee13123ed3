"""Times whole runs of the program against floor.c, and holds them to the bars in docs/performance.md.

Usage: run.py BUILD_FOLDER. Exits 1 if a bar is missed.
"""
import json
import pathlib
import shlex
import statistics
import subprocess
import sys
import tempfile
from dataclasses import dataclass

import contours

SCENARIO = str(pathlib.Path(__file__).resolve().parents[2] / "data" / "examples" / "mountain-pass.yaml")
TYPEFACE = "/usr/share/fonts/opentype/linux-libertine"
LANDSCAPES = ["jungle", "city", "open-sea", "no-mans-land"]
MB = 1e6
ROUNDS = 15


@dataclass
class Job:
    name: str
    arguments: list[str]
    against: str = "baseline"
    most_ratio: float | None = None
    most_ms: float | None = None
    most_memory_mb: float | None = None
    most_file_mb: float | None = None


JOBS = [
    Job("baseline", []),
    Job("cards", ["cards"], most_ratio=2, most_file_mb=1),
    Job("build", ["build", SCENARIO], most_ratio=3.5, most_memory_mb=60, most_file_mb=1.5),
    Job("build, 30 contours", ["build", "30.yaml"], most_ratio=6),
    Job("build, 300 contours", ["build", "300.yaml"], "build, 30 contours", 12),
    *(Job(f"build, {name}", ["build", "--terrain", name], most_ratio=4.5) for name in LANDSCAPES),
    Job("roll", ["roll", SCENARIO], most_ratio=0.6),
    Job("setup --count 10", ["setup", SCENARIO, "--count", "10"]),
    Job("setup --count 100", ["setup", SCENARIO, "--count", "100"], "setup --count 10", 11, most_memory_mb=150),
    Job("sight", ["sight", SCENARIO], most_ms=1000),
    Job("compare --count 12", ["compare", SCENARIO, "--count", "12"], most_ms=1000),
]


def command(job: Job, build: pathlib.Path, output: pathlib.Path) -> list[str]:
    if not job.arguments:
        return [str(build / "floor"), TYPEFACE, str(output)]
    printing = [] if job.arguments[0] == "roll" else ["--paper", "letter", "-o", str(output)]
    return [str(build / "sandtable"), *job.arguments, "--quiet", *printing]


def time_all(commands: list[list[str]], folder: pathlib.Path) -> dict[str, tuple[float, float]]:
    """Each job's median and standard deviation in milliseconds.

    The jobs take turns, round after round, so that a machine whose speed drifts slows them all alike.
    """
    report = folder / "times.json"
    times: dict[str, list[float]] = {job.name: [] for job in JOBS}
    for _ in range(ROUNDS):
        subprocess.run(["hyperfine", "--shell=none", "--style=none", "--runs", "1", "--export-json", str(report),
                        *map(shlex.join, commands)], check=True, stdout=sys.stderr, cwd=folder)
        for job, result in zip(JOBS, json.loads(report.read_text())["results"]):
            times[job.name].append(1000 * result["median"])
    return {name: (statistics.median(runs), statistics.stdev(runs)) for name, runs in times.items()}


def peak_memory_mb(arguments: list[str], folder: pathlib.Path) -> float:
    done = subprocess.run(["/usr/bin/time", "-f", "%M", *arguments], check=True, capture_output=True, text=True,
                          cwd=folder)
    return int(done.stderr.split()[-1]) * 1024 / MB


def main(build: pathlib.Path) -> int:
    missed = False
    with tempfile.TemporaryDirectory() as name:
        folder = pathlib.Path(name)
        (folder / "30.yaml").write_text(contours.scenario())
        (folder / "300.yaml").write_text(contours.scenario(5, 2))
        outputs = [folder / f"{index}.pdf" for index in range(len(JOBS))]
        commands = [command(job, build, output) for job, output in zip(JOBS, outputs)]
        times = time_all(commands, folder)
        print("\n| Job | Median | Ratio | Peak memory | File | Bars |\n|---|---|---|---|---|---|")
        for job, arguments, output in zip(JOBS, commands, outputs):
            median, deviation = times[job.name]
            ratio, memory = median / times[job.against][0], peak_memory_mb(arguments, folder)
            size = output.stat().st_size / MB if output.exists() else 0
            bars = [(ratio, job.most_ratio, "×"), (median, job.most_ms, " ms"),
                    (memory, job.most_memory_mb, " MB memory"), (size, job.most_file_mb, " MB file")]
            verdicts = [f"{most:g}{unit} {'met' if value <= most else 'MISSED'}" for value, most, unit in bars if most]
            missed = missed or any(most and value > most for value, most, _ in bars)
            cells = [job.name, f"{median:.1f} ms ± {deviation:.1f}", f"{ratio:.2f}× {job.against}", f"{memory:.1f} MB",
                     f"{size:.2f} MB" if size else "", ", ".join(verdicts)]
            print("|", " | ".join(cells), "|")
    return int(missed)


if __name__ == "__main__":
    sys.exit(main(pathlib.Path(sys.argv[1]).resolve()))
