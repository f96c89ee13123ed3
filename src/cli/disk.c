#include "cli/disk.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <sys/file.h>

enum { MOST_LINKS = 40 }; /* as many as Linux follows */

bool same_file(const char *a, const char *b)
{
    GStatBuf x, y;
    return g_stat(a, &x) == 0 && g_stat(b, &y) == 0 && x.st_dev == y.st_dev && x.st_ino == y.st_ino;
}

bool path_is_taken(const char *path)
{
    GStatBuf status;
    return g_lstat(path, &status) == 0;
}

/* N for `/dev/fd/N`, which is where `/dev/stdout` leads; otherwise −1. */
static int descriptor_named(const char *path)
{
    g_autofree char *folder = g_path_get_dirname(path), *name = g_path_get_basename(path);
    guint64 number = 0;
    return g_ascii_string_to_unsigned(name, 10, 0, G_MAXINT, &number, NULL) && same_file(folder, "/dev/fd")
               ? (int)number
               : -1;
}

char *path_follow(const char *path)
{
    char *at = g_strdup(path);
    for (int links = 0; links < MOST_LINKS && descriptor_named(at) < 0; links++) {
        g_autofree char *next = g_file_read_link(at, NULL), *folder = g_path_get_dirname(at);
        if (!next)
            break;
        g_free(at);
        at = g_path_is_absolute(next) || g_str_equal(folder, ".") ? g_strdup(next)
                                                                  : g_build_filename(folder, next, NULL);
    }
    return at;
}

bool path_is_device(const char *path)
{
    g_autofree char *target = path_follow(path);
    GStatBuf status;
    return descriptor_named(target) >= 0 ||
           (g_stat(target, &status) == 0 && !S_ISREG(status.st_mode) && !S_ISDIR(status.st_mode));
}

GBytes *file_contents(const char *path)
{
    g_autoptr(GMappedFile) file =
        g_file_test(path, G_FILE_TEST_IS_REGULAR) ? g_mapped_file_new(path, FALSE, NULL) : NULL;
    return file ? g_mapped_file_get_bytes(file) : NULL;
}

bool file_holds(const char *path, GBytes *bytes)
{
    g_autoptr(GBytes) held = file_contents(path);
    return held && bytes && g_bytes_equal(held, bytes);
}

typedef struct {
    int descriptor;
    GStatBuf status;
} OpenFolder;

static void close_folder(void *folder)
{
    close(((OpenFolder *)folder)->descriptor);
}

static int by_identity(const void *a, const void *b)
{
    const GStatBuf *x = &((const OpenFolder *)a)->status, *y = &((const OpenFolder *)b)->status;
    return x->st_dev != y->st_dev ? (x->st_dev > y->st_dev) - (x->st_dev < y->st_dev)
                                  : (x->st_ino > y->st_ino) - (x->st_ino < y->st_ino);
}

static void open_folder_of(GArray *folders, const char *path)
{
    g_autofree char *name = g_path_get_dirname(path);
    OpenFolder folder;
    if (g_mkdir_with_parents(name, 0777) != 0 || g_stat(name, &folder.status) != 0)
        return;
    FOR_EACH_IN (const OpenFolder, other, folders)
        if (by_identity(other, &folder) == 0)
            return;
    folder.descriptor = open(name, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder.descriptor >= 0)
        g_array_append_val(folders, folder);
}

static bool wait_for_lock(int descriptor, gint64 deadline_us)
{
    while (flock(descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        if (g_get_monotonic_time() > deadline_us)
            return false;
        g_usleep(5 * G_TIME_SPAN_MILLISECOND);
    }
    return true;
}

/* The lock is on the folder itself, so it leaves no file behind, and ends with a run that is killed. Every run takes
 * its locks in one order, so no two can wait for each other. */
GArray *folder_locks_take(const GPtrArray *paths)
{
    g_autoptr(GArray) folders = g_array_new(FALSE, FALSE, sizeof(OpenFolder));
    g_array_set_clear_func(folders, close_folder);
    FOR_EACH (const char, path, paths)
        open_folder_of(folders, path);
    g_array_sort(folders, by_identity);
    const gint64 deadline_us = g_get_monotonic_time() + LOCK_PATIENCE_S * G_TIME_SPAN_SECOND;
    FOR_EACH_IN (const OpenFolder, folder, folders)
        if (!wait_for_lock(folder->descriptor, deadline_us))
            return NULL;
    return g_steal_pointer(&folders);
}

static const int INTERRUPTS[] = {SIGHUP, SIGINT, SIGPIPE, SIGQUIT, SIGTERM};
static struct sigaction usual_actions[G_N_ELEMENTS(INTERRUPTS)];
static volatile sig_atomic_t interrupt;

static void note_interrupt(int number)
{
    interrupt = number;
}

/* A handler, because a signal that is only blocked would go to one of Pango's threads and end the run there. */
void interrupts_hold(void)
{
    const struct sigaction note = {.sa_handler = note_interrupt};
    for (int i = 0; i < COUNT_OF(INTERRUPTS); i++)
        if (sigaction(INTERRUPTS[i], NULL, &usual_actions[i]) == 0 && usual_actions[i].sa_handler != SIG_IGN)
            sigaction(INTERRUPTS[i], &note, NULL);
}

void interrupts_release(void)
{
    for (int i = 0; i < COUNT_OF(INTERRUPTS); i++)
        sigaction(INTERRUPTS[i], &usual_actions[i], NULL);
    if (interrupt)
        (void)raise(interrupt);
}

/* Writes, syncs and closes. */
static int pour(int descriptor, GBytes *bytes)
{
    gsize size = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    int reason = 0;
    for (size_t done = 0; done < size && !reason;) {
        const ssize_t written = write(descriptor, data + done, size - done);
        if (written < 0 || interrupt)
            reason = interrupt ? EINTR : errno;
        else
            done += (size_t)written;
    }
    if (!reason && fsync(descriptor) != 0 && errno != EINVAL)
        reason = errno;
    return close(descriptor) != 0 && !reason ? errno : reason;
}

int file_stage(const char *path, GBytes *bytes, char **temporary)
{
    GStatBuf old;
    const bool exists = g_stat(path, &old) == 0;
    if (!exists && errno != ENOENT)
        return errno;
    if (exists && S_ISDIR(old.st_mode))
        return EISDIR;
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *name = g_build_filename(folder, ".sandtable-XXXXXX", NULL);
    if ((exists && access(path, W_OK) != 0) || g_mkdir_with_parents(folder, 0777) != 0)
        return errno;
    const int descriptor = g_mkstemp_full(name, O_WRONLY, exists ? (int)(old.st_mode & 0777) : 0666);
    if (descriptor < 0)
        return errno;
    *temporary = g_steal_pointer(&name);
    return pour(descriptor, bytes);
}

int device_write(const char *path, GBytes *bytes)
{
    g_autofree char *target = path_follow(path);
    const int inherited = descriptor_named(target);
    /* Opening `/dev/stdout` afresh would forget that the shell meant to append. */
    const int descriptor = inherited >= 0 ? dup(inherited) : open(target, O_WRONLY | O_NONBLOCK);
    return descriptor < 0 || (inherited < 0 && fcntl(descriptor, F_SETFL, 0) != 0) ? errno : pour(descriptor, bytes);
}
