/** Every command and option, declared once. Parser, help, man page and completions read this. */
#ifndef CLI_OPTION_TABLE_H
#define CLI_OPTION_TABLE_H

#include "cli/options.h"

#define COMMAND_COUNT (COMMAND_RULES_CHECK + 1)

/** What an option or a command takes, which says how to read it and how to complete it. */
enum value_kind {
    VALUE_NONE,
    VALUE_FORMAT,
    VALUE_REPORT,
    VALUE_PATHS,
    VALUE_RULE_IDS,
    VALUE_GLOBS,
    VALUE_CAUSES,
    VALUE_HOSTS,
    VALUE_COLOR,
    VALUE_PTY,
    VALUE_SHELL_COMMAND,
    VALUE_JOB_ID,
    VALUE_JOB_STATUS,
    VALUE_OWN_STATUS,
    VALUE_RETRY_LIST,
    VALUE_WARNING_LIST,
    VALUE_DURATION,
    VALUE_POSITIVE_DURATION,
    VALUE_THREADS,
    VALUE_SHARD,
    /** Only as operands: a command line, and what `explain` takes. */
    VALUE_COMMAND,
    VALUE_TOPIC,
};

struct command_spec {
    /** The one or two words that select it; "" for the default command. */
    const char *name;
    const char *operands;
    enum value_kind kind;
    size_t least_operands;
    /** The formats of its report, ending with NULL; NULL if it makes none. */
    const char *const *formats;
    const char *help;
};

struct option_spec {
    /** With its dashes. */
    const char *name;
    /** What help calls its value, or NULL if it takes none. */
    const char *value_name;
    enum value_kind kind;
    /** A bit, 1 << command, for each command that takes it. */
    unsigned commands;
    /** Where in `struct options` its value goes. */
    size_t field;
    const char *help;
};

/** Indexed by `enum command`. Both tables end with an entry whose name is NULL. */
extern const struct command_spec command_specs[];
extern const struct option_spec option_specs[];

/** The values of --color and --pty, in the order of their enums, ending with NULL. */
extern const char *const when_names[];

/** The option of `command` that `name` may be a slip for, or NULL. */
const char *option_nearest(const char *name, enum command command);

/** The command that `name` may be a slip for, or NULL. */
const char *command_nearest(const char *name);

static inline bool option_suits(const struct option_spec *option, enum command command) {
    return (option->commands >> command) & 1U;
}

/** Whether each use adds a value, instead of replacing the last. */
static inline bool option_repeats(const struct option_spec *option) {
    return option->kind == VALUE_REPORT || option->kind == VALUE_PATHS ||
           option->kind == VALUE_RULE_IDS || option->kind == VALUE_GLOBS ||
           option->kind == VALUE_CAUSES || option->kind == VALUE_HOSTS;
}

#endif
