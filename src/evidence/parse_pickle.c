/** Python's pickle, as far as it spells out plain data. Nothing is imported, built or called. */
#include "base/array.h"
#include "evidence/document.h"

#include <stdlib.h>

/** As pickletools names them. */
enum opcode {
    MARK = '(',
    EMPTY_TUPLE = ')',
    STOP = '.',
    BINFLOAT = 'G',
    BININT = 'J',
    BININT1 = 'K',
    BININT2 = 'M',
    NONE = 'N',
    BINUNICODE = 'X',
    EMPTY_LIST = ']',
    APPEND = 'a',
    APPENDS = 'e',
    BINGET = 'h',
    LONG_BINGET = 'j',
    BINPUT = 'q',
    LONG_BINPUT = 'r',
    SETITEM = 's',
    TUPLE = 't',
    SETITEMS = 'u',
    EMPTY_DICT = '}',
    PROTO = 0x80,
    TUPLE1 = 0x85,
    TUPLE2 = 0x86,
    TUPLE3 = 0x87,
    NEWTRUE = 0x88,
    NEWFALSE = 0x89,
    LONG1 = 0x8a,
    SHORT_BINUNICODE = 0x8c,
    MEMOIZE = 0x94,
    FRAME = 0x95,
};

/** The bytes of each opcode's argument, or of its length. */
static const uint8_t argument_bytes[256] = {
    [PROTO] = 1,      [BININT1] = 1,     [BINGET] = 1,      [BINPUT] = 1,   [SHORT_BINUNICODE] = 1,
    [LONG1] = 1,      [BININT2] = 2,     [BININT] = 4,      [BINFLOAT] = 8, [FRAME] = 8,
    [BINUNICODE] = 4, [LONG_BINGET] = 4, [LONG_BINPUT] = 4,
};

struct machine {
    struct document *document;
    struct span rest;
    struct value *memo;
    size_t memo_count;
};

static bool take_bytes(struct machine *machine, uint64_t count, struct span *bytes) {
    if (count > machine->rest.length) {
        return document_fail(machine->document, FAULT_DAMAGED);
    }
    *bytes = span_head(machine->rest, count);
    machine->rest = span_skip(machine->rest, count);
    return true;
}

static uint64_t little_endian(struct span bytes) {
    uint64_t number = 0;
    for (size_t i = bytes.length; i-- > 0;) {
        number = number << 8U | (unsigned char)bytes.data[i];
    }
    return number;
}

static bool add_number(struct machine *machine, enum value_type kind, int64_t number) {
    return document_add(machine->document, (struct value){.kind = (uint8_t)kind, .number = number});
}

/** One that is negative or very long is of no use to any reader. */
static bool add_long(struct machine *machine, uint64_t length) {
    struct span bytes = span_of("");
    if (!take_bytes(machine, length, &bytes)) {
        return false;
    }
    bool fits = length == 0 || (length <= 8 && (unsigned char)bytes.data[length - 1] < 0x80);
    return add_number(machine, fits ? VALUE_NUMBER : VALUE_NOTHING, (int64_t)little_endian(bytes));
}

/** Any text may become a key, and shared ones mostly do, so what it means is looked up once. */
static bool add_text(struct machine *machine, uint64_t length) {
    struct span text = {0};
    return take_bytes(machine, length, &text) &&
           document_add_text(machine->document, key_of(machine->document->dossier, text), 0, text);
}

/** Remember the newest value at `index` of the memo. */
static bool memoize(struct machine *machine, uint64_t index) {
    struct document *document = machine->document;
    if (document->count == 0 || index > machine->memo_count) {
        return document_fail(document, FAULT_DAMAGED);
    }
    if (index == LIMIT_EVIDENCE_VALUES) {
        return document_fail(document, FAULT_TOO_LARGE);
    }
    if (index == machine->memo_count) {
        struct value *memo = array_grow(machine->memo, machine->memo_count, sizeof(*memo));
        if (!memo) {
            document->arena.failed = true;
            return false;
        }
        machine->memo = memo;
        machine->memo_count++;
    }
    machine->memo[index] = document->values[document->count - 1];
    return true;
}

/** Where the last `count` values start, or with 0 those since the mark. SIZE_MAX if none do. */
static size_t take_operands(struct document *document, size_t count) {
    if (count == 0) {
        return document->depth > 0 ? document->starts[--document->depth] : SIZE_MAX;
    }
    return count <= document->count ? document->count - count : SIZE_MAX;
}

static bool set_items(struct document *document, size_t start) {
    if (start > document->count || (document->count - start) % 2 != 0) {
        return document_fail(document, FAULT_DAMAGED);
    }
    struct value *values = document->values;
    size_t count = start;
    for (size_t i = start; i < document->count; i += 2) {
        uint8_t key = values[i].key;
        values[count] = values[i + 1];
        values[count].key = key;
        /* Half of an entry's fields mean nothing here. A list may be one of a map's groups. */
        count += key != KEY_NONE || values[count].kind == VALUE_LIST;
    }
    document->count = count;
    return document_fill(document, start);
}

static bool make_tuple(struct document *document, size_t start) {
    if (start > document->count) {
        return document_fail(document, FAULT_DAMAGED);
    }
    if (!document_add_list(document, KEY_NONE, 0)) {
        return false;
    }
    struct value *values = document->values;
    struct value tuple = values[document->count - 1];
    memmove(values + start + 1, values + start, (document->count - 1 - start) * sizeof(*values));
    values[start] = tuple;
    return document_fill(document, start + 1);
}

static bool execute(struct machine *machine, enum opcode opcode, uint64_t argument) {
    struct document *document = machine->document;
    switch (opcode) {
    case PROTO:
    case FRAME:
        return true;
    case MARK:
        return document_open(document);
    case NONE:
    case BINFLOAT:
        return add_number(machine, VALUE_NOTHING, 0);
    case NEWTRUE:
    case NEWFALSE:
        return add_number(machine, VALUE_TRUTH, opcode == NEWTRUE);
    case BININT:
    case BININT1:
    case BININT2:
        return add_number(machine, VALUE_NUMBER, (int32_t)argument);
    case LONG1:
        return add_long(machine, argument);
    case BINUNICODE:
    case SHORT_BINUNICODE:
        return add_text(machine, argument);
    case EMPTY_DICT:
    case EMPTY_LIST:
    case EMPTY_TUPLE:
        return document_add_list(document, KEY_NONE, 0);
    case APPEND:
    case APPENDS:
        return document_fill(document, take_operands(document, opcode == APPEND));
    case SETITEM:
    case SETITEMS:
        return set_items(document, take_operands(document, opcode == SETITEM ? 2 : 0));
    case TUPLE:
        return make_tuple(document, take_operands(document, 0));
    case TUPLE1:
    case TUPLE2:
    case TUPLE3:
        return make_tuple(document, take_operands(document, opcode - TUPLE1 + 1));
    case BINPUT:
    case LONG_BINPUT:
        return memoize(machine, argument);
    case MEMOIZE:
        return memoize(machine, machine->memo_count);
    case BINGET:
    case LONG_BINGET:
        return argument < machine->memo_count ? document_add(document, machine->memo[argument])
                                              : document_fail(document, FAULT_DAMAGED);
    default:
        return document_fail(document, FAULT_NOT_DATA);
    }
}

void parse_pickle(struct document *document) {
    struct machine machine = {.document = document, .rest = document->bytes};
    struct span byte = span_of("");
    struct span argument = {0};
    while (take_bytes(&machine, 1, &byte) && byte.data[0] != STOP) {
        unsigned char opcode = (unsigned char)byte.data[0];
        if (!take_bytes(&machine, argument_bytes[opcode], &argument) ||
            !execute(&machine, opcode, little_endian(argument))) {
            break;
        }
    }
    if (document->count != 1 || document->depth > 0) {
        document_fail(document, FAULT_DAMAGED);
    }
    free(machine.memo);
}
