#include "cli/batch_output.h"

#include "base/array.h"
#include "base/lines.h"
#include "cli/commands.h"
#include "cli/output.h"
#include "cli/progress_bar.h"
#include "files/job_files.h"
#include "scan/counter.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

/** What a shell shows for grep in the same case. */
#define EXIT_BROKEN_PIPE (128 + SIGPIPE)

struct outlet {
    struct span format;
    const char *name;
    /** NULL once a write has failed. */
    FILE *stream;
    bool is_terminal;
};

struct batch_output {
    const struct options *options;
    struct counter *counter;
    struct progress_bar bar;
    struct buffer draft;
    bool had_trouble;
    /** Whether a reader, such as `head`, has had enough. */
    bool lost_reader;
    size_t outlet_count;
    struct outlet outlets[];
};

static struct selection selection_of(const struct options *options) {
    return (struct selection){options->causes.items, options->hosts.items};
}

static void print_trouble(void *context, const char *message) {
    struct batch_output *output = context;
    progress_bar_hide(&output->bar);
    complain("%s", message);
    output->had_trouble = true;
}

static void print_remarks(void *context, struct span lines) {
    struct batch_output *output = context;
    for (struct span line; lines_next(&lines, &line);) {
        progress_bar_hide(&output->bar);
        complain("%.*s", (int)line.length, line.data);
    }
}

static void refuse_write(struct batch_output *output, const struct outlet *outlet, int reason) {
    progress_bar_hide(&output->bar);
    if (reason == EPIPE && outlet == output->outlets) {
        output->lost_reader = true;
        return;
    }
    complain("cannot write %s: %s", outlet->name, strerror(reason));
    output->had_trouble = true;
}

/** Returns whether all that was written got there. */
static bool close_outlet(struct outlet *outlet) {
    FILE *stream = outlet->stream;
    outlet->stream = NULL;
    return !stream || (stream == stdout ? fflush(stream) : fclose(stream)) == 0;
}

static void write_to(struct batch_output *output, struct outlet *outlet, struct span text) {
    if (outlet->is_terminal) {
        progress_bar_hide(&output->bar);
    }
    if (output->draft.failed || fwrite(text.data, 1, text.length, outlet->stream) != text.length) {
        refuse_write(output, outlet, output->draft.failed ? ENOMEM : errno);
        close_outlet(outlet);
    }
}

static bool takes(const struct outlet *outlet, const char *format) {
    return outlet->stream && span_equals(outlet->format, format);
}

static void write_draft(struct batch_output *output, struct outlet *outlet) {
    write_to(output, outlet, buffer_span(&output->draft));
    buffer_truncate(&output->draft, 0);
}

/** The work goes on for as long as any outlet takes it. */
static bool take_report(void *context, const struct dlt_report *report, struct span json) {
    struct batch_output *output = context;
    for (size_t i = 0; i < report->note_count; i++) {
        if (strcmp(report->notes[i].code, NOTE_UNREADABLE) == 0) {
            print_trouble(output, report->notes[i].text);
        }
    }
    if (!counter_add(output->counter, report)) {
        print_trouble(output, "out of memory");
        return false;
    }
    if (!selection_takes(selection_of(output->options), report)) {
        return true;
    }
    bool is_wanted = false;
    for (size_t i = 0; i < output->outlet_count; i++) {
        struct outlet *outlet = &output->outlets[i];
        if (takes(outlet, "json")) {
            write_to(output, outlet, json);
        } else if (takes(outlet, "csv")) {
            write_csv_row(&output->draft, report);
            write_draft(output, outlet);
        }
        is_wanted |= outlet->stream != NULL;
    }
    return is_wanted;
}

static void advance(void *context, size_t done, size_t total) {
    struct batch_output *output = context;
    progress_bar_update(&output->bar, done, total);
}

struct report_sink batch_output_sink(struct batch_output *output) {
    struct report_sink sink = {output, false, take_report, advance, print_trouble, print_remarks};
    for (size_t i = 0; i < output->outlet_count; i++) {
        sink.wants_json |= takes(&output->outlets[i], "json");
    }
    return sink;
}

static void add_outlet(struct batch_output *output, struct span format, const char *name,
                       FILE *stream) {
    struct outlet *outlet = &output->outlets[output->outlet_count++];
    *outlet = (struct outlet){format, name, stream, false};
    if (!stream) {
        refuse_write(output, outlet, errno);
        return;
    }
    outlet->is_terminal = isatty(fileno(stream));
    if (takes(outlet, "csv")) {
        write_csv_header(&output->draft);
        write_draft(output, outlet);
    }
}

struct batch_output *batch_output_open(const struct options *options, const struct rulebook *book) {
    struct counter_plan plan = {selection_of(options), options->verbose,
                                output_has_format(options, "html")};
    struct dlt_error error;
    if (!selection_check(plan.selection, book, &error)) {
        complain("%s", error.message);
        return NULL;
    }
    struct batch_output *output =
        calloc(1, sizeof(*output) + (options->reports.count + 1) * sizeof(struct outlet));
    struct counter *counter = counter_new(plan);
    if (!output || !counter) {
        free(output);
        counter_free(counter);
        complain("out of memory");
        return NULL;
    }
    output->options = options;
    output->counter = counter;
    output->bar = progress_bar_start();
    add_outlet(output, span_of(options->format), "the report", stdout);
    for (size_t i = 0; i < options->reports.count && !output->had_trouble; i++) {
        const char *request = options->reports.items[i];
        const char *path = output_report_path(request);
        add_outlet(output, output_report_format(request), path, fopen(path, "we"));
    }
    if (output->had_trouble) {
        batch_output_close(output, false, NULL);
        return NULL;
    }
    return output;
}

static void write_totals(struct batch_output *output, struct outlet *outlet,
                         const struct totals *totals) {
    static const struct {
        const char *format;
        totals_writer *write;
    } writers[] = {
        {"text", write_text_totals},
        {"markdown", write_markdown_totals},
        {"html", write_html_totals},
    };
    struct style style = outlet->stream == stdout
                             ? output_style(output->options, stdout)
                             : (struct style){.verbose = output->options->verbose};
    for (size_t i = 0; i < ARRAY_COUNT(writers); i++) {
        if (takes(outlet, writers[i].format)) {
            writers[i].write(&output->draft, totals, style);
            write_draft(output, outlet);
        }
    }
}

static int exit_status(const struct batch_output *output, const struct totals *totals,
                       bool completed) {
    if (output->had_trouble) {
        return EXIT_TROUBLE;
    }
    if (!completed) {
        return output->lost_reader ? EXIT_BROKEN_PIPE : EXIT_TROUBLE;
    }
    if (totals->crashed.total + totals->stopped.total > 0) {
        return DLT_FAILED;
    }
    return totals->unknown > 0 ? DLT_UNKNOWN : DLT_NO_FAILURE;
}

int batch_output_close(struct batch_output *output, bool completed, const char *no_jobs) {
    progress_bar_hide(&output->bar);
    const struct totals *totals = counter_finish(output->counter);
    if (completed && totals->jobs + totals->passed_over == 0 && no_jobs && !output->had_trouble) {
        print_trouble(output, no_jobs);
    }
    for (size_t i = 0; i < output->outlet_count; i++) {
        struct outlet *outlet = &output->outlets[i];
        if (completed) {
            write_totals(output, outlet, totals);
        }
        if (!close_outlet(outlet)) {
            refuse_write(output, outlet, errno);
        }
    }
    int status = exit_status(output, totals, completed);
    counter_free(output->counter);
    buffer_release(&output->draft);
    free(output);
    return status;
}
