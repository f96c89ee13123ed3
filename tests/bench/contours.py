"""The benchmark's table of 6 × 4 ft, with and without a landform of 6 layers and 30 contours."""
import math

PLAIN = """table: 6x4ft
method: none
ledge: 4mm
features:
  - {kind: stream, path: [[0, 2], [30, 1.5], [72, 3]]}
  - {kind: road, path: [[36, 0], [34, 24], [37, 48]]}
  - {kind: woods, at: [14, 24], size: 12x7}
  - {kind: woods, at: [58, 24], size: 12x7}
  - {kind: woods, at: [7, 42], size: 10x6}
  - {kind: marsh, at: [64, 8], size: 9x5}
  - {kind: rough, at: [45, 23], size: 8x5}
  - {kind: field, at: [8, 8], size: 8x5}
  - {kind: building, at: [65, 43]}
  - {kind: building, at: [27, 23]}
"""
PIECES = [(14, 24), (58, 24), (7, 42), (64, 8), (45, 23), (8, 8), (65, 43), (27, 23)]
SUMMITS = [(15, 32), (28, 35), (44, 35), (57, 32), (20, 15), (36, 13), (52, 15)]
POINTS = 40


def landform() -> list[list[tuple[float, float]]]:
    """Two broad layers, and seven summits of four more. In inches."""
    def ring(x: float, y: float, length: float, width: float, wave: float) -> list[tuple[float, float]]:
        turns = [2 * math.pi * step / POINTS for step in range(POINTS)]
        reaches = [1 + wave * (math.sin(3 * turn + x) + 0.6 * math.sin(5 * turn + y)) for turn in turns]
        return [(x + length * reach * math.cos(turn), y + width * reach * math.sin(turn))
                for turn, reach in zip(turns, reaches)]

    return [ring(36, 25.5, 34.5, 21.7, 0.02), ring(36, 25.5, 32.5, 20.2, 0.02),
            *(ring(x, y, 5.4 - 1.2 * step, 4.6 - 1.05 * step, 0.08) for x, y in SUMMITS for step in range(4))]


def scenario(columns: int = 1, rows: int = 1) -> str:
    """With that many of the landform, made smaller so that they share the table."""
    outlines = [[[round((x + 72 * column) / columns, 2), round((y + 48 * row) / rows, 2)] for x, y in ring]
                for column in range(columns) for row in range(rows) for ring in landform()]
    return PLAIN + "".join(f"  - {{kind: contour, outline: {outline}}}\n" for outline in outlines)
