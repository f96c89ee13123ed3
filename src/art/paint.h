/* Turns a scene into a picture. */
#pragma once

#include "art/scene.h"

Sketch *scene_paint(const Scene *scene, const Theme *theme);
