/** How likely a path in a folder is to lead to a log, by the `not_log` and `log_file` markers. */
#ifndef FILES_PROSPECT_H
#define FILES_PROSPECT_H

#include "rules/rulebook.h"

/** The order counts: before PROSPECT_OPEN, the name speaks against a log. */
enum prospect {
    PROSPECT_NONE,
    /** A folder of data, checkpoints or source, or a file in one whose name is no log's. */
    PROSPECT_BULK,
    /** JSON, CSV, YAML or a pickle, read only if it opens as an export or evidence does. */
    PROSPECT_DATA,
    /** The same, with a log's name. */
    PROSPECT_LOG_DATA,
    /** Named as a log and as source code, which it is only if it opens as that does. */
    PROSPECT_SCRIPT,
    /** Nothing speaks for it or against it, as with "train.txt". */
    PROSPECT_OPEN,
    PROSPECT_LOG,
    /** A notebook, which is saved whole and does not grow as a log does. */
    PROSPECT_SAVED,
    /** It is named as evidence often is, and opens so. Only a walk finds that out. */
    PROSPECT_EVIDENCE,
};

/** `path` ends in a slash. Returns PROSPECT_NONE, PROSPECT_BULK or PROSPECT_OPEN. */
enum prospect prospect_of_folder(const struct rulebook *book, struct regex *regex,
                                 struct span path);

/** With `is_in_bulk`, as in a data set, only a name that is a log's counts. */
enum prospect prospect_of_file(const struct rulebook *book, struct regex *regex, struct span path,
                               bool is_in_bulk);

/** Whether a scheduler's or a launcher's way to name logs fits `path`. */
bool prospect_is_conventional(const struct rulebook *book, struct regex *regex, struct span path);

#endif
