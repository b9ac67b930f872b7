/** The output of `scan` and `summarize`: standard output and every --report file. */
#ifndef CLI_BATCH_OUTPUT_H
#define CLI_BATCH_OUTPUT_H

#include "cli/options.h"
#include "rules/rulebook.h"
#include "scan/report_sink.h"

struct batch_output;

/** Check --cause and --host, and open the --report files. On failure, say why and return NULL. */
struct batch_output *batch_output_open(const struct options *options, const struct rulebook *book);

/** Writes JSON and CSV job by job, counts the totals, and prints trouble. */
struct report_sink batch_output_sink(struct batch_output *output);

/**
 * Write the totals if the work was `completed`, free `output`, and return the exit status.
 * Unless it is NULL, `no_jobs` is the error for there having been no job at all.
 */
int batch_output_close(struct batch_output *output, bool completed, const char *no_jobs);

#endif
