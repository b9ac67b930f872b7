#include "cli/help.h"

#include "base/system.h"
#include "cli/option_value.h"
#include "report/prose.h"

#define HELP_COLUMN 26

void append_usage(struct buffer *out, enum command command) {
    const struct command_spec *spec = &command_specs[command];
    buffer_printf(out, "dltriage %s%s[OPTIONS] %s", spec->name, *spec->name ? " " : "",
                  spec->operands);
}

void append_option_help(struct buffer *out, const struct option_spec *option,
                        enum command command) {
    buffer_puts(out, option->help);
    const char *const *choices = value_choices(option->kind, command);
    if (choices) {
        buffer_puts(out, ": ");
        append_choices(out, choices);
    }
    if (option_repeats(option)) {
        buffer_puts(out, "; repeatable");
    }
}

const char *exit_status_help(enum command command) {
    switch (command) {
    case COMMAND_DIAGNOSE:
    case COMMAND_SCAN:
    case COMMAND_SUMMARIZE:
        return "0 if no failure was found, 1 if one was, 2 for trouble or no way to tell.";
    case COMMAND_RUN:
        return "That of the job (128+N for signal N); 1 if --fail-fast or --fail-on stopped it, "
               "124 if a stall did; 125 for trouble of our own, 126 if it cannot be run, 127 if it "
               "is not found.";
    default:
        return "0, or 2 for trouble.";
    }
}

static void write_heading(struct buffer *out, struct style style, const char *heading) {
    buffer_putc(out, '\n');
    prose_tinted(out, style, TINT_STRONG, heading);
    buffer_putc(out, '\n');
}

static void write_commands(struct buffer *out, struct style style) {
    write_heading(out, style, "Commands (each has its own --help)");
    for (const struct command_spec *spec = command_specs + 1; spec->name; spec++) {
        buffer_printf(out, "  %s %s", spec->name, spec->operands);
        prose_wrap(out, style, HELP_COLUMN, span_of(spec->help));
    }
}

static void write_options(struct buffer *out, enum command command, struct style style) {
    write_heading(out, style, "Options");
    struct buffer help = {0};
    bool has_duration = false;
    for (const struct option_spec *option = option_specs; option->name; option++) {
        if (option_suits(option, command) && system_offers(option->name)) {
            buffer_printf(out, "  %s %s", option->name,
                          option->value_name ? option->value_name : "");
            buffer_puts(out, prose_column(out) < HELP_COLUMN ? "" : "\n");
            append_option_help(&help, option, command);
            prose_wrap(out, style, HELP_COLUMN, buffer_span(&help));
            buffer_truncate(&help, 0);
            has_duration |= option->kind == VALUE_POSITIVE_DURATION;
        }
    }
    if (has_duration) {
        buffer_puts(out, "  " DURATION_HELP "\n");
    }
    out->failed |= help.failed;
    buffer_release(&help);
}

void write_help(struct buffer *out, enum command command, struct style style) {
    prose_tinted(out, style, TINT_STRONG, "Usage:");
    buffer_putc(out, ' ');
    append_usage(out, command);
    buffer_putc(out, '\n');
    prose_wrap(out, style, 2, span_of(command_specs[command].help));
    if (command == COMMAND_DIAGNOSE) {
        write_commands(out, style);
    }
    write_options(out, command, style);
    write_heading(out, style, "Exit status");
    prose_wrap(out, style, 2, span_of(exit_status_help(command)));
}
