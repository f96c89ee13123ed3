#include "cli/write_queue.h"

#include "base/prose.h"
#include "base/source.h"
#include "base/words.h"
#include "cli/disk.h"

#include <errno.h>
#include <glib/gstdio.h>

/* What becomes of an old file that is in the way. */
typedef enum { OLD_REPLACED, OLD_KEPT, OLD_KEPT_AS_FOREIGN } Fate;

typedef struct {
    char *path;
    GBytes *bytes; /* NULL if the name is only to be cleared */
    Naming naming;
    char *summed_name; /* the name that a page of ours would have in its checksum here, or NULL */
    Fate old;
    char *target;    /* the path with links followed, so that a link stays a link */
    char *temporary; /* set while that file exists */
} QueuedFile;

struct WriteQueue {
    GPtrArray *files;
    GPtrArray *inputs;
    GPtrArray *page_runs; /* paths under which an earlier run may have left pages with checksums */
};

static void queued_file_free(void *data)
{
    QueuedFile *file = data;
    g_free(file->path);
    g_bytes_unref(file->bytes);
    g_free(file->summed_name);
    g_free(file->target);
    g_free(file->temporary);
    g_free(file);
}

WriteQueue *write_queue_new(void)
{
    WriteQueue *queue = g_new(WriteQueue, 1);
    *queue = (WriteQueue){g_ptr_array_new_with_free_func(queued_file_free), g_ptr_array_new_with_free_func(g_free),
                          g_ptr_array_new_with_free_func(g_free)};
    return queue;
}

void write_queue_free(WriteQueue *queue)
{
    g_ptr_array_unref(queue->files);
    g_ptr_array_unref(queue->inputs);
    g_ptr_array_unref(queue->page_runs);
    g_free(queue);
}

void write_queue_protect(WriteQueue *queue, const char *path)
{
    if (g_file_test(path, G_FILE_TEST_IS_REGULAR))
        g_ptr_array_add(queue->inputs, g_strdup(path));
}

static bool is_input(const WriteQueue *queue, const char *path)
{
    FOR_EACH (const char, input, queue->inputs)
        if (same_file(path, input))
            return true;
    return false;
}

/* The rule itself. */
static Fate judge(const QueuedFile *file)
{
    const char *path = file->path;
    if (path_is_device(path) || !g_file_test(path, G_FILE_TEST_IS_REGULAR) || file_holds(path, file->bytes))
        return OLD_REPLACED; /* there is nothing to lose */
    g_autoptr(GBytes) old = file_contents(path);
    if (file->summed_name && checksum_matches(old, file->summed_name))
        return OLD_REPLACED;
    if (!old || !file->bytes || source_is_saved_table(old) ||
        (file->naming == NAMED_AS_RECORD && g_bytes_get_size(old) > 0))
        return OLD_KEPT;
    return file->naming == NAMED_BY_PROGRAM ? OLD_KEPT_AS_FOREIGN : OLD_REPLACED;
}

static void add_file(WriteQueue *queue, const char *path, Naming naming, GBytes *bytes, const char *summed_name)
{
    QueuedFile *file = g_new(QueuedFile, 1);
    *file =
        (QueuedFile){g_strdup(path), bytes ? g_bytes_ref(bytes) : NULL, naming, .summed_name = g_strdup(summed_name)};
    g_ptr_array_add(queue->files, file);
}

void write_queue_add(WriteQueue *queue, const char *path, Naming naming, GBytes *bytes)
{
    add_file(queue, path, naming, bytes, NULL);
}

/* Both names count, or a run to `map.png` would take the whole output of a run to `map-7.png` for its own page. */
static char *checksum_name(const char *path, const char *page)
{
    g_autofree char *run = g_path_get_basename(path), *own = g_path_get_basename(page);
    return g_build_filename(run, own, NULL);
}

static bool is_replaced(const WriteQueue *queue, const char *path)
{
    FOR_EACH (const QueuedFile, file, queue->files)
        if (file->bytes && g_str_equal(file->path, path))
            return true;
    return false;
}

/* Adds the pages that an earlier run to this path left, and that no file replaces. */
static void find_stale_pages(const WriteQueue *queue, const char *path, GPtrArray *stale)
{
    g_autofree char *folder = g_path_get_dirname(path), *name = g_path_get_basename(path);
    g_autofree char *stem = name_without_extension(name), *whole_stem = name_without_extension(path);
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    for (const char *entry; listing && (entry = g_dir_read_name(listing));) {
        const char *rest = g_str_has_prefix(entry, stem) ? entry + strlen(stem) : NULL;
        if (!rest || !g_str_equal(rest + strspn(rest, "-0123456789"), name + strlen(stem)))
            continue;
        g_autofree char *page = g_strconcat(whole_stem, rest, NULL), *summed_name = checksum_name(path, page);
        g_autoptr(GBytes) old =
            is_replaced(queue, page) || g_file_test(page, G_FILE_TEST_IS_SYMLINK) ? NULL : file_contents(page);
        if (checksum_matches(old, summed_name))
            g_ptr_array_add(stale, g_steal_pointer(&page));
    }
    g_ptr_array_sort(stale, words_compare);
}

void write_queue_add_pages(WriteQueue *queue, const char *path, Naming naming, const GPtrArray *pages)
{
    g_autofree char *stem = name_without_extension(path);
    /* A PDF is never numbered, so one that the user names needs no checksum, and is the same under any name. */
    const bool marked =
        !path_is_device(path) && (naming == NAMED_BY_PROGRAM || g_ascii_strcasecmp(path + strlen(stem), ".pdf") != 0);
    FOR_EACH (const NamedBytes, page, pages) {
        g_autofree char *summed_name = checksum_name(path, page->name);
        g_autoptr(GBytes) bytes = marked ? checksum_add(page->bytes, summed_name) : g_bytes_ref(page->bytes);
        add_file(queue, page->name, pages->len == 1 ? naming : NAMED_BY_PROGRAM, bytes, summed_name);
    }
    if (marked)
        g_ptr_array_add(queue->page_runs, g_strdup(path));
}

void write_queue_withdraw_pages(WriteQueue *queue, const char *path)
{
    g_autofree char *summed_name = g_file_test(path, G_FILE_TEST_IS_SYMLINK) ? NULL : checksum_name(path, path);
    add_file(queue, path, NAMED_BY_PROGRAM, NULL, summed_name);
    g_ptr_array_add(queue->page_runs, g_strdup(path));
}

/* Whether moving `from` to `to` would lose nothing. */
static bool has_room(const char *to, const char *from)
{
    g_autoptr(GBytes) bytes = g_file_test(from, G_FILE_TEST_IS_SYMLINK) ? NULL : file_contents(from);
    return !path_is_taken(to) || (!g_file_test(to, G_FILE_TEST_IS_SYMLINK) && file_holds(to, bytes));
}

/* The first of `PATH.1.bak`, `PATH.2.bak` and on that has room for the file `from`. */
static char *numbered_backup(const char *path, const char *from)
{
    for (int number = 1;; number++) {
        g_autofree char *name = g_strdup_printf("%s.%d.bak", path, number);
        if (has_room(name, from))
            return g_steal_pointer(&name);
    }
}

static int move_aside(const char *from, const char *to, GString *told)
{
    if (g_rename(from, to) != 0)
        return errno;
    if (told)
        g_string_append_printf(told, "set aside %s as %s\n", from, to);
    return 0;
}

/* `PATH.bak` takes the latest, and what it held gets a number. If it is this run's input, though, it stays put. */
static int set_aside(const WriteQueue *queue, const QueuedFile *file, Report *report, GString *told)
{
    const char *path = file->target;
    g_autofree char *latest = g_strconcat(path, ".bak", NULL);
    g_autofree char *backup = is_input(queue, latest) ? numbered_backup(path, path) : g_strdup(latest);
    g_autofree char *older = has_room(backup, path) ? NULL : numbered_backup(path, backup);
    const bool foreign = file->old == OLD_KEPT_AS_FOREIGN;
    int reason = older ? move_aside(backup, older, told) : 0;
    reason = reason ? reason : move_aside(path, backup, foreign ? NULL : told);
    if (foreign && !reason)
        diagnostic_set_sort(report_warning(report, NOWHERE,
                                           "`%s` was in the way and may be your own work, so it is set aside as `%s`",
                                           path, backup),
                            NULL); /* the user must hear of every one */
    return reason;
}

static int stage(QueuedFile *file)
{
    if (!file->bytes)
        return 0;
    return path_is_device(file->target) ? device_write(file->target, file->bytes)
                                        : file_stage(file->target, file->bytes, &file->temporary);
}

static int put_in_place(QueuedFile *file)
{
    if (file->temporary && g_rename(file->temporary, file->target) != 0)
        return errno;
    g_clear_pointer(&file->temporary, g_free);
    return 0;
}

static bool succeeded(Report *report, const QueuedFile *file, int reason)
{
    if (reason)
        report_error(report, NOWHERE, "cannot write `%s`: %s", file->path, g_strerror(reason));
    return !reason;
}

static void remove_stale(const GPtrArray *stale, Report *report, GString *told)
{
    g_autoptr(GString) removed = g_string_new("");
    FOR_EACH (const char, page, stale) {
        if (g_unlink(page) == 0)
            prose_list(removed, ", ", "%s", page);
        else
            report_warning(report, NOWHERE, "cannot remove the old page `%s`: %s", page, g_strerror(errno));
    }
    if (removed->len)
        g_string_append_printf(told, "removed what an earlier run left: %s\n", removed->str);
}

/* Every folder that a file goes to, or through a link. */
static GArray *lock_folders(const WriteQueue *queue)
{
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    FOR_EACH (const QueuedFile, file, queue->files) {
        if (path_is_device(file->path))
            continue;
        g_ptr_array_add(paths, g_strdup(file->path));
        g_ptr_array_add(paths, path_follow(file->path));
    }
    return folder_locks_take(paths);
}

static bool may_write(const WriteQueue *queue, Report *report, const QueuedFile *file)
{
    if (is_input(queue, file->path))
        diagnostic_hint(report_error(report, NOWHERE, "writing `%s` would overwrite the input", file->path),
                        "choose another name with `-o`");
    else if (file->naming == NAMED_AS_NEW && path_is_taken(file->path) && !path_is_device(file->path))
        diagnostic_hint(report_error(report, NOWHERE, "`%s` already exists, and `new` overwrites nothing", file->path),
                        "choose another name");
    else
        return true;
    return false;
}

bool write_queue_flush(WriteQueue *queue, Report *report, GString *told)
{
    /* What is in the way is judged only now, when no other run can change it. */
    g_autoptr(GArray) locks = lock_folders(queue);
    if (!locks) {
        report_error(report, NOWHERE,
                     "another program has kept the folder locked for %d seconds, so nothing was written",
                     LOCK_PATIENCE_S);
        return false;
    }
    FOR_EACH (QueuedFile, file, queue->files) {
        if (!may_write(queue, report, file))
            return false;
        file->old = judge(file);
        /* A link to someone else's file is set aside itself, and that file is left where it is. */
        file->target =
            file->old == OLD_KEPT_AS_FOREIGN || !file->bytes ? g_strdup(file->path) : path_follow(file->path);
    }
    g_autoptr(GPtrArray) stale = g_ptr_array_new_with_free_func(g_free);
    FOR_EACH (const char, path, queue->page_runs)
        find_stale_pages(queue, path, stale);
    /* Only staging is likely to fail, and no old file is touched until all of it is done. */
    bool sound = true;
    interrupts_hold();
    FOR_EACH (QueuedFile, file, queue->files)
        sound = sound && succeeded(report, file, stage(file));
    FOR_EACH (const QueuedFile, file, queue->files)
        if (sound && file->old != OLD_REPLACED)
            sound = succeeded(report, file, set_aside(queue, file, report, told));
    FOR_EACH (QueuedFile, file, queue->files) {
        sound = sound && succeeded(report, file, put_in_place(file));
        if (file->temporary)
            g_unlink(file->temporary);
    }
    if (sound)
        remove_stale(stale, report, told);
    interrupts_release();
    return sound;
}
