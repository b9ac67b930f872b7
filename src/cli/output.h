/** Writing reports and errors. A function that returns false has said why on standard error. */
#ifndef CLI_OUTPUT_H
#define CLI_OUTPUT_H

#include "cli/options.h"
#include "report/format.h"

#include <stdio.h>

/** Print "dltriage: MESSAGE" as one safe line on standard error. Returns EXIT_TROUBLE. */
int complain(const char *format, ...) __attribute__((format(printf, 1, 2)));

/** Colour, width and verbosity for text that goes to `stream`. */
struct style output_style(const struct options *options, FILE *stream);

/** Write and flush `text`, unless building it failed. `name` is the stream's, for errors. */
bool output_write(FILE *stream, const char *name, const struct buffer *text);

/** The two parts of a "FORMAT:FILE". */
struct span output_report_format(const char *report);
const char *output_report_path(const char *report);

/** Whether --format or any --report asks for `format`. */
bool output_has_format(const struct options *options, const char *format);

/** Whether --quiet keeps this report from being printed. */
bool output_is_quiet(const struct options *options, const struct dlt_report *report);

/** Write the report to `stream` in --format, and to every --report file. Tries them all. */
bool output_report(const struct options *options, const struct dlt_report *report, FILE *stream);

/** --retry-status if the report earns it under --retry-on, or else `status`. */
int output_exit_status(const struct options *options, const struct dlt_report *report, int status);

#endif
