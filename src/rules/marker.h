/** Markers: patterns for what is no failure, such as a prefix, a progress line or a file name. */
#ifndef RULES_MARKER_H
#define RULES_MARKER_H

#include "rules/rule.h"

/** In a rule file each is a key under `markers`: MARKER_NEW_RUN is `new_run`. */
enum marker {
    /* Searched for in all of a log. */
    MARKER_NEW_RUN,
    MARKER_MAY_RESTART,
    MARKER_FINISHED,
    MARKER_WORLD_SIZE,
    MARKER_TRIAL,
    MARKER_CHECKPOINT,
    MARKER_PLACEMENT,
    MARKER_VERSION,
    MARKER_SETUP,
    MARKER_STACK,
    MARKER_STACK_START,
    /* The same, and from here on they are parts of tracebacks. */
    MARKER_TRACEBACK,
    MARKER_LONE_FRAME,
    MARKER_EXCEPTION,
    MARKER_CHAIN_CAUSE,
    MARKER_CHAIN_CONTEXT,
    MARKER_IGNORED,
    MARKER_SIDE_THREAD,
    MARKER_UNCAUGHT,
    /* Tried only on lines that are looked at anyway. */
    MARKER_PREFIX,
    MARKER_BAR_END,
    MARKER_FRAME,
    MARKER_TIMESTAMP,
    MARKER_PROGRESS,
    MARKER_PROGRESS_FIGURE,
    MARKER_IDLE,
    MARKER_RECORD,
    MARKER_ANNOUNCEMENT,
    MARKER_LAST_WORD,
    MARKER_ERROR_OPENING,
    MARKER_WARNING,
    MARKER_QUOTATION,
    MARKER_ORIGIN,
    MARKER_SECRET,
    /* Tried on a traceback's frame, written "PATH:FUNCTION". */
    MARKER_ENTRY_FRAME,
    MARKER_LIBRARY_FRAME,
    MARKER_IGNORED_FRAME,
    MARKER_SETUP_FRAME,
    /* Tried on the diagnosis: its message, and the source line that failed. */
    MARKER_MISUSE,
    MARKER_REMEDY,
    MARKER_STATEMENT,
    /* Tried on the name of a package in its traceback. */
    MARKER_FOUNDATION,
    /* Tried on a path. */
    MARKER_RANK_FILE,
    MARKER_NOT_LOG,
    MARKER_LOG_FILE,
    MARKER_ROTATED_FILE,
    MARKER_JOB_FILE,
    MARKER_LAUNCHER_FILE,
    /* Tried on the first bytes of a file that was found in a folder. */
    MARKER_OWN_REPORT,
    MARKER_EXPORT,
    MARKER_SOURCE_CODE,
    /* Tried on the name of a record's field, and on a record's level. */
    MARKER_FIELD,
    MARKER_MILD_LEVEL,
    /* For the evidence beside a log; rules/evidence-*.yaml say what each is tried on. */
    MARKER_EVIDENCE_NAME,
    MARKER_EVIDENCE_FILE,
    MARKER_EVIDENCE_LINE,
    MARKER_EVIDENCE_FIELD,
    MARKER_STACK_LINE,
    MARKER_STACK_FRAME,
    MARKER_COLLECTIVE,
    MARKER_KERNEL_LINE,
    MARKER_RAS_LINE,
    MARKER_COUNT,
};

/** The markers before this one are searched for in all of a log. */
#define MARKER_FIRST_PASSIVE MARKER_PREFIX

/** Every kind's key, indexed by the enum. */
extern const char *const marker_names[MARKER_COUNT];

const char *marker_name(enum marker marker);

#endif
