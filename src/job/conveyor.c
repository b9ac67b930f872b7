#include "job/conveyor.h"

#include <pthread.h>
#include <stdlib.h>

enum {
    BATCHES = 7,
    /** Two reads and a little. With less, the threads spend their time waking each other. */
    BATCH_BYTES = 270000,
    /** With this many batches waiting, the first thread has time to take on the sieve. */
    BACKLOG = 3,
};

struct batch {
    struct buffer text;
    /** Empty unless the first thread has sifted it. */
    struct buffer sifted;
};

struct conveyor {
    struct scanner *scanner;
    pthread_t thread;
    /** A ring. Those from `taken` up to `given` are the thread's; the next is being filled. */
    struct batch batches[BATCHES];
    /** How many were waiting when the last was given. */
    size_t waiting;
    /** Guards all that follows. */
    pthread_mutex_t lock;
    pthread_cond_t changed;
    size_t given;
    size_t taken;
    bool closed;
};

static void *take_batches(void *argument) {
    struct conveyor *conveyor = argument;
    pthread_mutex_lock(&conveyor->lock);
    while (conveyor->taken < conveyor->given || !conveyor->closed) {
        if (conveyor->taken == conveyor->given) {
            pthread_cond_wait(&conveyor->changed, &conveyor->lock);
            continue;
        }
        struct batch *batch = &conveyor->batches[conveyor->taken % BATCHES];
        pthread_mutex_unlock(&conveyor->lock);
        scanner_feed(conveyor->scanner, buffer_span(&batch->text), &batch->sifted);
        buffer_truncate(&batch->text, 0);
        buffer_truncate(&batch->sifted, 0);
        pthread_mutex_lock(&conveyor->lock);
        conveyor->taken++;
        pthread_cond_signal(&conveyor->changed);
    }
    pthread_mutex_unlock(&conveyor->lock);
    return NULL;
}

struct conveyor *conveyor_start(struct scanner *scanner) {
    struct conveyor *conveyor = malloc(sizeof(*conveyor));
    if (!conveyor) {
        return NULL;
    }
    *conveyor = (struct conveyor){
        .scanner = scanner,
        .lock = PTHREAD_MUTEX_INITIALIZER,
        .changed = PTHREAD_COND_INITIALIZER,
    };
    if (pthread_create(&conveyor->thread, NULL, take_batches, conveyor) != 0) {
        free(conveyor);
        return NULL;
    }
    return conveyor;
}

/** Give the thread the batch being filled, and wait until the next one is free. */
static void give_batch(struct conveyor *conveyor, bool last) {
    pthread_mutex_lock(&conveyor->lock);
    conveyor->given++;
    conveyor->closed = last;
    pthread_cond_signal(&conveyor->changed);
    while (conveyor->given - conveyor->taken == BATCHES) {
        pthread_cond_wait(&conveyor->changed, &conveyor->lock);
    }
    conveyor->waiting = conveyor->given - conveyor->taken;
    pthread_mutex_unlock(&conveyor->lock);
}

static struct batch *open_batch(struct conveyor *conveyor) {
    return &conveyor->batches[conveyor->given % BATCHES];
}

bool conveyor_pass(struct conveyor *conveyor, struct span block) {
    struct batch *batch = open_batch(conveyor);
    if (batch->text.length + block.length > BATCH_BYTES) {
        if (conveyor->waiting >= BACKLOG) {
            scanner_sift(conveyor->scanner, buffer_span(&batch->text), &batch->sifted);
        }
        give_batch(conveyor, false);
        batch = open_batch(conveyor);
    }
    buffer_append(&batch->text, block);
    return !batch->text.failed;
}

void conveyor_finish(struct conveyor *conveyor) {
    give_batch(conveyor, true);
    pthread_join(conveyor->thread, NULL);
    for (size_t i = 0; i < BATCHES; i++) {
        buffer_release(&conveyor->batches[i].text);
        buffer_release(&conveyor->batches[i].sifted);
    }
    pthread_cond_destroy(&conveyor->changed);
    pthread_mutex_destroy(&conveyor->lock);
    free(conveyor);
}
