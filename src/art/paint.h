/* Turns a scene into a picture. */
#pragma once

#include "art/scene.h"

Sketch *scene_paint(const Scene *scene, const Theme *theme);

/* The colour of one layer of a hill, counted from the bottom. */
Colour hill_tint(Palette palette, int layer);
