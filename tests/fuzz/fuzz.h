/* What the libFuzzer entries share. */
#pragma once

#include "yaml/node.h"

#include <stdint.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* A copy of the input. From then on, any complaint of GLib's is fatal. */
GBytes *fuzz_bytes(const uint8_t *data, size_t size);

/* Reads the bytes as an input called `name`, which can open no other file, and writes out again what it read. */
void fuzz_input(Report *report, const char *name, const uint8_t *data, size_t size);

/* The bytes as a YAML map, or NULL. */
Node *fuzz_map(Report *report, const uint8_t *data, size_t size);

/* Renders the diagnostics, which quote the input, and frees the report. */
void fuzz_finish(Report *report);
