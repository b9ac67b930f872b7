#include "evidence/evidence.h"

#include "base/bytes.h"
#include "base/error.h"
#include "base/lines.h"
#include "evidence/readers.h"
#include "input/input.h"

#include <errno.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    READ_BYTES = 65536,
    NAME_BYTES = 255,
    /** Python's PROTO opcode. */
    PICKLE_START = 0x80,
};

const struct evidence_format evidence_formats[] = {
    {"dump_pickle", parse_pickle, read_dump, false},
    {"dump_json", parse_json, read_dump, false},
    {"stack_json", parse_json, read_stack_tree, false},
    {"stack_text", NULL, read_stack_text, true},
    {"stack_proc", NULL, read_stack_text, true},
    {"slurm_json", parse_json, read_slurm_records, false},
    {"slurm_table", parse_table, read_slurm_records, true},
    {"slurm_pairs", parse_pairs, read_slurm_records, true},
    {"slurm_outline", parse_outline, read_slurm_records, true},
    {"pod_json", parse_json, read_pods, false},
    {"pod_yaml", parse_yaml, read_pods, true},
    {"pod_outline", parse_outline, read_pods, true},
    {"kernel_text", NULL, read_kernel_log, true},
    {"kernel_syslog", NULL, read_kernel_log, true},
    {"ras_json", parse_json, read_ras_tree, false},
    {"ras_text", NULL, read_ras_text, true},
    {0},
};

static const char *const faults[] = {
    [FAULT_DAMAGED] = "it is damaged or cut short",
    [FAULT_NOT_DATA] = "it is a pickle of more than plain data",
    [FAULT_TOO_DEEP] = "it is nested more deeply than the limit",
    [FAULT_TOO_LARGE] = "it is larger than the limit",
};

bool evidence_stands_alone(const struct evidence_format *format) {
    return format->read == read_kernel_log;
}

/** The end of an input's chain, which stops the input once it has more than its limit. */
struct sink {
    struct buffer *out;
    size_t limit;
};

static bool keep_block(void *context, struct span block, struct input_place place) {
    const struct sink *sink = context;
    (void)place;
    buffer_append(sink->out, span_head(block, sink->limit + 1 - sink->out->length));
    return !sink->out->failed && sink->out->length <= sink->limit;
}

/** For an input that is NULL, or that has failed. */
static bool lacked_memory(const struct input *input, const struct sink *sink) {
    return !input ||
           (input_refusal(input) == INPUT_NOT_REFUSED && sink->out->length <= sink->limit);
}

/** Take off what a terminal or Windows added, as from any log. */
static void make_plain(struct buffer *out, struct span bytes) {
    struct sink sink = {out, LIMIT_EVIDENCE_BYTES};
    struct input *input = input_new(NULL, keep_block, &sink);
    bool is_whole = input && input_feed(input, bytes, NULL) && input_finish(input, NULL);
    out->failed |= !is_whole && lacked_memory(input, &sink);
    input_free(input);
    size_t kept = 0;
    for (size_t i = 0; i < out->length; i++) {
        out->data[kept] = out->data[i];
        kept += out->data[i] != '\r' || out->data[i + 1] != '\n';
    }
    buffer_truncate(out, kept);
}

/** The marker sees "NAME/OPENING", where "PICKLE" stands for a pickle's first two bytes. */
static const struct evidence_format *match_opening(const struct rulebook *book, struct regex *regex,
                                                   const char *path, struct span bytes) {
    bool is_pickle = bytes.length >= 2 && (unsigned char)bytes.data[0] == PICKLE_START;
    char subject[NAME_BYTES + sizeof("/PICKLE") + LIMIT_SNIFF_BYTES];
    (void)snprintf(subject, sizeof(subject), "%.*s/%s", NAME_BYTES, basename(path),
                   is_pickle ? "PICKLE" : "");
    bytes = span_head(span_skip(bytes, is_pickle ? 2 : 0), LIMIT_SNIFF_BYTES);
    const char *end = mempcpy(subject + strlen(subject), bytes.data, bytes.length);
    const struct evidence_format *format = NULL;
    if (rulebook_search_marker(book, regex, MARKER_EVIDENCE_FILE, span_between(subject, end))) {
        for (const struct evidence_format *at = evidence_formats; at->name; at++) {
            format = regex_capture(regex, at->name).data ? at : format;
        }
    }
    return format;
}

/** Whether a line has one of that format's shapes. A blank one fits, as does any if it has none. */
static bool line_fits(struct patterns shapes, struct regex *regex, const char *format,
                      struct span line) {
    line.length -= line.length > 0 && span_end(line)[-1] == '\r';
    bool has_shape = false;
    for (size_t i = 0; span_trim(line).length > 0 && i < shapes.count; i++) {
        const struct pattern *shape = shapes.items[i];
        const char *name = pattern_check(shape, NULL) ? pattern_capture_name(shape, 0) : NULL;
        if (name && strcmp(name, format) == 0) {
            has_shape = true;
            if (regex_search(regex, shape, line)) {
                return true;
            }
        }
    }
    return !has_shape;
}

static void blank_prompt(struct buffer *bytes, const struct rulebook *book, struct regex *regex,
                         struct span line) {
    if (line.length < LIMIT_SNIFF_BYTES && span_trim(line).length > 0 &&
        line_fits(rulebook_markers(book, MARKER_EVIDENCE_LINE), regex, "prompt", line)) {
        memset(bytes->data + (line.data - bytes->data), ' ', line.length);
    }
}

/** What is copied from a terminal starts with the command, and ends with the next prompt. */
static void blank_prompts(struct buffer *bytes, const struct rulebook *book, struct regex *regex) {
    struct span text = buffer_span(bytes);
    struct span rest = text;
    struct span first;
    if (!lines_next(&rest, &first)) {
        return;
    }
    blank_prompt(bytes, book, regex, first);
    text.length -= span_end(text)[-1] == '\n';
    const char *newline = memrchr(text.data, '\n', text.length);
    if (newline) {
        blank_prompt(bytes, book, regex, span_between(newline + 1, span_end(text)));
    }
}

/* Many job scripts start with `scontrol show job`, so every line must fit. The last may be cut. */
static const struct evidence_format *recognise(const struct rulebook *book, struct regex *regex,
                                               const char *path, struct span bytes) {
    const struct evidence_format *format = match_opening(book, regex, path, bytes);
    struct patterns shapes = rulebook_markers(book, MARKER_EVIDENCE_LINE);
    for (struct span line; format && format->is_text && lines_next(&bytes, &line);) {
        bool is_cut = span_end(line) == bytes.data;
        format = is_cut || line_fits(shapes, regex, format->name, line) ? format : NULL;
    }
    return format;
}

/** Where a file's bytes come from. */
struct source {
    int descriptor;
    bool keeps_offset;
};

static ssize_t read_more(struct buffer *raw, struct source source, size_t size) {
    char bytes[READ_BYTES];
    size = size < READ_BYTES ? size : READ_BYTES;
    ssize_t length = 0;
    do {
        length = source.keeps_offset ? pread(source.descriptor, bytes, size, (off_t)raw->length)
                                     : read(source.descriptor, bytes, size);
    } while (length < 0 && errno == EINTR);
    buffer_append(raw, (struct span){bytes, length > 0 ? (size_t)length : 0});
    return length;
}

/** Unpack from the start to just past `limit`. What cannot be unpacked ends there, as if cut. */
static int load(struct evidence_file *file, struct source source, size_t limit) {
    struct sink sink = {&file->bytes, limit};
    struct input *input = input_new_unpacker(keep_block, &sink);
    buffer_truncate(&file->bytes, 0);
    ssize_t length = 1;
    bool is_open = input != NULL;
    for (size_t fed = 0; is_open && length > 0 && fed <= LIMIT_EVIDENCE_BYTES;) {
        length = fed < file->raw.length ? 1 : read_more(&file->raw, source, limit + 1);
        is_open =
            !file->raw.failed && input_feed(input, span_skip(buffer_span(&file->raw), fed), NULL);
        fed = file->raw.length;
    }
    int failure = length < 0 ? errno : 0;
    is_open = is_open && (length != 0 || input_finish(input, NULL));
    failure = !is_open && lacked_memory(input, &sink) ? ENOMEM : failure;
    input_free(input);
    return failure;
}

static int load_and_recognise(struct evidence_file *file, const struct rulebook *book,
                              struct regex *regex, const char *path, struct source source,
                              size_t limit) {
    int failure = load(file, source, limit);
    blank_prompts(&file->bytes, book, regex);
    struct span bytes = buffer_span(&file->bytes);
    struct buffer plain = {0};
    /* Colours would hide the shape of a line. */
    if (memchr(bytes.data, '\x1B', span_head(bytes, LIMIT_SNIFF_BYTES).length) &&
        (unsigned char)bytes.data[0] != PICKLE_START) {
        make_plain(&plain, bytes);
        /* It has ended the last line, which may be cut. */
        bytes = span_head(buffer_span(&plain), plain.length - (plain.length > 0));
    }
    file->format = failure == 0 ? recognise(book, regex, path, bytes) : NULL;
    failure = plain.failed ? ENOMEM : failure;
    buffer_release(&plain);
    return failure;
}

int evidence_load(struct evidence_file *file, const struct rulebook *book, struct regex *regex,
                  const char *path, int descriptor) {
    struct source source = {descriptor, false};
    int failure = load_and_recognise(file, book, regex, path, source, LIMIT_SNIFF_BYTES);
    if (file->format && file->bytes.length > LIMIT_SNIFF_BYTES) {
        failure = load_and_recognise(file, book, regex, path, source, LIMIT_EVIDENCE_BYTES);
    }
    struct stat status;
    if (file->format && fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode)) {
        file->saved = status.st_mtime;
    }
    return failure;
}

void evidence_file_release(struct evidence_file *file) {
    buffer_release(&file->raw);
    buffer_release(&file->bytes);
}

bool evidence_sniff(const struct rulebook *book, struct regex *regex, const char *path,
                    int descriptor) {
    struct evidence_file file = {0};
    int failure = load_and_recognise(&file, book, regex, path, (struct source){descriptor, true},
                                     LIMIT_SNIFF_BYTES);
    evidence_file_release(&file);
    return file.format != NULL || failure == ENOMEM;
}

int64_t evidence_line_count(const struct evidence_file *file) {
    struct span text = buffer_span(&file->bytes);
    if (file->format->parse == parse_pickle || text.length == 0) {
        return 0;
    }
    return (int64_t)bytes_count(text, '\n').all + (span_end(text)[-1] != '\n');
}

static void read_document(struct document *document, const struct evidence_format *format) {
    struct buffer plain = {0};
    if (document->bytes.length > LIMIT_EVIDENCE_BYTES) {
        document_fail(document, FAULT_TOO_LARGE);
    } else if (format->is_text) {
        make_plain(&plain, document->bytes);
        document->bytes = buffer_span(&plain);
    }
    if (format->parse && !document->fault) {
        format->parse(document);
    }
    if (!document->arena.failed && (!document->fault || format->read == read_dump)) {
        format->read(document);
    }
    document->arena.failed |= plain.failed;
    buffer_release(&plain);
}

bool evidence_read(struct dossier *dossier, const struct evidence_file *file, const char *path,
                   struct dlt_error *error) {
    const char *name = arena_copy(&dossier->arena, span_of(path));
    struct document document = {
        .dossier = dossier,
        .source = {.file = name ? name : "", .line = UNKNOWN_NUMBER, .saved = file->saved},
        .bytes = buffer_span(&file->bytes),
    };
    dossier->is_full = false;
    read_document(&document, file->format);
    document_release(&document);
    if (document.fault) {
        return error_set(error, "%s: %s, and so proves nothing", path, faults[document.fault]);
    }
    return !dossier->is_full ||
           error_set(error, "%s: the job has more evidence than the limit, so not all was read",
                     path);
}
