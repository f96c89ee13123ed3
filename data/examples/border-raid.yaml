# A table by the club's own method, with one of its inputs chosen.
title: Border Raid
seed: 12
method: {name: methods/magazine.yaml, country: highland}
forces: [The Warden, The Reivers]
objectives: 3
