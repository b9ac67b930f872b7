/** From what a line, a file name or a launcher calls a process, to its global rank. */
#ifndef MODEL_RANKS_H
#define MODEL_RANKS_H

#include "model/job.h"

/**
 * Set each event's `rank`, and the job's `rank_count` and `several_nodes`. The events are sorted by
 * log.
 */
void resolve_ranks(struct job_model *job);

#endif
