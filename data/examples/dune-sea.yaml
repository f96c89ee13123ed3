# Deep in the sand, every card but the blanks is a dune, and all the dunes face one wind.
title: The Great Erg
seed: 23
table: 6ft x 4ft
terrain: dune-sea
forces: [Caravan, Nomads]
