/** Keeping --report from overwriting a log. A function that returns false has said so. */
#ifndef CLI_OVERWRITE_H
#define CLI_OVERWRITE_H

#include "advice/report.h"
#include "cli/options.h"
#include "files/walk.h"
#include "rules/rulebook.h"

/** Before any work: refuse a log that is named or passed through, and another report's file. */
bool overwrite_check_given(const struct options *options);

/**
 * Before a job that may take days: refuse a file that cannot be written, or that is a log in one
 * of the job's folders. A missing folder is only warned of, since the job may make it.
 */
bool overwrite_check_ahead(const struct options *options, const struct rulebook *book);

/** Before a scan: take the --report files out of `walk`, and refuse one that is a log. */
bool overwrite_check_walk(const struct options *options, const struct rulebook *book,
                          struct walk *walk);

/** Refuse `path` if the report was made from it, as from a file in a folder. */
bool overwrite_check_read(const struct dlt_report *report, const char *path);

#endif
