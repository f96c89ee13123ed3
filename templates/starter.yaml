# A sandtable scenario. Every key is optional: delete what you do not need, and remove a `#` to switch a line on.
# Print it with: sandtable build THIS-FILE

title: A New Battle
seed: SEED                  # any number or text; change it for another table
table: 6ft x 4ft            # or 180cm x 120cm

# Each force stands in one hex of the campaign map: clear, forest, hills, forested-hills, swamp, mountains, arid,
# dune-sea, jungle, city, open-sea or no-mans-land. A force may also have `edge`, `contact` (its throw), `afloat: yes`,
# `sangars: 30 points` and `enters: {at: west, turn: 3, name: Reserves}`.
forces:
  - name: Red
    terrain: clear
  - name: Blue
    terrain: forest

# Rivers, coasts, roads and trails that the campaign map shows here.
# lines:
#   - road
#   - {kind: river, banks: opposite}

# Terrain that you lay yourself. A position is east, then north, from the south-west corner.
# features:
#   - {kind: hill, name: The Beacon, at: [20, 30], size: 14x9in, angle: 20}
#   - {kind: ruin, upon: The Beacon}
#   - {kind: woods, outline: [[72, 48], [56, 48], [60, 40], [72, 37]]}
#   - {kind: field, count: 2, in: south}

# method: none              # no cards: only the features and lines above; `sandtable methods` lists other games'
# symmetry: turn            # or mirror: every piece has a twin
# deployment: edges         # or ends, stepped, wedges, quarters, diagonal, baselines
# objectives: 3             # or a list, like [{name: The well, at: [36, 24], reach: 3in}]
# draws: 4                  # cards for each force, or `all`
# placement: tactical       # or random
# balance: fair             # search for an even table
# hills: unique             # new hills, instead of the standard set A to H
# thickness: 10mm           # of the hills' card or foam
# figures: 15mm             # a man's height, for the size of houses and the plies of hills
# season: winter            # or autumn
# scale: 1in = 10yd
# notes: Anything that the setup sheet should say.
# paper: a4                 # or letter, legal, a3, a0, arch-d
# theme: ink-saver          # black line on white
