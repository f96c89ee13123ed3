"""Writes each built-in symbol into a folder as a club's terrain, for the fuzzer to start from.

Usage: symbol_seeds.py FOLDER
"""
import json
import pathlib
import sys

import yaml

SYMBOLS = pathlib.Path(__file__).resolve().parents[2] / "data" / "symbols"
SHAPES = {"railway": "railway", "street": "street", "trench": "trench", "wire": "hedge", "fence": "hedge",
          "masonry": "hedge", "crater": "round", "island": "carved", "jungle": "sprawl", "redoubt": "lunette"}

for path in SYMBOLS.iterdir():
    name, parts = path.stem, yaml.load(path.read_text(), yaml.BaseLoader)
    terrain = {"shape": SHAPES.get(name, "plot"), "size": "6x2in", "painter": name, "symbol": parts}
    (pathlib.Path(sys.argv[1]) / f"seed-{name}").write_text(json.dumps(terrain, separators=(", ", ": ")))
