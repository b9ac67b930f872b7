#include "evidence/stacks.h"

#include "base/array.h"
#include "base/lines.h"
#include "evidence/readers.h"
#include "evidence/retell.h"

#include <inttypes.h>
#include <stdio.h>

/** The names of captures, in a `stack_frame` or in a `stack_line` that retells a stack. */
static const char *const activity_names[] = {
    [ACTIVITY_BUSY] = "busy",
    [ACTIVITY_COLLECTIVE] = "collective",
    [ACTIVITY_PEER] = "exchange",
    [ACTIVITY_DEVICE] = "device",
    [ACTIVITY_AWAITS_LOADER] = "awaits_loader",
    [ACTIVITY_LOADING] = "loading",
    [ACTIVITY_BUSY_WORKER] = "worker",
    [ACTIVITY_LAUNCHER] = "launcher",
};

static enum activity activity_named(const char *name) {
    for (size_t i = 0; i < ARRAY_COUNT(activity_names); i++) {
        if (activity_names[i] && strcmp(activity_names[i], name) == 0) {
            return (enum activity)i;
        }
    }
    return ACTIVITY_UNKNOWN;
}

static bool is_call(enum activity activity) {
    return activity == ACTIVITY_COLLECTIVE || activity == ACTIVITY_PEER;
}

static bool is_worker(enum activity activity) {
    return activity == ACTIVITY_BUSY_WORKER || activity == ACTIVITY_IDLE_WORKER;
}

/** What a thread does, given a frame further out that shows `outer`. */
static enum activity add_activity(const struct observation *seen, enum activity outer) {
    if (outer == ACTIVITY_BUSY_WORKER) {
        bool works = seen->is_own_code || seen->activity == ACTIVITY_LOADING;
        return works ? ACTIVITY_BUSY_WORKER : ACTIVITY_IDLE_WORKER;
    }
    /* A wait that the user's own code runs inside of is no wait. */
    bool counts = outer == ACTIVITY_LOADING || !seen->is_own_code;
    return outer != ACTIVITY_UNKNOWN && seen->activity == ACTIVITY_BUSY && counts ? outer
                                                                                  : seen->activity;
}

static void take_frame(struct stack_reader *reader, struct place frame, struct citation source) {
    struct observation *seen = &reader->thread.observation;
    if (!frame.file || !frame.function) {
        return;
    }
    const char *role =
        dossier_frame_role(reader->dossier, span_of(frame.file), span_of(frame.function));
    reader->thread.is_main = strcmp(role, "entry") == 0 || strcmp(frame.function, "<module>") == 0;
    /* A forked worker's outer frames are its parent's. */
    if (is_worker(seen->activity)) {
        return;
    }
    enum activity activity = add_activity(seen, activity_named(role));
    if (activity != seen->activity && is_call(activity)) {
        seen->operation = frame.function;
    }
    seen->activity = activity;
    if (!seen->code.file || (!role[0] && !seen->is_own_code)) {
        seen->code = frame;
        seen->is_own_code = !role[0];
        seen->source = source;
    }
}

/** Put the process in hand into the dossier, as far as it is known. */
static void file_process(struct stack_reader *reader) {
    struct dossier *dossier = reader->dossier;
    const struct observation *filed =
        reader->entry > 0 && reader->entry <= dossier->observation_count
            ? &dossier->observations[reader->entry - 1]
            : NULL;
    /* Another log's reader may have moved the list meanwhile. */
    if (filed && filed->pid == reader->process.pid &&
        filed->source.log == reader->process.source.log) {
        dossier->observations[reader->entry - 1] = reader->process;
    } else if (dossier_add_observation(dossier, reader->process)) {
        reader->entry = dossier->observation_count;
    }
}

static void start_process(struct stack_reader *reader, int64_t pid, struct origin origin,
                          struct citation source) {
    reader->process = (struct observation){.source = source,
                                           .pid = pid,
                                           .parent = UNKNOWN_NUMBER,
                                           .rank = origin.rank,
                                           .local_rank = origin.local_rank,
                                           .code = NO_PLACE};
    reader->entry = 0;
    reader->merit = THREAD_NONE;
}

/** The main thread speaks for a process, unless another is in a collective or alone in its code. */
static enum thread_merit merit_of(const struct thread *thread) {
    const struct observation *seen = &thread->observation;
    if (seen->operation || seen->activity == ACTIVITY_LAUNCHER || is_worker(seen->activity)) {
        return THREAD_TELLS_ROLE;
    }
    if (!seen->is_own_code) {
        return THREAD_IN_LIBRARY;
    }
    return thread->is_main ? THREAD_MAIN_IN_OWN_CODE : THREAD_IN_OWN_CODE;
}

static void end_thread(struct stack_reader *reader) {
    const struct observation *seen = &reader->thread.observation;
    bool has_frames = reader->in_thread && seen->code.file;
    reader->in_thread = false;
    if (has_frames && reader->process.pid <= 0) {
        /* faulthandler names no process, and each has one main thread. */
        struct origin origin = {seen->rank, seen->local_rank, UNKNOWN_NUMBER, 0};
        start_process(reader, UNKNOWN_NUMBER, origin, seen->source);
        has_frames = reader->thread.is_main;
    }
    if (has_frames && merit_of(&reader->thread) > reader->merit) {
        reader->merit = merit_of(&reader->thread);
        reader->process.source = seen->source;
        reader->process.activity = seen->activity;
        reader->process.operation = seen->operation;
        reader->process.code = seen->code;
        reader->process.is_own_code = seen->is_own_code;
        file_process(reader);
    }
}

static void start_thread(struct stack_reader *reader, struct origin origin) {
    reader->thread = (struct thread){.observation = {.rank = origin.rank,
                                                     .local_rank = origin.local_rank,
                                                     .activity = ACTIVITY_BUSY,
                                                     .code = NO_PLACE}};
    reader->in_thread = true;
}

static struct place captured_place(struct dossier *dossier) {
    return (struct place){dossier_name(dossier, dossier_capture(dossier, "file")),
                          dossier_name(dossier, dossier_capture(dossier, "function")),
                          dossier_number(dossier, "line")};
}

static void take_detail(struct stack_reader *reader, const char *name, struct span value) {
    struct dossier *dossier = reader->dossier;
    struct observation *process = &reader->process;
    enum activity activity = activity_named(name);
    if (strcmp(name, "parent") == 0) {
        (void)span_to_number(value, &process->parent);
    } else if (strcmp(name, "rank") == 0) {
        process->rank = rank_from_text(value);
    } else if (strcmp(name, "host") == 0) {
        process->host = dossier_name(dossier, value);
    } else if (strcmp(name, "state") == 0 && value.length > 0) {
        process->state = value.data[0];
    } else if (strcmp(name, "channel") == 0) {
        process->channel = dossier_name(dossier, value);
    } else if (activity != ACTIVITY_UNKNOWN) {
        process->activity = activity;
        process->operation = is_call(activity) ? dossier_name(dossier, value) : NULL;
        process->code = captured_place(dossier);
        process->is_own_code = true;
    }
}

static void take_process_line(struct stack_reader *reader, struct citation source,
                              struct origin origin) {
    struct dossier *dossier = reader->dossier;
    int64_t pid = dossier_number(dossier, "pid");
    if (pid > 0 && (pid != reader->process.pid || dossier_capture(dossier, "host").data)) {
        start_process(reader, pid, origin, source);
    }
    if (reader->process.pid <= 0) {
        return;
    }
    const char *name = NULL;
    struct span value;
    for (size_t cursor = 0; regex_next_capture(dossier->matcher.regex, &cursor, &name, &value);) {
        take_detail(reader, name, value);
    }
    if (dossier_capture(dossier, "state").data && reader->merit == THREAD_NONE) {
        reader->process.source = source;
    }
    file_process(reader);
}

bool stack_reader_take(struct stack_reader *reader, struct span text, struct citation source,
                       struct origin origin) {
    struct dossier *dossier = reader->dossier;
    if (!dossier_finds(dossier, MARKER_STACK_LINE, text)) {
        end_thread(reader);
        return false;
    }
    source.is_retold = span_starts_with(text, RETOLD_PREFIX);
    /* A report that quotes the line, perhaps cut, must not be read back as one. */
    size_t prefix = source.is_retold ? strlen(RETOLD_PREFIX) : 0;
    source.text = dossier_name(dossier, span_trim(span_skip(text, prefix)));
    if (dossier_capture(dossier, "inner").data) {
        /* faulthandler cuts a long stack short, and such a one is hardly a side thread's. */
        reader->thread.is_main |= dossier_capture(dossier, "cut").data != NULL;
        if (reader->in_thread) {
            take_frame(reader, captured_place(dossier), source);
        }
        return reader->in_thread;
    }
    end_thread(reader);
    if (dossier_capture(dossier, "thread").data) {
        start_thread(reader, origin);
    } else if (dossier_capture(dossier, "groups").data) {
        read_retold_dump(dossier, source);
    } else {
        take_process_line(reader, source, origin);
    }
    return true;
}

void stack_reader_start(struct stack_reader *reader, int64_t pid) {
    start_process(reader, pid, NO_ORIGIN, (struct citation){0});
}

void stack_reader_finish(struct stack_reader *reader) {
    end_thread(reader);
    stack_reader_start(reader, UNKNOWN_NUMBER);
}

struct origin document_origin(struct document *document) {
    struct origin origin = NO_ORIGIN;
    struct span host = {0};
    if (dossier_finds(document->dossier, MARKER_RANK_FILE, span_of(document->source.file))) {
        origin_take_captures(&origin, &host, document->dossier->matcher.regex);
    }
    return origin;
}

void read_stack_text(struct document *document) {
    struct stack_reader reader = {.dossier = document->dossier};
    struct citation source = document->source;
    source.line = 0;
    struct origin origin = document_origin(document);
    struct span rest = document->bytes;
    for (struct span line; lines_next(&rest, &line);) {
        source.line++;
        stack_reader_take(&reader, line, source, origin);
    }
    stack_reader_finish(&reader);
}

/** A frame spans many lines of JSON, so it is quoted as py-spy's text would have it. */
static struct citation cite_frame(struct document *document, const struct value *value,
                                  struct place frame) {
    char text[LIMIT_QUOTE_BYTES];
    struct citation source = document->source;
    (void)snprintf(text, sizeof(text), "%s (%s:%" PRId64 ")", frame.function, frame.file,
                   frame.line);
    source.line = value->line;
    source.text = dossier_name(document->dossier, span_of(text));
    return source;
}

static void read_thread(struct stack_reader *reader, struct document *document,
                        const struct value *thread) {
    struct dossier *dossier = document->dossier;
    struct values frames = value_items(value_get(thread, KEY_FRAMES));
    for (const struct value *at = frames.begin; at != frames.end; at++) {
        struct place frame = {dossier_name(dossier, value_text(value_get(at, KEY_FILE))),
                              dossier_name(dossier, value_text(value_get(at, KEY_NAME))),
                              value_number(value_get(at, KEY_LINE))};
        if (frame.line > 0 && frame.file && frame.function) {
            take_frame(reader, frame, cite_frame(document, at, frame));
        }
    }
}

void read_stack_tree(struct document *document) {
    struct stack_reader reader = {.dossier = document->dossier};
    struct origin origin = document_origin(document);
    struct values dumps = document_values(document);
    for (const struct value *dump = dumps.begin; dump != dumps.end; dump++) {
        struct values threads = value_items(dump);
        for (const struct value *at = threads.begin; at != threads.end; at++) {
            int64_t pid = value_number(value_get(at, KEY_PID));
            if (pid != reader.process.pid) {
                start_process(&reader, pid, origin, document->source);
            }
            start_thread(&reader, origin);
            read_thread(&reader, document, at);
            end_thread(&reader);
        }
    }
}
