/* Paths, and writing one file safely. A function that returns an int gives 0 or an errno. */
#pragma once

#include "base/base.h"

bool same_file(const char *a, const char *b);

/* Whether anything has this name, even a link to nothing. */
bool path_is_taken(const char *path);

/* Whether it is a printer, pipe, terminal or the like. `/dev/stdout` is one wherever the shell has sent it. */
bool path_is_device(const char *path);

/* Where its links lead, whether or not a file is there. */
char *path_follow(const char *path);

/* NULL unless it is a plain file that can be read. */
GBytes *file_contents(const char *path);

/* False for NULL bytes. */
bool file_holds(const char *path, GBytes *bytes);

/* Writes a temporary file beside `path`, ready to be renamed over it. The caller removes and frees `*temporary`, which
 * may be set even after a failure. */
int file_stage(const char *path, GBytes *bytes, char **temporary);

int device_write(const char *path, GBytes *bytes);

enum { LOCK_PATIENCE_S = 60 };

/* Waits until no other run is writing in the folders of these paths, which it makes if need be, and keeps the others
 * out until the result is freed. A folder that cannot be made is left for the write to report. NULL if it has waited
 * too long. */
GArray *folder_locks_take(const GPtrArray *paths);

/* Between these two, an interrupt only makes the writing fail, so that there is time to tidy up. The second then lets
 * it end the run. */
void interrupts_hold(void);
void interrupts_release(void);

/* checksum.c: how the program knows its own pages. Each has a comment that holds a checksum of the file and of the name
 * that it was written under, so it fits neither a renamed copy nor a page that someone has drawn on. */

/* A copy of a PDF, PNG, SVG, DXF or STL file, with that comment. */
GBytes *checksum_add(GBytes *file, const char *name);

/* False for a NULL file. */
bool checksum_matches(GBytes *file, const char *name);
