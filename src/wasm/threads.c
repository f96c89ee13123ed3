/* A page on file:// can have no threads. The linker's --wrap sends GLib's calls for them here.
 *
 * Pango gives each font map a thread, which takes jobs from a queue until it is told to end, and Pango waits on a
 * condition for the results. So the threads run when Pango waits, each until its queue is empty. A thread keeps nothing
 * from one job to the next, so it can be left there, and started from the top next time. */
#include <glib.h>
#include <pthread.h>
#include <setjmp.h>
#include <stdbool.h>

typedef struct {
    GThreadFunc work;
    void *data;
} Thread;

static GQueue threads = G_QUEUE_INIT;
static jmp_buf out_of_jobs;
static bool took_a_job;

/* Says whether it has ended. */
static bool run(const Thread *thread)
{
    if (setjmp(out_of_jobs))
        return false;
    thread->work(thread->data);
    return true;
}

/* NOLINTBEGIN(bugprone-reserved-identifier): the names are the linker's */
GThread *__wrap_g_thread_new(const char *name, GThreadFunc work, void *data);
void __wrap_g_thread_unref(GThread *thread);
void *__wrap_g_async_queue_pop(GAsyncQueue *queue);
void __wrap_g_cond_wait(GCond *condition, GMutex *mutex);
int __wrap_pthread_getname_np(pthread_t thread, char *name, size_t size);

GThread *__wrap_g_thread_new(G_GNUC_UNUSED const char *name, GThreadFunc work, void *data)
{
    g_queue_push_tail(&threads, g_memdup2(&(Thread){work, data}, sizeof(Thread)));
    return NULL;
}

void __wrap_g_thread_unref(G_GNUC_UNUSED GThread *thread)
{
}

void *__wrap_g_async_queue_pop(GAsyncQueue *queue)
{
    void *job = g_async_queue_try_pop(queue);
    if (!job)
        longjmp(out_of_jobs, 1);
    took_a_job = true;
    return job;
}

void __wrap_g_cond_wait(G_GNUC_UNUSED GCond *condition, GMutex *mutex)
{
    g_mutex_unlock(mutex);
    took_a_job = false;
    for (guint turns = threads.length; turns > 0; turns--) {
        Thread *thread = g_queue_pop_head(&threads);
        if (run(thread))
            g_free(thread);
        else
            g_queue_push_tail(&threads, thread);
    }
    if (!took_a_job)
        g_error("this wait would never end: no thread has a job");
    g_mutex_lock(mutex);
}

/* Emscripten declares this, so GLib calls it, but there is none to link. */
int __wrap_pthread_getname_np(G_GNUC_UNUSED pthread_t thread, char *name, size_t size)
{
    g_strlcpy(name, "", size);
    return 0;
}
/* NOLINTEND(bugprone-reserved-identifier) */
