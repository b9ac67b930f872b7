/** A snapshot of a job that `run` is about to stop, or that timed out. It cannot hold that up. */
#ifndef LIVE_LAST_LOOK_H
#define LIVE_LAST_LOOK_H

#include "base/buffer.h"
#include "live/analyst.h"

/** Append as much of the snapshot's lines as LIMIT_SNAPSHOT_MS gives, which may be none. */
void last_look_take(struct buffer *lines, const struct assignment *assignment);

#endif
