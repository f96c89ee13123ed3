"""Seeded scenarios that use every documented key, in any company and often near its limits. Most are sound."""
import math
import random

import yaml

EDGES = ["south", "north", "west", "east"]
HEXES = ["clear", "forest", "hills", "forested-hills", "swamp", "mountains", "arid", "dune-sea", "jungle", "city",
         "open-sea", "no-mans-land"]
STACKED = ["hill", "low-hill", "high-hill", "wooded-hill", "impassable", "dune", "outcrop", "island"]
AREAS = STACKED + ["woods", "marsh", "pond", "rough", "oasis", "village", "field", "orchard", "building", "ruin",
                   "town", "church", "mill", "minefield", "crater", "bunker", "redoubt", "camp", "city-block",
                   "container", "jungle", "pine-wood", "paddy", "ice", "shoal"]
COURSES = ["river", "stream", "wadi"]
HEDGES = ["hedge", "wall", "fence", "wire"]
LINES = COURSES + HEDGES + ["gully", "road", "trail", "trench", "railway", "street"]
NAMES = ["Senlac", "No", "1066", "Rock & <i>Scrub", "Болото", "وادي", "a: b #c", "Ünter den Linden " * 6, "'\"\\"]
METHODS = ["dba", {"name": "dba", "home": "littoral"}, "old-world", {"name": "old-world", "style": "scattered"},
           "squares", {"name": "squares", "country": "desert"}, "tournament", {"name": "tournament", "edition": 11},
           "kings-of-war", "one-page-rules"]
TABLES = [(96, 48), (72, 48), (72, 48), (60, 44), (48, 48), (36, 36), (30, 22), (18, 18), (144, 72), (96, 24),
          (70.87, 47.24)]
HOUSE_RULES = [{"deck": {"blank": 2, "hedge": 2, "village": 1}}, {"draw": {"die": 10, "cards": 3}},
               {"terrain": {"abbey": {"like": "building", "name": "Abbey"}}, "deck": {"abbey": 2}},
               {"terrain": {"woods": {"name": "Wald", "movement": "Halbe Bewegung, 6″."}},
                "affinities": {"downs": "none"}}]


class Author:
    """It thinks in inches, and writes in its scenario's units."""

    def __init__(self, seed):
        self.chance = random.Random(seed)
        self.width, self.depth = self.one(*TABLES)
        self.units = self.one("in", "in", "cm")
        self.forces = [f"{self.one(*NAMES)[:100]} {i}" if self.odds(4) else f"F{i}"
                       for i in range(self.one(2, 2, 2, 2, 3, 4, 5, 8))]
        self.owned, self.hosts = [], []

    def one(self, *choices):
        return self.chance.choice(choices)

    def odds(self, against):
        return self.chance.randrange(against) == 0

    def some(self, against, **makers):
        """Each key, one time in so many."""
        return {key.rstrip("_").replace("_", "-"): make() for key, make in makers.items() if self.odds(against)}

    def several(self, make, most):
        return [make() for _ in range(self.chance.randint(1, most))]

    def bare(self, inches):
        return round(inches * (2.54 if self.units == "cm" else 1), 2)

    def length(self, least, most):
        inches = least * (most / least) ** self.chance.random()
        return self.one(self.bare(inches), f"{inches:.2f}in", f"{inches * 25.4:.1f}mm")

    def size(self, least, most):
        long = least * (most / least) ** self.chance.random()
        return f"{long:.2f}x{max(least, long * self.chance.uniform(0.3, 1.1)):.2f}in"

    def spot(self, past=0.0):
        """Often on an edge; and up to `past` beyond one."""
        return [self.one(*[self.chance.uniform(0, side)] * 6, 0, side, side / 2, -past * self.chance.random(),
                         side + past * self.chance.random()) for side in (self.width - 0.01, self.depth - 0.01)]

    def position(self, past=0.0):
        return [self.bare(figure) for figure in self.spot(past)]

    def angle(self):
        return self.one(0, 90, 45, "north-west", round(self.chance.uniform(-360, 360), 2))

    def ring(self, centre, radius):
        count = self.chance.randint(3, 7)
        turns = [(i + self.chance.uniform(0, 0.6)) * 2 * math.pi / count for i in range(count)]
        reaches = [radius * self.chance.uniform(0.6, 1) for _ in turns]
        return [[self.bare(centre[0] + reach * math.cos(turn)), self.bare(centre[1] + reach * math.sin(turn))]
                for turn, reach in zip(turns, reaches)]

    def path(self):
        (x0, y0), (x1, y1), count = self.spot(2), self.spot(2), self.chance.randint(1, 4)
        sway = [0] + [self.chance.uniform(-0.12, 0.12) for _ in range(count - 1)] + [0]
        return [[self.bare(x0 + (x1 - x0) * i / count - (y1 - y0) * sway[i]),
                 self.bare(y0 + (y1 - y0) * i / count + (x1 - x0) * sway[i])] for i in range(count + 1)]

    def route(self, kind):
        if kind == "coast":
            return self.some(2, edge=lambda: self.one(*EDGES), width=lambda: self.length(1, self.depth / 3))
        ends = self.one({}, {}, {"edge": self.one(*EDGES)},
                        {"from": self.one("south", "west"), "to": self.one("north", "east")},
                        {"via": [self.position()]}, {"from": self.position(), "to": self.one(*EDGES)},
                        {"banks": self.one("same", "opposite")} if kind in COURSES else {})
        return {**ends, **self.some(4, width=lambda: self.length(0.3, self.depth / 6))}

    def line(self):
        kind = self.one(*COURSES, "coast", "road", "trail", "railway", "street")
        return self.named({"kind": kind, **self.route(kind)})

    def named(self, entry):
        if self.odds(2):
            entry["name"] = f"{self.one(*NAMES)} {len(self.hosts)}"
            self.hosts.append(entry)
        return entry

    def host(self, kinds):
        return [entry["name"] for entry in self.hosts if entry["kind"] in kinds and "along" not in entry][-1:]

    def area(self):
        kind = self.one(*AREAS)
        pieces = [piece["name"] for piece in self.owned if piece["kind"] == kind and "name" in piece]
        pieces += [self.one(*"ABCDEFGH")] * ("hill" in kind)
        form = self.one({}, {"size": self.size(0.5, 40)},
                        {"size": self.size(4, 16), "shape": self.chance.randrange(999)},
                        *({"piece": piece} for piece in pieces))
        layers = self.some(3, layers=lambda: self.one(1, 2)) if kind in ("dune", "outcrop") else {}
        curved = self.some(3, curved=lambda: self.odds(2))
        centre, radius = self.spot(1), self.chance.uniform(0.5, 12)
        upper = {"layers": [self.ring(centre, radius * 0.4)]} if kind == "hill" and self.odds(3) else {}
        return {"kind": kind, **self.one(
            {"at": self.position(2), **form, **layers, **self.some(2, angle=self.angle)},
            {"at": self.position(2), **form, **self.some(2, angle=self.angle)},
            {"outline": self.ring(centre, radius), **curved, **upper},
            {"at": self.position(), "outline": self.ring((0, 0), radius), **curved,
             **self.some(2, angle=self.angle, size=lambda: self.size(2, 20))},
            {**form, **layers, **self.some(3, count=lambda: self.one(0, 2, 3), angle=self.angle,
                                           in_=lambda: self.one(*EDGES, "centre", "south-west", *self.forces))},
            *({**self.one(form, {}), self.one("upon", "along"): host} for host in self.host(AREAS + ["road"])))}

    def linear(self):
        kind = self.one(*LINES)
        width = self.some(3, width=lambda: self.length(0.13, 4))
        return {"kind": kind, **self.one(
            {"path": self.path(), **width, **self.some(3, curved=lambda: self.odds(2))}, {"path": self.path()},
            {"at": self.position(), **width, **self.some(2, angle=self.angle, size=lambda: self.length(0.3, 30))},
            self.route(kind) if kind in COURSES + ["road", "trail"] else {"count": self.one(1, 2)},
            *([{"outline": self.ring(self.spot(), 6)}] if kind in HEDGES else []),
            *({"along": host, **self.some(2, side=lambda: self.one("both", "left", "right", *EDGES))}
              for host in self.host(AREAS + LINES) * 2 if kind in HEDGES + ["trail", "stream"]))}

    def feature(self):
        crossing = self.one("ford", "bridge")
        other = self.one(
            {"kind": crossing, "at": self.position(), **self.some(3, angle=self.angle, size=lambda: self.size(0.2, 8))},
            {"kind": crossing}, *({"kind": crossing, "upon": host} for host in self.host(COURSES + ["road", "trail"])),
            {"kind": "sangar", "at": self.position(), **self.some(2, force=lambda: self.one(*self.forces))},
            {"kind": "coast", "path": self.path()}, {"kind": "coast", **self.route("coast")})
        if self.odds(30):
            return {"kind": "blank", "at": self.position()}
        entry = self.one(self.area, self.area, self.linear, self.linear, lambda: other)()
        return self.named({**entry, **self.some(8, twin=lambda: False, label=lambda: False)})

    def piece(self):
        kind = self.one(*AREAS, "woods", "hill", "river", "road", "hedge")
        self.owned.append({"kind": kind, "size": self.size(2, 18) if kind in AREAS else f"{self.one(2, 6, 12)}x1.5in",
                           **self.some(2, count=lambda: self.one(0, 2, 20)),
                           **({"name": f"{self.one(*NAMES)} {len(self.owned)}"} if self.odds(2) else {}),
                           **({"id": f"{len(self.owned)}-a"} if len(self.owned) % 2 else {})})
        return self.owned[-1]

    def arrival(self):
        return self.some(2, at=lambda: self.one(*EDGES, self.position()), turn=lambda: self.one(2, 999),
                         name=lambda: self.one(*NAMES))

    def force(self, name):
        return {"name": name, **self.some(4, terrain=lambda: self.one(*HEXES), edge=lambda: self.one(*EDGES)),
                **self.some(8, contact=lambda: self.chance.randint(1, 6), afloat=lambda: True,
                            sangars=lambda: self.one(1, "30 points", "8in"),
                            enters=lambda: self.several(self.arrival, 2))}

    def zone(self):
        return {"force": self.one(*self.forces), **self.one(
            {}, {"depth": self.length(0.5, self.depth / 2)},
            {"outline": self.ring(self.spot(), self.chance.uniform(1, 20))})}

    def deployment(self):
        for_two = ["ends", "stepped", "wedges", "quarters", "diagonal", {"map": "ends", "depth": self.length(1, 9)}]
        return self.one("edges", "baselines", {"map": "edges", "depth": self.length(0.5, self.depth / 2)}, "none",
                        {"map": "baselines", "bowshot": self.length(0.5, 16)}, self.several(self.zone, 4),
                        *for_two * (len(self.forces) == 2))

    def objective(self):
        return {**self.one({}, {"at": self.position()}, {"count": self.one(0, 2, 5)},
                           *({"upon": host} for host in self.host(AREAS + LINES + ["ford", "bridge"]))),
                **self.some(2, name=lambda: self.one(*NAMES), reach=lambda: self.one(0, self.length(0.5, 12))),
                **self.some(6, random=lambda: True, force=lambda: self.one(*self.forces))}

    def card(self):
        return self.some(2, card=lambda: "blank", force=lambda: self.one(*self.forces), at=self.position,
                         angle=self.angle)

    def scenario(self):
        method = self.one(None, None, "chainmail", "none", "none", self.one(*METHODS), self.one(*METHODS))
        tree = {"seed": self.one(self.chance.randrange(10 ** 6), f"{self.one(*NAMES)[:90]}{self.chance.randrange(99)}"),
                "table": f"{self.width}x{self.depth}in", "units": self.units,
                "forces": [self.force(name) for name in self.forces], **({"method": method} if method else {})}
        tree |= self.some(3, collection=lambda: self.several(self.piece, 6), lines=lambda: self.several(self.line, 3))
        tree |= self.some(2, terrain=lambda: self.one(*HEXES), deployment=self.deployment)
        tree |= {"features": self.several(self.feature, 7)} if method == "none" or self.odds(2) else {}
        tree |= self.some(3, objectives=lambda: self.one(self.chance.randrange(7), self.several(self.objective, 3)))
        tree |= self.some(
            6, title=lambda: self.one(*NAMES), scale=lambda: self.one("1in = 20yd", "1:72.5", "1cm = 3m", "1:100000"),
            symmetry=lambda: self.one("turn", "mirror", "none"), placement=lambda: self.one("random", "tactical"),
            spacing=lambda: self.one(0, self.length(0.1, 6)), hills=lambda: self.one("unique", "standard"),
            ledge=lambda: self.length(0.12, 3), thickness=lambda: self.one("3mm", "0.5in", "10mm"),
            figures=lambda: self.one("15mm", "1/72", "28mm"), notes=lambda: self.several(lambda: self.one(*NAMES), 2),
            conditions=lambda: self.one("none", "haze", "dust", ["haze", "dust"]), rules=lambda: self.one(*HOUSE_RULES),
            paper=lambda: self.one("letter", "a4", "a3", "a5", "200x280mm", "b4"),
            theme=lambda: self.one("ink-saver", "colour", {"inks": {"accent": "#27496d"}, "line-weight": 1.5}))
        tree |= self.some(4, season=lambda: self.one("summer", "autumn", "winter"))
        tree |= self.some(30, balance=lambda: "fair")
        tree |= self.some(2, shortage=lambda: self.one("make", "redraw")) if "collection" in tree else {}
        tree |= self.some(5, draws=lambda: self.one(0, 1, 2, 6), prefer=lambda: ["rough", "pond"],
                          substitute=lambda: [{"out": "blank", "in": self.one(*AREAS, *HEDGES, "stream")}],
                          cards=lambda: self.several(self.card, 2)) if method in (None, "chainmail") else {}
        tree |= self.some(4, print=self.printing)
        tree |= self.some(6, relief=self.relief, facing=lambda: self.one(90, 212.5, "south-west"),
                          hills=lambda: "landscape")
        tree |= self.some(4, features=lambda: tree.get("features", []) + self.landform())
        return tree | self.some(5, credits=lambda: self.several(lambda: self.one(*NAMES), 3), country=self.country)

    def country(self):
        columns, rows = self.one(2, 5, 30), self.one(2, 4, 20)

        def grid(signs):
            return ["".join(self.chance.choices(signs, k=columns)) for _ in range(rows)]

        def place():
            return {"name": self.one(*NAMES), "at": [self.one(0, 1, 0.25), round(self.chance.random(), 2)]}

        return {"span": self.one(1, 3, 7.5), "lowest": self.one("-20m", "400ft"), "step": self.one("0.1m", "30ft"),
                "heights": grid(self.one("0", "-", "0123", "09AZaz-")),
                **self.some(2, where=lambda: self.one(*NAMES), cover=lambda: grid(self.one("~", "...wv~")),
                            places=lambda: self.several(place, 20))}

    def relief(self):
        return self.one("15m", {"interval": "25ft", "base": "-30ft"}, {"base": "1200m"})

    def landform(self):
        """Its rings may well cross."""
        centre, radius = self.spot(), self.chance.uniform(4, 25)
        return [self.named({"kind": self.one("contour", "contour", "hollow") if step else "contour", **self.one(
                    {"outline": self.ring(centre, radius * 0.7 ** step), **self.some(3, curved=lambda: self.odds(2))},
                    {"at": [self.bare(figure) for figure in centre], "size": self.size(2, 2 * radius)})})
                for step in range(self.chance.randint(1, 5))]

    def printing(self):
        return self.some(
            2, build=lambda: self.some(2, only=lambda: ["setup", "layout", "stencils"], no_effects=lambda: True),
            cards=lambda: self.some(2, size=lambda: self.one("poker", "60x90mm"), backs=lambda: "duplex"),
            bare=lambda: {"ratio": "1:4", "tiled": self.odds(2), "grid": self.one("none", "hex:4in")},
            cut=lambda: {"format": "dxf", "kerf": self.one(0.2, "0.01in"), "copies": 2})


def scenario_tree(seed):
    return Author(seed).scenario()


def scenario_text(seed):
    return yaml.safe_dump(scenario_tree(seed), allow_unicode=True, sort_keys=False, default_flow_style=None)
