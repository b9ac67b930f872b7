#include "slurm/log_paths.h"

#include "base/buffer.h"
#include "base/limits.h"
#include "base/lines.h"

#include <ctype.h>
#include <fcntl.h>
#include <unistd.h>

/** What Slurm writes for `%a` in a job that is no array. */
#define NO_ARRAY_INDEX "4294967294"

enum {
    /** Slurm pads a number no further. */
    WIDEST_NUMBER = 10
};

/** Take a word off `rest`, without the quotes round it or round an option's value. */
static struct span take_word(struct arena *arena, struct span *rest) {
    struct buffer word = {0};
    char quote = '\0';
    for (*rest = span_trim(*rest); rest->length > 0; *rest = span_skip(*rest, 1)) {
        char byte = rest->data[0];
        if (!quote && isspace((unsigned char)byte)) {
            *rest = span_skip(*rest, 1);
            break;
        }
        if (quote ? byte == quote : byte == '"' || byte == '\'') {
            quote = (char)(quote ? '\0' : byte);
        } else {
            buffer_putc(&word, byte);
        }
    }
    const char *kept = arena_take(arena, &word);
    return span_of(kept ? kept : "");
}

/** If `word` is "-o", "-oFILE", "--output" or "--output=FILE", take that option's value. */
static void take_option(struct arena *arena, struct span word, struct span *rest,
                        const char *const names[2], struct span *value) {
    size_t length = strlen(names[1]);
    if (span_equals(word, names[0]) || span_equals(word, names[1])) {
        *value = take_word(arena, rest);
    } else if (span_starts_with(word, names[0])) {
        *value = span_skip(word, strlen(names[0]));
    } else if (span_starts_with(word, names[1]) && word.data[length] == '=') {
        *value = span_skip(word, length + 1);
    }
}

static void append_path(struct buffer *out, struct span folder, struct span path) {
    if (!span_starts_with(path, "/")) {
        buffer_append(out, folder);
        buffer_putc(out, '/');
    }
    buffer_append(out, path);
}

/** The start of the file that a word of the command line names, if that is a script. */
static struct span read_script(struct arena *arena, struct span folder, struct span word) {
    struct buffer path = {0};
    append_path(&path, folder, word);
    int descriptor = open(buffer_span(&path).data, O_RDONLY | O_CLOEXEC | O_NOCTTY | O_NONBLOCK);
    char *bytes = descriptor >= 0 ? arena_alloc(arena, LIMIT_LOOKBACK_BYTES, 1) : NULL;
    ssize_t length = bytes ? pread(descriptor, bytes, LIMIT_LOOKBACK_BYTES, 0) : 0;
    if (descriptor >= 0) {
        close(descriptor);
    }
    arena->failed |= path.failed;
    buffer_release(&path);
    struct span text = length > 0 ? (struct span){bytes, (size_t)length} : span_of("");
    return span_starts_with(text, "#!") ? text : span_of("");
}

/** Take sbatch's options. With `script`, they end at the script, whose own may be alike. */
static void take_options(struct arena *arena, struct slurm_task *task, struct span words,
                         struct span *script) {
    static const char *const output[] = {"-o", "--output"};
    static const char *const errors[] = {"-e", "--error"};
    while (words.length > 0 && !(script && script->length > 0)) {
        struct span word = take_word(arena, &words);
        /* A recorded command line has lost its quotes, so the wrapped command has no end. */
        if (span_starts_with(word, "#") || span_starts_with(word, "--wrap")) {
            return;
        }
        take_option(arena, word, &words, output, &task->output);
        take_option(arena, word, &words, errors, &task->errors);
        if (script && !span_starts_with(word, "-")) {
            *script = read_script(arena, task->folder, word);
        }
    }
}

/** sbatch reads directives up to the first command. */
static void take_directives(struct arena *arena, struct slurm_task *task, struct span script) {
    static const char directive[] = "#SBATCH";
    for (struct span line; lines_next(&script, &line);) {
        if (span_starts_with(line, directive)) {
            take_options(arena, task, span_skip(line, strlen(directive)), NULL);
        } else if (span_trim(line).length > 0 && span_trim(line).data[0] != '#') {
            return;
        }
    }
}

void slurm_recover_patterns(struct slurm_job *job, struct slurm_task *task) {
    if (task->output.length > 0) {
        return;
    }
    struct span script = span_of("");
    struct span options = task->submit_line;
    struct slurm_task directed = *task;
    (void)take_word(&job->arena, &options);
    take_options(&job->arena, task, options, &script);
    /* The file may have been changed since. */
    struct span stored = job->accounting_trouble ? span_of("") : slurm_stored_script(job, task);
    take_directives(&job->arena, &directed, stored.length > 0 ? stored : script);
    task->output = task->output.length > 0 ? task->output : directed.output;
    task->errors = task->errors.length > 0 ? task->errors : directed.errors;
    if (task->output.length == 0) {
        task->output = span_of(span_find(task->id, "_") ? "slurm-%A_%a.out" : "slurm-%j.out");
    }
}

static void append_literal(struct buffer *out, struct span text) {
    for (size_t i = 0; i < text.length; i++) {
        buffer_puts(out, strchr("*?[\\", text.data[i]) ? "\\" : "");
        buffer_putc(out, text.data[i]);
    }
}

/** What a letter stands for: empty if that is unknown, with no data if it is none of Slurm's. */
static struct span value_of(const struct slurm_task *task, char letter) {
    const char *mark = span_find(task->id, "_");
    struct span index = mark ? span_between(mark + 1, span_end(task->id)) : span_of(NO_ARRAY_INDEX);
    switch (letter) {
    case '%':
        return span_of("%");
    case 'A':
        return mark ? span_between(task->id.data, mark) : task->number;
    case 'a':
        return index;
    case 'b':
        return span_tail(index, 1);
    case 'j':
    case 'J':
        return task->number;
    case 'N':
        return task->node;
    case 'u':
        return task->user;
    case 'x':
        return task->name;
    default:
        return strchr("nstrS", letter) ? span_of("") : (struct span){0};
    }
}

/** Take "%8j" or the like off `pattern`, and append what it stands for. */
static void append_field(struct buffer *out, const struct slurm_task *task, struct span *pattern) {
    size_t length = 1;
    while (length < pattern->length && isdigit((unsigned char)pattern->data[length])) {
        length++;
    }
    int64_t width = 0;
    (void)span_to_number((struct span){pattern->data + 1, length - 1}, &width);
    struct span field = span_head(*pattern, length + 1);
    struct span value =
        field.length > length ? value_of(task, field.data[length]) : (struct span){0};
    bool is_number = value.data && strchr("AajJ", field.data[length]);
    for (int64_t i = (int64_t)value.length; is_number && i < width && i < WIDEST_NUMBER; i++) {
        buffer_putc(out, '0');
    }
    append_literal(out, value.data ? value : field);
    buffer_puts(out, value.data && value.length == 0 ? "*" : "");
    *pattern = span_skip(*pattern, field.length);
}

void slurm_append_glob(struct buffer *out, const struct slurm_task *task, struct span pattern) {
    if (!span_starts_with(pattern, "/")) {
        append_literal(out, task->folder);
        buffer_putc(out, '/');
    }
    /* A backslash anywhere switches the fields off, and is dropped. */
    bool has_fields = !span_find(pattern, "\\");
    while (pattern.length > 0) {
        if (has_fields && pattern.data[0] == '%') {
            append_field(out, task, &pattern);
        } else {
            append_literal(out, span_head(pattern, pattern.data[0] != '\\'));
            pattern = span_skip(pattern, 1);
        }
    }
}
