/*
 * Not getopt_long(): it would make every abbreviation of an option public, and would take the -9
 * of `explain -9` for one.
 */
#include "cli/options.h"

#include "base/array.h"
#include "base/error.h"
#include "base/system.h"
#include "cli/fail_on.h"
#include "cli/option_value.h"

#include <ctype.h>
#include <stdlib.h>

#define DEFAULT_WAIT_MILLISECONDS 60000

struct parser {
    /* The words not yet taken, ending with NULL. */
    char **words;
    bool past_options;
};

/* One option with its value, or an operand. */
struct item {
    /* The operand, or the option as it was typed. */
    const char *word;
    bool is_operand;
    /* NULL for an operand or an unknown option. */
    const struct option_spec *option;
    const char *value;
};

static bool looks_like_option(const char *word) {
    return word[0] == '-' && word[1] != '\0' && !isdigit((unsigned char)word[1]);
}

static struct span option_name(const char *word) {
    return strcmp(word, "-h") == 0 ? span_of("--help") : (struct span){word, strcspn(word, "=")};
}

static const struct option_spec *find_option(struct span name) {
    for (const struct option_spec *option = option_specs; option->name; option++) {
        if (span_equals(name, option->name)) {
            return option;
        }
    }
    return NULL;
}

static bool next_item(struct parser *parser, struct item *item) {
    if (!parser->past_options && *parser->words && strcmp(*parser->words, "--") == 0) {
        parser->past_options = true;
        parser->words++;
    }
    if (!*parser->words) {
        return false;
    }
    const char *word = *parser->words++;
    *item = (struct item){word, .is_operand = parser->past_options || !looks_like_option(word)};
    if (item->is_operand) {
        return true;
    }
    item->option = find_option(option_name(word));
    const char *equals = strchr(word, '=');
    const char *next = *parser->words;
    if (equals) {
        item->value = equals + 1;
    } else if (item->option && item->option->value_name && next && !looks_like_option(next)) {
        item->value = *parser->words++;
    }
    return true;
}

static bool next_bare_operand(struct parser *parser, struct item *item) {
    while (next_item(parser, item)) {
        if (item->is_operand) {
            return !parser->past_options;
        }
    }
    return false;
}

/* The first operands name the command, wherever they stand, unless they come after "--". */
static enum command find_command(struct parser parser, size_t *word_count) {
    struct item item;
    const char *first = next_bare_operand(&parser, &item) ? item.word : "";
    const char *second = next_bare_operand(&parser, &item) ? item.word : "";
    for (enum command command = COMMAND_RUN; command_specs[command].name; command++) {
        const char *name = command_specs[command].name;
        struct span head = {name, strcspn(name, " ")};
        bool has_two_words = name[head.length] == ' ';
        if (span_equals(head, first) &&
            (!has_two_words || strcmp(span_end(head) + 1, second) == 0)) {
            *word_count = has_two_words ? 2 : 1;
            return command;
        }
    }
    *word_count = 0;
    return COMMAND_DIAGNOSE;
}

static bool refuse_unknown_option(struct options *options, const char *word,
                                  struct dlt_error *error) {
    const char *name = arena_copy(&options->memory, option_name(word));
    if (!name) {
        return error_out_of_memory(error);
    }
    const char *nearest = option_nearest(name, options->command);
    return nearest ? error_set(error, "unknown option '%s'; did you mean '%s'?", name, nearest)
                   : error_set(error, "unknown option '%s'; --help lists them", name);
}

static bool refuse_misplaced_option(const struct option_spec *option, enum command command,
                                    struct dlt_error *error) {
    if (command != COMMAND_DIAGNOSE) {
        return error_set(error, "%s is not an option of 'dltriage %s'", option->name,
                         command_specs[command].name);
    }
    while (!option_suits(option, command)) {
        command++;
    }
    return error_set(error, "%s is an option of 'dltriage %s'", option->name,
                     command_specs[command].name);
}

static bool take_option(struct options *options, const struct item *item, struct dlt_error *error) {
    if (!item->option) {
        return refuse_unknown_option(options, item->word, error);
    }
    if (!option_suits(item->option, options->command)) {
        return refuse_misplaced_option(item->option, options->command, error);
    }
    if (!system_offers(item->option->name)) {
        return error_set(error, "%s needs POSIX, so it works on Linux and in WSL, but not here",
                         item->option->name);
    }
    return option_store(options, item->option, item->value, error);
}

static bool take_words(struct options *options, struct parser parser, size_t command_words,
                       struct dlt_error *error) {
    struct item item;
    while (next_item(&parser, &item)) {
        if (!item.is_operand) {
            if (!take_option(options, &item, error)) {
                return false;
            }
        } else if (command_words > 0) {
            command_words--;
        } else {
            arguments_add(&options->operands, item.word);
            /* The options that follow a job's program are the job's own. */
            parser.past_options |= options->command == COMMAND_RUN;
        }
    }
    return true;
}

static bool check_combination(const struct options *options, struct parser parser,
                              struct dlt_error *error) {
    struct item first;
    if (options->command == COMMAND_DIAGNOSE && next_bare_operand(&parser, &first) &&
        strcmp(first.word, "rules") == 0) {
        return error_set(error, "usage: dltriage rules list|check [OPTIONS] [PATH...]");
    }
    const struct command_spec *command = &command_specs[options->command];
    if (options->operands.count < command->least_operands) {
        return error_set(error, "usage: dltriage %s [OPTIONS] %s", command->name,
                         command->operands);
    }
    if (options->job && options_ask_for_watch(options)) {
        return error_set(error, "--job cannot watch a job as it runs; give the path of its log");
    }
    if (options->retry_on && options->retry_status == 0) {
        return error_set(error, "--retry-on needs --retry-status");
    }
    return true;
}

static bool complete_lists(struct options *options, struct dlt_error *error) {
    if (!options->retry_on) {
        options->retry_on = DEFAULT_RETRY_ON;
    }
    return !options->fail_on_list ||
           fail_on_split(&options->fail_on, options->fail_on_list, &options->memory) ||
           error_out_of_memory(error);
}

/* Give every list room for all the words there are, and start `rules` with DLTRIAGE_RULES. */
static bool make_lists(struct options *options, size_t word_count) {
    const char *variable = getenv("DLTRIAGE_RULES");
    struct span paths = span_of(variable ? variable : "");
    struct arguments *lists[] = {&options->operands, &options->reports, &options->rules,
                                 &options->ignored,  &options->logs,    &options->excluded,
                                 &options->causes,   &options->hosts};
    for (size_t i = 0; i < ARRAY_COUNT(lists); i++) {
        lists[i]->items =
            arena_alloc(&options->memory, word_count + paths.length + 1, sizeof(char *));
    }
    char *rest = arena_copy(&options->memory, paths);
    if (options->memory.failed) {
        return false;
    }
    while (rest) {
        const char *path = strsep(&rest, system_path_separator);
        if (*path) {
            arguments_add(&options->rules, path);
        }
    }
    return true;
}

static bool resolve_paths(struct arguments *paths, struct arena *memory) {
    const char **resolved = system_resolve_paths(paths->items, memory);
    if (resolved) {
        *paths = (struct arguments){resolved, list_length(resolved)};
    }
    return resolved != NULL;
}

static bool resolve_all_paths(struct options *options, struct dlt_error *error) {
    bool takes_paths = command_specs[options->command].kind == VALUE_PATHS;
    return (resolve_paths(&options->rules, &options->memory) &&
            (!takes_paths || resolve_paths(&options->operands, &options->memory))) ||
           error_out_of_memory(error);
}

bool options_parse(struct options *options, char **arguments, struct dlt_error *error) {
    struct parser parser = {.words = *arguments ? arguments + 1 : arguments};
    size_t command_words = 0;
    *options = (struct options){
        .command = find_command(parser, &command_words),
        .format = "text",
        .grace = DEFAULT_WAIT_MILLISECONDS,
        .kill_after = DEFAULT_WAIT_MILLISECONDS,
        .shard_count = 1,
    };
    if (!make_lists(options, list_length((const char *const *)arguments))) {
        return error_out_of_memory(error);
    }
    if (!take_words(options, parser, command_words, error) || !resolve_all_paths(options, error)) {
        return false;
    }
    return options->help || options->version ||
           (check_combination(options, parser, error) && complete_lists(options, error));
}

void options_release(struct options *options) {
    arena_release(&options->memory);
    *options = (struct options){0};
}

bool options_ask_for_watch(const struct options *options) {
    return options->command == COMMAND_DIAGNOSE &&
           (options->tee || options->follow || options->fail_fast || options->stall > 0 ||
            options->stall_progress > 0);
}

const char *const *options_input_paths(const struct options *options) {
    static const char *const standard_input[] = {"-", NULL};
    return options->operands.count > 0 ? options->operands.items : standard_input;
}
