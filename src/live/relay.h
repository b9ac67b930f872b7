/** One stream of a job's output, copied on unchanged as soon as it comes. */
#ifndef LIVE_RELAY_H
#define LIVE_RELAY_H

#include "base/span.h"

#include <poll.h>

/** What a pipe holds. */
#define RELAY_CHUNK_BYTES 65536

struct relay {
    const char *name;
    /** Owned; -1 once it has ended. */
    int source;
    /** -1 if the stream is only diagnosed. */
    int outlet;
    /** Whether the source is a finished file, which is not to be mixed with the next one. */
    bool is_file;
    /** Whether the outlet shares its lines with the report, on standard error. */
    bool joins_stderr;
    /** The bytes read so far, and the count at which to end early. */
    int64_t offset;
    int64_t last_offset;
    /** All that the source held at relay_mark() lies before this offset. */
    int64_t marked_offset;
    /** The errno of the first failed read, and of the first failed write. */
    int read_error;
    int write_error;
    /** What was read but is not yet written. It lies in `chunk`. */
    struct span pending;
    char chunk[RELAY_CHUNK_BYTES];
};

/** It takes `source` over. Either descriptor may be -1. */
void relay_open(struct relay *relay, const char *name, int source, int outlet);

static inline bool relay_is_blocked(const struct relay *relay) {
    return relay->pending.length > 0;
}

static inline bool relay_is_done(const struct relay *relay) {
    return relay->source < 0 && !relay_is_blocked(relay);
}

/** What to wait for before relay_move(). Without `may_read`, it only finishes a write. */
struct pollfd relay_wish(const struct relay *relay, bool may_read);

/**
 * Go on with a blocked write, or else read and write. Returns the bytes that it read, if any.
 *
 * When the outlet's reader has gone the source is closed, so that the job learns of it as it would
 * without us. After any other failed write, such as to a full disk, the next bytes are tried anew.
 */
struct span relay_move(struct relay *relay);

/** End once the bytes that now wait in the source have been passed on. */
void relay_end_soon(struct relay *relay);

/** Remember what now waits in the source, for relay_is_past_mark(). */
void relay_mark(struct relay *relay);
bool relay_is_past_mark(const struct relay *relay);

/**
 * Leave the rest of the stream to a process of its own, which outlives us and ends with the last
 * writer. A closed pipe would kill what the job left running. Returns false with errno set.
 */
bool relay_bequeath(struct relay *relay);

#endif
