#include "base/outbox.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <stdlib.h>

typedef struct {
    char *path;
    GBytes *bytes;
    char *target;    /* the path with links followed, so that a link stays a link */
    char *temporary; /* set while that file exists */
} Parcel;

struct Outbox {
    GPtrArray *parcels;
    GPtrArray *inputs;
    GPtrArray *stale;
};

static void parcel_free(void *data)
{
    Parcel *parcel = data;
    g_free(parcel->path);
    g_bytes_unref(parcel->bytes);
    g_free(parcel->target);
    g_free(parcel->temporary);
    g_free(parcel);
}

Outbox *outbox_new(void)
{
    Outbox *outbox = g_new(Outbox, 1);
    *outbox = (Outbox){g_ptr_array_new_with_free_func(parcel_free), g_ptr_array_new_with_free_func(g_free),
                       g_ptr_array_new_with_free_func(g_free)};
    return outbox;
}

void outbox_free(Outbox *outbox)
{
    g_ptr_array_unref(outbox->parcels);
    g_ptr_array_unref(outbox->inputs);
    g_ptr_array_unref(outbox->stale);
    g_free(outbox);
}

bool same_file(const char *a, const char *b)
{
    GStatBuf x, y;
    return g_stat(a, &x) == 0 && g_stat(b, &y) == 0 && x.st_dev == y.st_dev && x.st_ino == y.st_ino;
}

bool path_is_device(const char *path)
{
    GStatBuf status;
    return g_stat(path, &status) == 0 && !S_ISREG(status.st_mode) && !S_ISDIR(status.st_mode);
}

char *path_without_extension(const char *path)
{
    const char *dot = strrchr(path, '.');
    return dot && dot > path && dot[-1] != '/' && !strchr(dot, '/') ? g_strndup(path, (gsize)(dot - path))
                                                                    : g_strdup(path);
}

void outbox_protect(Outbox *outbox, const char *path)
{
    if (!path_is_device(path))
        g_ptr_array_add(outbox->inputs, g_strdup(path));
}

void outbox_add(Outbox *outbox, const char *path, GBytes *bytes)
{
    char *resolved = realpath(path, NULL);
    Parcel *parcel = g_new(Parcel, 1);
    *parcel = (Parcel){g_strdup(path), g_bytes_ref(bytes), g_strdup(resolved ? resolved : path), NULL};
    g_ptr_array_add(outbox->parcels, parcel);
    free(resolved);
}

static GBytes *contents(const char *path)
{
    g_autoptr(GMappedFile) file =
        g_file_test(path, G_FILE_TEST_IS_REGULAR) ? g_mapped_file_new(path, FALSE, NULL) : NULL;
    return file ? g_mapped_file_get_bytes(file) : NULL;
}

void outbox_add_record(Outbox *outbox, const char *path, GBytes *bytes)
{
    g_autoptr(GBytes) old = contents(path);
    if (old && g_bytes_get_size(old) > 0 && !g_bytes_equal(old, bytes)) {
        g_autofree char *backup = g_strconcat(path, ".bak", NULL);
        outbox_add(outbox, backup, old);
    }
    outbox_add(outbox, path, bytes);
}

char *outbox_stamp(const char *path)
{
    g_autofree char *name = g_path_get_basename(path);
    return g_strdup_printf("sandtable pages %08x", g_str_hash(name));
}

static bool is_stamped(const char *path, const char *stamp)
{
    g_autoptr(GBytes) bytes = contents(path);
    const size_t size = bytes ? MIN(g_bytes_get_size(bytes), 1024) : 0;
    return size > 0 && memmem(g_bytes_get_data(bytes, NULL), size, stamp, strlen(stamp));
}

static void find_stale_pages(Outbox *outbox, const char *path, GHashTable *current)
{
    g_autofree char *folder = g_path_get_dirname(path), *name = g_path_get_basename(path);
    g_autofree char *stem = path_without_extension(name), *stamp = outbox_stamp(path);
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    for (const char *entry; listing && (entry = g_dir_read_name(listing));) {
        if (!g_str_has_prefix(entry, stem) || g_hash_table_contains(current, entry))
            continue;
        const char *rest = entry + strlen(stem);
        if (*rest == '-' && g_ascii_isdigit(rest[1]))
            rest += 1 + strspn(rest + 1, "0123456789");
        g_autofree char *page = g_build_filename(folder, entry, NULL);
        if (g_str_equal(rest, name + strlen(stem)) && is_stamped(page, stamp))
            g_ptr_array_add(outbox->stale, g_steal_pointer(&page));
    }
}

char *outbox_add_pages(Outbox *outbox, const char *path, const GPtrArray *pages)
{
    g_autofree char *stem = path_without_extension(path);
    g_autoptr(GHashTable) current = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    const int count = LENGTH(pages), digits = count < 100 ? 2 : count < 1000 ? 3 : 4;
    GString *names = g_string_new("");
    for (int i = 0; i < count; i++) {
        g_autofree char *page =
            count == 1 ? g_strdup(path) : g_strdup_printf("%s-%0*d%s", stem, digits, i + 1, path + strlen(stem));
        outbox_add(outbox, page, pages->pdata[i]);
        g_hash_table_add(current, g_path_get_basename(page));
        if (i == 0 || i == count - 1)
            g_string_append_printf(names, "%s%s", i ? " to " : "", page);
    }
    find_stale_pages(outbox, path, current);
    return g_string_free(names, FALSE);
}

static const int INTERRUPTS[] = {SIGHUP, SIGINT, SIGPIPE, SIGQUIT, SIGTERM};
static volatile sig_atomic_t interrupt;

static void note_interrupt(int number)
{
    interrupt = number;
}

/* A handler, because a signal that is only blocked would go to one of Pango's threads and end the run there. */
static void hold_interrupts(struct sigaction *before)
{
    const struct sigaction note = {.sa_handler = note_interrupt};
    for (int i = 0; i < COUNT_OF(INTERRUPTS); i++)
        if (sigaction(INTERRUPTS[i], NULL, &before[i]) == 0 && before[i].sa_handler != SIG_IGN)
            sigaction(INTERRUPTS[i], &note, NULL);
}

static void release_interrupts(const struct sigaction *before)
{
    for (int i = 0; i < COUNT_OF(INTERRUPTS); i++)
        sigaction(INTERRUPTS[i], &before[i], NULL);
    if (interrupt)
        (void)raise(interrupt);
}

/* Writes, syncs and closes. Like the two functions below, it returns 0 or an errno. */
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

static int stage(Parcel *parcel)
{
    GStatBuf old;
    const bool exists = g_stat(parcel->target, &old) == 0;
    if (exists && !S_ISREG(old.st_mode)) { /* a device cannot be replaced, only written to */
        const int descriptor = open(parcel->target, O_WRONLY | O_NONBLOCK);
        return descriptor < 0 || fcntl(descriptor, F_SETFL, 0) != 0 ? errno : pour(descriptor, parcel->bytes);
    }
    g_autofree char *folder = g_path_get_dirname(parcel->target);
    g_autofree char *temporary = g_build_filename(folder, ".sandtable-XXXXXX", NULL);
    if ((exists && access(parcel->target, W_OK) != 0) || g_mkdir_with_parents(folder, 0777) != 0)
        return errno;
    const int descriptor = g_mkstemp_full(temporary, O_WRONLY, exists ? (int)(old.st_mode & 0777) : 0666);
    if (descriptor < 0)
        return errno;
    parcel->temporary = g_steal_pointer(&temporary);
    return pour(descriptor, parcel->bytes);
}

static int deliver(Parcel *parcel)
{
    if (parcel->temporary && g_rename(parcel->temporary, parcel->target) != 0)
        return errno;
    g_clear_pointer(&parcel->temporary, g_free);
    return 0;
}

static bool for_all_parcels(Outbox *outbox, int (*step)(Parcel *), Report *report)
{
    FOR_EACH (Parcel, parcel, outbox->parcels) {
        const int reason = step(parcel);
        if (reason) {
            report_error(report, NOWHERE, "cannot write `%s`: %s", parcel->path, g_strerror(reason));
            return false;
        }
    }
    return true;
}

bool outbox_write(Outbox *outbox, Report *report)
{
    FOR_EACH (const Parcel, parcel, outbox->parcels) {
        FOR_EACH (const char, input, outbox->inputs) {
            if (same_file(parcel->path, input)) {
                diagnostic_hint(report_error(report, NOWHERE, "writing `%s` would overwrite the input", parcel->path),
                                "choose another name with `-o`");
                return false;
            }
        }
    }
    /* An interrupt stops the staging, but waits until the temporary files are gone. */
    struct sigaction before[COUNT_OF(INTERRUPTS)];
    hold_interrupts(before);
    const bool written = for_all_parcels(outbox, stage, report) && for_all_parcels(outbox, deliver, report);
    FOR_EACH (const Parcel, parcel, outbox->parcels)
        if (parcel->temporary)
            g_unlink(parcel->temporary);
    FOR_EACH (const char, page, outbox->stale)
        if (written && g_unlink(page) != 0)
            report_warning(report, NOWHERE, "cannot remove the old page `%s`: %s", page, g_strerror(errno));
    release_interrupts(before);
    return written;
}
