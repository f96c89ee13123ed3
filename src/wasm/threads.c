/* A page on file:// can have no threads. The linker's --wrap sends GLib's calls for them here. */
#include <glib.h>

/* NOLINTBEGIN(bugprone-reserved-identifier): the names are the linker's */
GThread *__wrap_g_thread_new(const char *name, GThreadFunc work, void *data);
void __wrap_g_thread_unref(GThread *thread);

/* Pango looks fonts up in threads, and waits for their results. So the work is done at once. */
GThread *__wrap_g_thread_new(G_GNUC_UNUSED const char *name, GThreadFunc work, void *data)
{
    work(data);
    return NULL;
}

void __wrap_g_thread_unref(G_GNUC_UNUSED GThread *thread)
{
}
/* NOLINTEND(bugprone-reserved-identifier) */
