#include "input/input.h"

#include "base/array.h"
#include "base/error.h"
#include "input/stage.h"

#include <stdlib.h>

/* A stage that joins records may make a line too long, so another lines_stage follows it. */
static const struct stage_type *const chain[] = {
    &unpack_stage, &signature_stage,  &encoding_stage, &binary_stage,
    &table_stage,  &document_stage,   &lines_stage,    &cri_stage,
    &lines_stage,  &json_lines_stage, &lines_stage,    &inner_json_lines_stage,
    &lines_stage,  &controls_stage,   &spaces_stage,   &powershell_stage,
};

static const struct input_note notes[TROUBLE_COUNT] = {
    [TROUBLE_TRUNCATED] = {"truncated-archive",
                           "the archive is truncated: its end, where a crash would be, is missing",
                           INPUT_PARTLY_READ},
    [TROUBLE_DAMAGED] = {"damaged-archive",
                         "the archive is damaged: its end, where a crash would be, may be missing",
                         INPUT_PARTLY_READ},
    [TROUBLE_WINDOW] = {"window-limit",
                        "the zstd window is over the limit, so the rest was not read",
                        INPUT_PARTLY_READ},
    [TROUBLE_LONG_LINE] = {"long-line", "a very long line was read in overlapping pieces",
                           INPUT_WHOLLY_READ},
    [TROUBLE_LONG_RECORD] = {"long-record", "of a very long record, only the end was read",
                             INPUT_PARTLY_READ},
    [TROUBLE_BROKEN_DOCUMENT] = {"damaged-json",
                                 "its JSON is damaged or cut short, so a crash may be missing",
                                 INPUT_PARTLY_READ},
    [TROUBLE_NO_OUTPUT] = {"not-a-log", "the notebook was saved with no printed output or error",
                           INPUT_NO_LOG},
    [TROUBLE_ALL_DATA] = {"not-a-log",
                          "this is JSON or a table with no field that is known to hold a log's "
                          "text; if one does, name it in a `field` marker",
                          INPUT_NO_LOG},
    [TROUBLE_MARKUP] = {"not-a-log",
                        "this is HTML or XML; save the log as text, or the notebook as .ipynb",
                        INPUT_NO_LOG},
};

struct input {
    /** The last stage, which hands blocks to the sink. */
    struct stage outlet;
    input_sink *sink;
    void *context;
    struct stage *first;
    struct input_traits traits;
    bool failed;
    /** The other stages, each of its own size. */
    max_align_t stages[];
};

static bool push_to_sink(struct stage *stage, struct span block) {
    struct input *input = (struct input *)stage;
    struct input_place place = input->traits.place;
    input->traits.place.line = 0;
    return input->sink(input->context, block, place);
}

static size_t room_for(const struct stage_type *type) {
    return (type->size + sizeof(max_align_t) - 1) / sizeof(max_align_t);
}

static struct input *new_chain(const struct stage_type *const *types, size_t count,
                               const struct rulebook *book, input_sink *sink, void *context) {
    static const struct stage_type outlet_stage = {.push = push_to_sink};
    size_t room = 0;
    for (size_t i = 0; i < count; i++) {
        room += room_for(types[i]);
    }
    struct input *input = calloc(1, sizeof(*input) + room * sizeof(max_align_t));
    if (!input) {
        return NULL;
    }
    input->outlet.type = &outlet_stage;
    input->sink = sink;
    input->context = context;
    input->first = &input->outlet;
    input->traits.fields.book = book;
    for (size_t i = count; i-- > 0;) {
        room -= room_for(types[i]);
        struct stage *stage = (struct stage *)&input->stages[room];
        *stage = (struct stage){types[i], input->first, &input->traits};
        input->first = stage;
        if (stage->type->start) {
            stage->type->start(stage);
        }
    }
    return input;
}

struct input *input_new(const struct rulebook *book, input_sink *sink, void *context) {
    return new_chain(chain, ARRAY_COUNT(chain), book, sink, context);
}

struct input *input_new_unpacker(input_sink *sink, void *context) {
    static const struct stage_type *const types[] = {&unpack_stage, &encoding_stage};
    return new_chain(types, ARRAY_COUNT(types), NULL, sink, context);
}

void input_free(struct input *input) {
    if (!input) {
        return;
    }
    for (struct stage *stage = input->first; stage; stage = stage->next) {
        if (stage->type->release) {
            stage->type->release(stage);
        }
    }
    fields_release(&input->traits.fields);
    free(input);
}

void input_allow_waiting(struct input *input) {
    input->traits.can_wait = true;
}

static bool outcome(const struct input *input, struct dlt_error *error) {
    if (input->traits.refusal != INPUT_NOT_REFUSED) {
        return error_set(error, "%s", input->traits.reason);
    }
    return (!input->failed && !input->traits.fields.failed) || error_out_of_memory(error);
}

bool input_feed(struct input *input, struct span bytes, struct dlt_error *error) {
    if (!input->failed && bytes.length > 0) {
        input->failed = !input->first->type->push(input->first, bytes);
    }
    return outcome(input, error);
}

bool input_finish(struct input *input, struct dlt_error *error) {
    for (struct stage *stage = input->first; stage && !input->failed; stage = stage->next) {
        input->failed = stage->type->finish && !stage->type->finish(stage);
    }
    struct input_traits *traits = &input->traits;
    traits->troubles[TROUBLE_ALL_DATA] =
        traits->is_all_data && !traits->has_records && !traits->is_document;
    return outcome(input, error);
}

enum input_refusal input_refusal(const struct input *input) {
    return input->traits.refusal;
}

const struct input_note *input_note(const struct input *input, size_t index) {
    for (size_t trouble = 0; trouble < TROUBLE_COUNT; trouble++) {
        if (input->traits.troubles[trouble] && index-- == 0) {
            return &notes[trouble];
        }
    }
    return NULL;
}
