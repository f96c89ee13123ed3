#include "cli/outbox.h"

#include "base/prose.h"
#include "base/source.h"
#include "base/words.h"
#include "cli/disk.h"
#include "cli/seal.h"

#include <errno.h>
#include <glib/gstdio.h>

/* What becomes of the file that is in a parcel's way. */
typedef enum { OLD_REPLACED, OLD_KEPT, OLD_KEPT_AS_FOREIGN } Fate;

typedef struct {
    char *path;
    GBytes *bytes; /* NULL if the name is only to be cleared */
    Naming naming;
    char *seal; /* the name that a page of ours would be sealed with here, or NULL */
    Fate old;
    char *target;    /* the path with links followed, so that a link stays a link */
    char *temporary; /* set while that file exists */
} Parcel;

struct Outbox {
    GPtrArray *parcels;
    GPtrArray *inputs;
    GPtrArray *page_runs; /* paths under which an earlier run may have left sealed pages */
    GPtrArray *stale;     /* those of them that no parcel replaces */
};

static void parcel_free(void *data)
{
    Parcel *parcel = data;
    g_free(parcel->path);
    g_bytes_unref(parcel->bytes);
    g_free(parcel->seal);
    g_free(parcel->target);
    g_free(parcel->temporary);
    g_free(parcel);
}

Outbox *outbox_new(void)
{
    Outbox *outbox = g_new(Outbox, 1);
    *outbox = (Outbox){g_ptr_array_new_with_free_func(parcel_free), g_ptr_array_new_with_free_func(g_free),
                       g_ptr_array_new_with_free_func(g_free), g_ptr_array_new_with_free_func(g_free)};
    return outbox;
}

void outbox_free(Outbox *outbox)
{
    g_ptr_array_unref(outbox->parcels);
    g_ptr_array_unref(outbox->inputs);
    g_ptr_array_unref(outbox->page_runs);
    g_ptr_array_unref(outbox->stale);
    g_free(outbox);
}

void outbox_protect(Outbox *outbox, const char *path)
{
    if (g_file_test(path, G_FILE_TEST_IS_REGULAR))
        g_ptr_array_add(outbox->inputs, g_strdup(path));
}

static bool is_input(const Outbox *outbox, const char *path)
{
    FOR_EACH (const char, input, outbox->inputs)
        if (same_file(path, input))
            return true;
    return false;
}

/* The rule itself. */
static Fate judge(const Parcel *parcel)
{
    const char *path = parcel->path;
    if (path_is_device(path) || !g_file_test(path, G_FILE_TEST_IS_REGULAR) || file_holds(path, parcel->bytes))
        return OLD_REPLACED; /* there is nothing to lose */
    g_autoptr(GBytes) old = file_contents(path);
    if (parcel->seal && seal_fits(old, parcel->seal))
        return OLD_REPLACED;
    if (!old || !parcel->bytes || source_is_saved_table(old) ||
        (parcel->naming == NAMED_AS_RECORD && g_bytes_get_size(old) > 0))
        return OLD_KEPT;
    return parcel->naming == NAMED_BY_PROGRAM ? OLD_KEPT_AS_FOREIGN : OLD_REPLACED;
}

static void add_parcel(Outbox *outbox, const char *path, Naming naming, GBytes *bytes, const char *seal)
{
    Parcel *parcel = g_new(Parcel, 1);
    *parcel = (Parcel){g_strdup(path), bytes ? g_bytes_ref(bytes) : NULL, naming, .seal = g_strdup(seal)};
    g_ptr_array_add(outbox->parcels, parcel);
}

void outbox_add(Outbox *outbox, const char *path, Naming naming, GBytes *bytes)
{
    add_parcel(outbox, path, naming, bytes, NULL);
}

/* Both names count, or a run to `map.png` would take the whole output of a run to `map-7.png` for its own page. */
static char *seal_name(const char *path, const char *page)
{
    g_autofree char *run = g_path_get_basename(path), *own = g_path_get_basename(page);
    return g_build_filename(run, own, NULL);
}

static bool is_replaced(const Outbox *outbox, const char *path)
{
    FOR_EACH (const Parcel, parcel, outbox->parcels)
        if (parcel->bytes && g_str_equal(parcel->path, path))
            return true;
    return false;
}

static void find_stale_pages(Outbox *outbox, const char *path)
{
    g_autofree char *folder = g_path_get_dirname(path), *name = g_path_get_basename(path);
    g_autofree char *stem = name_without_extension(name), *whole_stem = name_without_extension(path);
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    for (const char *entry; listing && (entry = g_dir_read_name(listing));) {
        const char *rest = g_str_has_prefix(entry, stem) ? entry + strlen(stem) : NULL;
        if (!rest || !g_str_equal(rest + strspn(rest, "-0123456789"), name + strlen(stem)))
            continue;
        g_autofree char *page = g_strconcat(whole_stem, rest, NULL), *seal = seal_name(path, page);
        g_autoptr(GBytes) old =
            is_replaced(outbox, page) || g_file_test(page, G_FILE_TEST_IS_SYMLINK) ? NULL : file_contents(page);
        if (seal_fits(old, seal))
            g_ptr_array_add(outbox->stale, g_steal_pointer(&page));
    }
    g_ptr_array_sort(outbox->stale, words_compare);
}

void outbox_add_pages(Outbox *outbox, const char *path, Naming naming, const GPtrArray *pages)
{
    g_autofree char *stem = name_without_extension(path);
    /* A PDF is never numbered, so one that the user names needs no seal, and is the same under any name. */
    const bool sealed =
        !path_is_device(path) && (naming == NAMED_BY_PROGRAM || g_ascii_strcasecmp(path + strlen(stem), ".pdf") != 0);
    FOR_EACH (const NamedBytes, page, pages) {
        g_autofree char *seal = seal_name(path, page->name);
        g_autoptr(GBytes) bytes = sealed ? seal_add(page->bytes, seal) : g_bytes_ref(page->bytes);
        add_parcel(outbox, page->name, pages->len == 1 ? naming : NAMED_BY_PROGRAM, bytes, seal);
    }
    if (sealed)
        g_ptr_array_add(outbox->page_runs, g_strdup(path));
}

void outbox_withdraw_pages(Outbox *outbox, const char *path)
{
    g_autofree char *seal = g_file_test(path, G_FILE_TEST_IS_SYMLINK) ? NULL : seal_name(path, path);
    add_parcel(outbox, path, NAMED_BY_PROGRAM, NULL, seal);
    g_ptr_array_add(outbox->page_runs, g_strdup(path));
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
static int set_aside(const Outbox *outbox, const Parcel *parcel, Report *report, GString *told)
{
    const char *path = parcel->target;
    g_autofree char *latest = g_strconcat(path, ".bak", NULL);
    g_autofree char *backup = is_input(outbox, latest) ? numbered_backup(path, path) : g_strdup(latest);
    g_autofree char *older = has_room(backup, path) ? NULL : numbered_backup(path, backup);
    const bool foreign = parcel->old == OLD_KEPT_AS_FOREIGN;
    int reason = older ? move_aside(backup, older, told) : 0;
    reason = reason ? reason : move_aside(path, backup, foreign ? NULL : told);
    if (foreign && !reason)
        diagnostic_set_sort(report_warning(report, NOWHERE,
                                           "`%s` was in the way and may be your own work, so it is set aside as `%s`",
                                           path, backup),
                            NULL); /* the user must hear of every one */
    return reason;
}

static int stage(Parcel *parcel)
{
    if (!parcel->bytes)
        return 0;
    return path_is_device(parcel->target) ? device_write(parcel->target, parcel->bytes)
                                          : file_stage(parcel->target, parcel->bytes, &parcel->temporary);
}

static int deliver(Parcel *parcel)
{
    if (parcel->temporary && g_rename(parcel->temporary, parcel->target) != 0)
        return errno;
    g_clear_pointer(&parcel->temporary, g_free);
    return 0;
}

static bool succeeded(Report *report, const Parcel *parcel, int reason)
{
    if (reason)
        report_error(report, NOWHERE, "cannot write `%s`: %s", parcel->path, g_strerror(reason));
    return !reason;
}

static void remove_stale(const Outbox *outbox, Report *report, GString *told)
{
    g_autoptr(GString) removed = g_string_new("");
    FOR_EACH (const char, page, outbox->stale) {
        if (g_unlink(page) == 0)
            prose_list(removed, ", ", "%s", page);
        else
            report_warning(report, NOWHERE, "cannot remove the old page `%s`: %s", page, g_strerror(errno));
    }
    if (removed->len)
        g_string_append_printf(told, "removed what an earlier run left: %s\n", removed->str);
}

/* Every folder that a file goes to, or through a link. */
static FolderLocks *lock_folders(const Outbox *outbox)
{
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    FOR_EACH (const Parcel, parcel, outbox->parcels) {
        if (path_is_device(parcel->path))
            continue;
        g_ptr_array_add(paths, g_strdup(parcel->path));
        g_ptr_array_add(paths, path_follow(parcel->path));
    }
    return folder_locks_take(paths);
}

static bool may_write(const Outbox *outbox, Report *report, const Parcel *parcel)
{
    if (is_input(outbox, parcel->path))
        diagnostic_hint(report_error(report, NOWHERE, "writing `%s` would overwrite the input", parcel->path),
                        "choose another name with `-o`");
    else if (parcel->naming == NAMED_AS_NEW && path_is_taken(parcel->path) && !path_is_device(parcel->path))
        diagnostic_hint(
            report_error(report, NOWHERE, "`%s` already exists, and `new` overwrites nothing", parcel->path),
            "choose another name");
    else
        return true;
    return false;
}

bool outbox_write(Outbox *outbox, Report *report, GString *told)
{
    /* What is in the way is judged only now, when no other run can change it. */
    g_autoptr(FolderLocks) locks = lock_folders(outbox);
    if (!locks) {
        report_error(report, NOWHERE,
                     "another program has kept the folder locked for %d seconds, so nothing was written",
                     LOCK_PATIENCE_S);
        return false;
    }
    FOR_EACH (Parcel, parcel, outbox->parcels) {
        if (!may_write(outbox, report, parcel))
            return false;
        parcel->old = judge(parcel);
        /* A link to someone else's file is set aside itself, and that file is left where it is. */
        parcel->target =
            parcel->old == OLD_KEPT_AS_FOREIGN || !parcel->bytes ? g_strdup(parcel->path) : path_follow(parcel->path);
    }
    FOR_EACH (const char, path, outbox->page_runs)
        find_stale_pages(outbox, path);
    /* Only staging is likely to fail, and no old file is touched until all of it is done. */
    bool sound = true;
    interrupts_hold();
    FOR_EACH (Parcel, parcel, outbox->parcels)
        sound = sound && succeeded(report, parcel, stage(parcel));
    FOR_EACH (const Parcel, parcel, outbox->parcels)
        if (sound && parcel->old != OLD_REPLACED)
            sound = succeeded(report, parcel, set_aside(outbox, parcel, report, told));
    FOR_EACH (Parcel, parcel, outbox->parcels) {
        sound = sound && succeeded(report, parcel, deliver(parcel));
        if (parcel->temporary)
            g_unlink(parcel->temporary);
    }
    if (sound)
        remove_stale(outbox, report, told);
    interrupts_release();
    return sound;
}
