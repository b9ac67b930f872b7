/** What the names of fields and columns mean, by the `evidence_field` marker. */
#ifndef EVIDENCE_KEY_H
#define EVIDENCE_KEY_H

#include "evidence/dossier.h"

/** Each is the name of a capture: KEY_LAST_STATE is `last_state`. */
enum key {
    KEY_NONE,
    KEY_NAME,
    KEY_STATE,
    KEY_PID,
    KEY_HOST,
    KEY_ITEMS,
    /* Dumps and stacks */
    KEY_GROUPS,
    KEY_RANKS,
    KEY_GROUP,
    KEY_SEQUENCE,
    KEY_IS_PEER_CALL,
    KEY_OPERATION,
    KEY_SIZES,
    KEY_TYPES,
    KEY_RETIRED,
    KEY_COMPLETED,
    KEY_CREATED,
    KEY_FRAMES,
    KEY_FILE,
    KEY_LINE,
    /* RAS */
    KEY_RANK,
    KEY_MISSING,
    KEY_COUNTS,
    KEY_UNREACHABLE,
    /* Slurm */
    KEY_JOB,
    KEY_RAW_JOB,
    KEY_ARRAY,
    KEY_TASK,
    KEY_STEPS,
    KEY_STEP,
    KEY_ID,
    KEY_EXIT,
    KEY_CODE,
    KEY_SIGNAL,
    KEY_TIMES,
    KEY_END,
    KEY_USED,
    KEY_MEMORY,
    KEY_PERCENT,
    KEY_REQUESTED,
    KEY_PEAK,
    KEY_TYPE,
    KEY_AMOUNT,
    /* Pods */
    KEY_METADATA,
    KEY_UID,
    KEY_OWNER,
    KEY_SPEC,
    KEY_STATUS,
    KEY_CONTAINERS,
    KEY_INIT_CONTAINERS,
    KEY_RESOURCES,
    KEY_LIMITS,
    KEY_ACCELERATOR,
    KEY_LAST_STATE,
    KEY_DETAIL,
    KEY_START,
    KEY_REASON,
    KEY_MESSAGE,
    KEY_CONDITIONS,
    KEY_EVENTS,
    KEY_COUNT,
};

/** KEY_NONE for a name that no marker knows. */
enum key key_of(struct dossier *dossier, struct span name);

#endif
