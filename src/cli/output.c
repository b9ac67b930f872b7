#include "cli/output.h"

#include "base/system.h"
#include "base/text.h"
#include "cli/commands.h"
#include "cli/overwrite.h"
#include "cli/retry.h"

#include <errno.h>
#include <stdarg.h>
#include <stdlib.h>
#include <unistd.h>

/* Narrower text does not fit the reports' columns, and wider prose is hard to read. */
#define LEAST_WIDTH 50
#define MOST_WIDTH 110

int complain(const char *format, ...) {
    char *message = NULL;
    va_list arguments;
    va_start(arguments, format);
    int length = vasprintf(&message, format, arguments);
    va_end(arguments);

    struct buffer line = {.failed = length < 0};
    if (length >= 0) {
        text_append_safe(&line, span_of(message));
        free(message);
    }
    (void)fprintf(stderr, "dltriage: %s\n",
                  line.failed ? "out of memory" : buffer_span(&line).data);
    (void)fflush(stderr);
    buffer_release(&line);
    return EXIT_TROUBLE;
}

static bool terminal_takes_color(FILE *stream) {
    const char *no_color = getenv("NO_COLOR");
    const char *terminal = getenv("TERM");
    return isatty(fileno(stream)) && !(no_color && *no_color) &&
           !(terminal && strcmp(terminal, "dumb") == 0);
}

static unsigned terminal_width(FILE *stream) {
    unsigned columns = system_terminal_columns(fileno(stream));
    if (columns > 0 && columns < LEAST_WIDTH) {
        return LEAST_WIDTH;
    }
    return columns < MOST_WIDTH ? columns : MOST_WIDTH;
}

struct style output_style(const struct options *options, FILE *stream) {
    return (struct style){
        .color = options->color == COLOR_ALWAYS ||
                 (options->color == COLOR_AUTO && terminal_takes_color(stream)),
        .verbose = options->verbose,
        .width = terminal_width(stream),
    };
}

static bool refuse_write(const char *name, int reason) {
    complain("cannot write %s: %s", name, strerror(reason));
    return false;
}

bool output_write(FILE *stream, const char *name, const struct buffer *text) {
    if (text->failed) {
        return refuse_write(name, ENOMEM);
    }
    struct span bytes = buffer_span(text);
    if (fwrite(bytes.data, 1, bytes.length, stream) != bytes.length || fflush(stream) != 0) {
        return refuse_write(name, errno);
    }
    return true;
}

static bool write_file(const char *path, const char *mode, const struct buffer *text) {
    FILE *file = fopen(path, mode);
    if (!file) {
        return refuse_write(path, errno);
    }
    bool written = output_write(file, path, text);
    if (fclose(file) != 0 && written) {
        return refuse_write(path, errno);
    }
    return written;
}

struct span output_report_format(const char *report) {
    return span_between(report, strchr(report, ':'));
}

const char *output_report_path(const char *report) {
    return strchr(report, ':') + 1;
}

bool output_has_format(const struct options *options, const char *format) {
    bool has = strcmp(options->format, format) == 0;
    for (const char *const *report = options->reports.items; *report; report++) {
        has |= span_equals(output_report_format(*report), format);
    }
    return has;
}

static void render(struct buffer *out, struct span format, const struct dlt_report *report,
                   struct style style) {
    char *name = strndup(format.data, format.length);
    report_writer *write = name ? find_report_writer(name) : NULL;
    if (write) {
        write(out, report, style);
    } else {
        out->failed = true;
    }
    free(name);
}

static bool write_report_file(const char *request, const struct dlt_report *report, bool verbose) {
    const char *path = output_report_path(request);
    if (!overwrite_check_read(report, path)) {
        return false;
    }
    struct buffer text = {0};
    render(&text, output_report_format(request), report, (struct style){.verbose = verbose});
    bool written = write_file(path, "we", &text);
    buffer_release(&text);
    return written;
}

/** The other half of the github format. Earlier commands of the step may have written there. */
static bool add_step_summary(const struct dlt_report *report) {
    const char *path = getenv("GITHUB_STEP_SUMMARY");
    if (!path || !*path) {
        return true;
    }
    struct buffer text = {0};
    buffer_putc(&text, '\n');
    write_markdown_report(&text, report, (struct style){0});
    bool written = write_file(path, "ae", &text);
    buffer_release(&text);
    return written;
}

bool output_is_quiet(const struct options *options, const struct dlt_report *report) {
    return options->quiet && report->outcome != DLT_FAILED && report->warning_count == 0;
}

static bool print_report(const struct options *options, const struct dlt_report *report,
                         FILE *stream) {
    struct buffer text = {0};
    render(&text, span_of(options->format), report, output_style(options, stream));
    bool written = output_write(stream, "the report", &text);
    buffer_release(&text);
    return written;
}

/** An exit status of 2 needs its reason, however quiet we are. */
static void tell_why_unknown(const struct options *options, const struct dlt_report *report) {
    bool is_trouble = report->outcome == DLT_UNKNOWN && options->command != COMMAND_RUN;
    for (size_t i = 0; is_trouble && i < report->note_count; i++) {
        complain("%s", report->notes[i].text);
    }
}

bool output_report(const struct options *options, const struct dlt_report *report, FILE *stream) {
    bool quiet = output_is_quiet(options, report);
    if (quiet) {
        tell_why_unknown(options, report);
    }
    bool written = quiet || print_report(options, report, stream);
    bool for_github = !quiet && strcmp(options->format, "github") == 0;
    for (size_t i = 0; i < options->reports.count; i++) {
        written &= write_report_file(options->reports.items[i], report, options->verbose);
        for_github |= span_equals(output_report_format(options->reports.items[i]), "github");
    }
    return (!for_github || add_step_summary(report)) && written;
}

int output_exit_status(const struct options *options, const struct dlt_report *report, int status) {
    bool earned = options->retry_status != 0 && report->diagnosis && !report->exited_well &&
                  retry_list_covers(options->retry_on, report->diagnosis);
    return earned ? options->retry_status : status;
}
