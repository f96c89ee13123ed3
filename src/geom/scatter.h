/* Points spread evenly but not in rows, as trees and stones lie. */
#pragma once

#include "base/random.h"
#include "geom/path.h"

/* Points all over the box, no two nearer than `spacing`, from the top row down. */
Path *scatter(Box box, double spacing, Random *random);
