# A sandtable scenario. Every key is optional: delete what you do not need, and remove a `#` to switch a line on.
# Print it with: sandtable build THIS-FILE

title: A New Battle
seed: SEED                  # any number or text; change it for another table
table: 6ft x 4ft            # or 180cm x 120cm

# Each force stands in one hex of the campaign map: clear, forest, hills, forested-hills, swamp, mountains, arid or
# dune-sea. A force may also have `edge`, `contact` (its throw), `afloat: yes` and `sangars: 30 points`.
forces:
  - name: Red
    terrain: clear
  - name: Blue
    terrain: forest

# Rivers, coasts, roads and trails that the campaign map shows here.
# lines:
#   - road
#   - {kind: river, banks: opposite}

# draws: 4                  # cards for each force, or `all`
# placement: tactical       # or random
# balance: fair             # search for an even table
# hills: unique             # new hills, instead of the standard set A to H
# scale: 1in = 10yd
# notes: Anything that the setup sheet should say.
# paper: a4                 # or letter, a3, legal, tabloid
# theme: ink-saver          # black line on white
