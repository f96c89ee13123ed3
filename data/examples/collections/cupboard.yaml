# The pieces that a club owns. Any scenario can name this file under `collection`.
- {kind: woods, size: 12x8in, count: 2, name: Large pine base}
- {kind: woods, size: 8x6in, count: 2, name: Small oak base}
- {kind: hill, size: 14x9in, count: 1, name: Long foam hill}
- {kind: hill, size: 10x8in, count: 2, name: Round foam hill}
- {kind: marsh, size: 11x7in, count: 1, name: Reed mat}
- {kind: pond, size: 8x5in, count: 1, name: Resin pond}
- {kind: rough, size: 10x7in, count: 2, name: Scree mat}
# Rivers and roads come in lengths, and a table uses as many as its course needs.
- {kind: river, size: 12x3in, count: 10, name: River length}
