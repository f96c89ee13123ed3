"""The benchmark's table of 6 × 4 ft, with and without a landform of 6 layers and 30 contours."""
import math

# The same 20 kinds of feature as the editor's other benchmark has, each with a place.
AREAS = [("hill", 36, 25, "7x5"), ("hill", 6, 43, "9x6"), ("hill", 66, 43, "9x6"), ("hill", 6, 9, "8x5"),
         ("woods", 12, 23, "12x7"), ("woods", 60, 22, "12x7"), ("woods", 21, 41, "11x6"), ("woods", 52, 42, "11x6"),
         ("woods", 44, 9, "8x6"), ("marsh", 65, 9, "10x6"), ("rough", 47, 24, "8x5"), ("rough", 27, 8, "8x5"),
         ("field", 24, 24, "8x5"), ("field", 36, 43, "7x5"), ("building", 4, 33, "4x3"), ("building", 67, 32, "4x3"),
         ("building", 16, 8, "4x3"), ("building", 54, 8, "4x3")]
PLAIN = """table: 6x4ft
method: none
ledge: 4mm
features:
  - {kind: river, path: [[0, 2.5], [30, 2], [72, 3]], width: 2}
  - {kind: road, path: [[34, 0], [30, 24], [31, 48]]}
""" + "".join(f"  - {{kind: {kind}, at: [{x}, {y}], size: {size}}}\n" for kind, x, y, size in AREAS)
PIECES = [(x, y) for _, x, y, _ in AREAS]
SUMMITS = [(15, 32), (26, 34), (44, 35), (57, 32), (20, 15), (38, 15), (52, 15)]
BROAD_POINTS, SUMMIT_POINTS = 48, 16  # as many as the editor keeps of a stroke of each size


def landform() -> list[list[tuple[float, float]]]:
    """Two broad layers, and seven summits of four more. In inches."""
    def ring(x: float, y: float, length: float, width: float, wave: float) -> list[tuple[float, float]]:
        count = BROAD_POINTS if length > 12 else SUMMIT_POINTS
        turns = [2 * math.pi * step / count for step in range(count)]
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
