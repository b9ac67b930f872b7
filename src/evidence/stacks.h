/** Following the stacks that py-spy, faulthandler and `dltriage run` print, line by line. */
#ifndef EVIDENCE_STACKS_H
#define EVIDENCE_STACKS_H

#include "evidence/dossier.h"

/** A thread's frames so far, the innermost first. */
struct thread {
    struct observation observation;
    /** Whether its outermost frame so far is where a program starts. */
    bool is_main;
};

/** How much a thread tells of its process, from the least. */
enum thread_merit {
    THREAD_NONE,
    THREAD_IN_LIBRARY,
    THREAD_IN_OWN_CODE,
    THREAD_MAIN_IN_OWN_CODE,
    /** It is in a collective, a send or a receive; or it is a launcher's or a loader's worker's. */
    THREAD_TELLS_ROLE,
};

/** Start from `{0}`, with `dossier` set. */
struct stack_reader {
    struct dossier *dossier;
    /** The process that the lines now tell of, and where the dossier has it, counted from 1. */
    struct observation process;
    size_t entry;
    /** Of the thread that stands for it. */
    enum thread_merit merit;
    struct thread thread;
    bool in_thread;
};

/** Take the lines that follow for those of this process, though they may not say so. */
void stack_reader_start(struct stack_reader *reader, int64_t pid);

/**
 * Take a line, which `origin` printed. `source` says where it stands, and has no
 * text yet. Returns whether it is part of a stack.
 */
bool stack_reader_take(struct stack_reader *reader, struct span text, struct citation source,
                       struct origin origin);

/** End the thread and the process in hand. */
void stack_reader_finish(struct stack_reader *reader);

#endif
