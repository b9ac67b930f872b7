/* The three shells' completions. Each picks the command from the words typed, then its options. */
#include "cli/option_value.h"
#include "package/documents.h"

static void append_rule_ids(struct buffer *out, const struct rulebook *book) {
    for (size_t i = 0; i < rulebook_rule_count(book); i++) {
        buffer_printf(out, "%s ", rulebook_rule(book, i)->id);
    }
}

static void append_cause_ids(struct buffer *out, const struct rulebook *book) {
    for (size_t i = 0; i < rulebook_cause_count(book); i++) {
        buffer_printf(out, "%s ", rulebook_cause(book, i)->id);
    }
}

/* The words that a value of this kind may be, each followed by a space. Perhaps none. */
static void append_words(struct buffer *out, enum value_kind kind, enum command command,
                         const struct rulebook *book) {
    const char *const *choices = value_choices(kind, command);
    for (size_t i = 0; choices && choices[i]; i++) {
        buffer_printf(out, "%s ", choices[i]);
    }
    for (enum retry retry = 0; kind == VALUE_RETRY_LIST && retry <= RETRY_ELSEWHERE; retry++) {
        buffer_printf(out, "%s ", retry_name(retry));
    }
    for (size_t i = 0; kind == VALUE_WARNING_LIST && i < rulebook_rule_count(book); i++) {
        const struct rule *rule = rulebook_rule(book, i);
        if (rule->role == ROLE_WARNING) {
            buffer_printf(out, "%s %s ", rule->cause->id, rule->id);
        }
    }
    if (kind == VALUE_RULE_IDS || kind == VALUE_TOPIC) {
        append_rule_ids(out, book);
    }
    if (kind == VALUE_RETRY_LIST || kind == VALUE_CAUSES || kind == VALUE_TOPIC) {
        append_cause_ids(out, book);
    }
}

/* The word that follows `before` in each command's name, followed by a space. */
static void append_command_words(struct buffer *out, const char *before) {
    struct span last = span_of("");
    for (const struct command_spec *spec = command_specs + 1; spec->name; spec++) {
        if (span_starts_with(span_of(spec->name), before)) {
            const char *start = spec->name + strlen(before);
            struct span word = {start, strcspn(start, " ")};
            if (span_compare(word, last) != 0) {
                buffer_printf(out, "%.*s ", (int)word.length, word.data);
            }
            last = word;
        }
    }
}

/* An option's help up to its first aside, without what a shell would take for syntax. */
static void append_summary(struct buffer *out, const char *help) {
    for (const char *at = help; *at && *at != ';'; at++) {
        if (!strchr("'[]:\\", *at)) {
            buffer_putc(out, *at);
        }
    }
}

static void write_bash_value(struct buffer *out, enum value_kind kind, enum command command,
                             const struct rulebook *book) {
    if (kind == VALUE_PATHS || kind == VALUE_COMMAND) {
        buffer_puts(out, "compopt -o default -o bashdefault 2>/dev/null");
        return;
    }
    buffer_puts(out, "words='");
    append_words(out, kind, command, book);
    buffer_putc(out, '\'');
}

static void write_bash_command(struct buffer *out, enum command command,
                               const struct rulebook *book) {
    const struct command_spec *spec = &command_specs[command];
    buffer_printf(out, "    '%s%s'*)\n        case $previous:$current in\n", spec->name,
                  *spec->name ? " " : "");
    for (const struct option_spec *option = option_specs; option->name; option++) {
        if (option_suits(option, command) && option->value_name) {
            buffer_printf(out, "        %s:*) ", option->name);
            write_bash_value(out, option->kind, command, book);
            buffer_puts(out, " ;;\n");
        }
    }
    buffer_puts(out, "        *:-*) words='");
    for (const struct option_spec *option = option_specs; option->name; option++) {
        if (option_suits(option, command)) {
            buffer_printf(out, "%s ", option->name);
        }
    }
    buffer_puts(out, "' ;;\n        *) ");
    write_bash_value(out, spec->kind, command, book);
    buffer_puts(out, " ;;\n        esac\n        ;;\n");
}

void write_bash_completion(struct buffer *out, const struct rulebook *book) {
    buffer_puts(out, "# shellcheck shell=bash\n"
                     "_dltriage() {\n"
                     "    local current=$2 previous=$3 words='' typed\n"
                     "    printf -v typed '%s ' \"${COMP_WORDS[@]:1:COMP_CWORD-1}\"\n"
                     "    [[ $previous == = ]] && previous=${COMP_WORDS[COMP_CWORD - 2]}\n"
                     "    case $typed in\n"
                     "    *'-- '*) compopt -o default -o bashdefault 2>/dev/null ;;\n"
                     "    'rules ') words='");
    append_command_words(out, "rules ");
    buffer_puts(out, "' ;;\n");
    /* Backwards, since the default command's pattern matches anything. */
    for (int command = COMMAND_COUNT - 1; command >= 0; command--) {
        write_bash_command(out, (enum command)command, book);
    }
    buffer_puts(out, "    esac\n    ((COMP_CWORD == 1)) && words+='");
    append_command_words(out, "");
    buffer_puts(out, "'\n"
                     "    mapfile -t COMPREPLY < <(compgen -W \"$words\" -- \"$current\")\n"
                     "    if ((COMP_CWORD == 1 && ${#COMPREPLY[@]} > 0)); then\n"
                     "        compopt -o filenames 2>/dev/null\n"
                     "        mapfile -t -O ${#COMPREPLY[@]} COMPREPLY < <(compgen -f -- \"$2\")\n"
                     "    fi\n"
                     "}\n"
                     "complete -F _dltriage dltriage\n");
}

static void write_zsh_value(struct buffer *out, enum value_kind kind, enum command command,
                            const struct rulebook *book) {
    if (kind == VALUE_PATHS || kind == VALUE_COMMAND) {
        buffer_puts(out, kind == VALUE_PATHS ? ":path:_files'" : "::command:_normal'");
        return;
    }
    buffer_puts(out, ":value:(");
    append_words(out, kind, command, book);
    buffer_puts(out, ")'");
}

static void write_zsh_command(struct buffer *out, enum command command,
                              const struct rulebook *book) {
    const struct command_spec *spec = &command_specs[command];
    buffer_printf(out, "'%s%s'*)\n", spec->name, *spec->name ? " " : "");
    if (*spec->name) {
        int skipped = strchr(spec->name, ' ') ? 2 : 1;
        buffer_printf(out, "    shift %d words\n    ((CURRENT -= %d))\n", skipped, skipped);
    }
    buffer_puts(out, "    _arguments -S \\\n");
    for (const struct option_spec *option = option_specs; option->name; option++) {
        if (option_suits(option, command)) {
            buffer_printf(out, "        '%s%s%s[", option_repeats(option) ? "*" : "", option->name,
                          option->value_name ? "=" : "");
            append_summary(out, option->help);
            buffer_puts(out, option->value_name ? "]" : "]'");
            if (option->value_name) {
                write_zsh_value(out, option->kind, command, book);
            }
            buffer_puts(out, " \\\n");
        }
    }
    buffer_puts(out, "        '*");
    write_zsh_value(out, spec->kind, command, book);
    buffer_puts(out, "\n    ;;\n");
}

void write_zsh_completion(struct buffer *out, const struct rulebook *book) {
    buffer_puts(out, "#compdef dltriage\n((CURRENT == 2)) && compadd ");
    append_command_words(out, "");
    buffer_puts(out, "\ncase \"${words[2,CURRENT-1]} \" in\n'rules ') compadd ");
    append_command_words(out, "rules ");
    buffer_puts(out, ";;\n");
    for (int command = COMMAND_COUNT - 1; command >= 0; command--) {
        write_zsh_command(out, (enum command)command, book);
    }
    buffer_puts(out, "esac\n");
}

static void write_fish_value(struct buffer *out, enum value_kind kind, enum command command,
                             const struct rulebook *book) {
    if (kind == VALUE_PATHS || kind == VALUE_COMMAND) {
        buffer_puts(out, " -F");
        return;
    }
    buffer_puts(out, " -f -a '");
    append_words(out, kind, command, book);
    buffer_putc(out, '\'');
}

static void write_fish_command(struct buffer *out, enum command command,
                               const struct rulebook *book) {
    const struct command_spec *spec = &command_specs[command];
    buffer_printf(out, "complete -c dltriage -n '__dltriage_is \"%s\"'", spec->name);
    write_fish_value(out, spec->kind, command, book);
    buffer_putc(out, '\n');
    for (const struct option_spec *option = option_specs; option->name; option++) {
        if (option_suits(option, command)) {
            buffer_printf(out, "complete -c dltriage -n '__dltriage_is \"%s\"' -l %s -d '",
                          spec->name, option->name + 2);
            append_summary(out, option->help);
            buffer_puts(out, option->value_name ? "' -r" : "'");
            if (option->value_name) {
                write_fish_value(out, option->kind, command, book);
            }
            buffer_putc(out, '\n');
        }
    }
}

void write_fish_completion(struct buffer *out, const struct rulebook *book) {
    buffer_puts(out, "function __dltriage_is\n"
                     "    set -l words (commandline -opc)\n"
                     "    set -l found ''\n"
                     "    contains -- \"$words[2]\" ");
    append_command_words(out, "");
    buffer_puts(out, "; and set found $words[2]\n"
                     "    test \"$found\" = rules; and set found \"$words[2..3]\"\n"
                     "    test \"$found\" = \"$argv\"\n"
                     "end\n"
                     "complete -c dltriage -n 'test (count (commandline -opc)) = 1' -a '");
    append_command_words(out, "");
    buffer_puts(out, "'\ncomplete -c dltriage -n '__dltriage_is rules' -f -a '");
    append_command_words(out, "rules ");
    buffer_puts(out, "'\n");
    for (enum command command = 0; command < COMMAND_COUNT; command++) {
        write_fish_command(out, command, book);
    }
}
