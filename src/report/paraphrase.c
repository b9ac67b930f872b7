#include "report/paraphrase.h"

#include "rules/condition.h"

static void append_placeholder(struct buffer *out, struct span name) {
    struct span stem = fact_stem(name);
    buffer_putc(out, '<');
    for (size_t i = 0; i < stem.length; i++) {
        buffer_putc(out, (char)(stem.data[i] == '_' ? ' ' : stem.data[i]));
    }
    buffer_puts(out, stem.length < name.length ? " size>" : ">");
}

static void append_presence(struct buffer *out, const struct test *test) {
    bool present = test->relation == RELATION_KNOWN;
    if (span_equals(test->name, "silent_rank")) {
        buffer_puts(out, present ? "the first rank to die left no error"
                                 : "no rank is known to have died silently");
        return;
    }
    buffer_puts(out, present ? "the log shows " : "the log shows no ");
    append_placeholder(out, test->name);
}

static void append_test(struct buffer *out, const struct test *test) {
    static const char *const verbs[] = {
        [RELATION_EQUAL] = " is ",           [RELATION_UNEQUAL] = " is not ",
        [RELATION_AT_MOST] = " is at most ", [RELATION_AT_LEAST] = " is at least ",
        [RELATION_BELOW] = " is below ",     [RELATION_ABOVE] = " is above ",
    };
    if (test->operand == OPERAND_NONE) {
        append_presence(out, test);
        return;
    }
    append_placeholder(out, test->name);
    buffer_puts(out, verbs[test->relation]);
    if (test->operand == OPERAND_FACT) {
        append_placeholder(out, test->value);
    } else {
        buffer_append(out, test->value);
    }
}

static bool is_settled(const struct test *test, struct facts known) {
    return facts_find(known, test->name) &&
           (test->operand != OPERAND_FACT || facts_find(known, test->value));
}

static bool mentions(const struct phrase *phrase, struct span name) {
    struct span rest = span_of(phrase->text);
    for (struct piece piece; phrase_next_piece(&rest, &piece);) {
        if (piece.kind == PIECE_FACT && span_compare(piece.text, name) == 0) {
            return true;
        }
    }
    return false;
}

/** Beside other tests, "not x" only keeps two phrases apart; and "x" is implied by "{x}". */
static bool is_worth_saying(const struct test *test, const struct phrase *phrase, bool alone) {
    if (test->relation == RELATION_KNOWN) {
        return !mentions(phrase, test->name);
    }
    return alone || test->relation != RELATION_UNKNOWN;
}

/** Several tests that all start with "not" mark the usual case, among hints for special ones. */
static bool is_usual_case(const struct phrase *phrase) {
    struct span rest = span_of(phrase->when ? phrase->when : "");
    size_t count = 0;
    for (struct test test; rest.length > 0 && !condition_next_test(&rest, &test); count++) {
        if (test.relation != RELATION_UNKNOWN) {
            return false;
        }
    }
    return count > 1;
}

/** Returns false if a test is known to fail. */
static bool append_condition(struct buffer *out, const struct phrase *phrase, struct facts known) {
    size_t start = out->length;
    struct span rest = span_of(phrase->when);
    for (struct test test; rest.length > 0 && !condition_next_test(&rest, &test);) {
        bool alone = out->length == start && rest.length == 0 && !is_usual_case(phrase);
        if (is_settled(&test, known) && !test_holds(&test, known)) {
            buffer_truncate(out, start);
            return false;
        }
        if (!is_settled(&test, known) && is_worth_saying(&test, phrase, alone)) {
            buffer_puts(out, out->length == start ? "If " : " and ");
            append_test(out, &test);
        }
    }
    buffer_puts(out, out->length > start ? ": " : "");
    return true;
}

bool paraphrase(struct buffer *out, const struct phrase *phrase, struct facts known) {
    if (phrase->when && !append_condition(out, phrase, known)) {
        return false;
    }
    struct span rest = span_of(phrase->text);
    for (struct piece piece; phrase_next_piece(&rest, &piece);) {
        if (piece.kind != PIECE_FACT) {
            buffer_append(out, piece.text);
        } else if (facts_find(known, piece.text)) {
            fact_append_value(out, *facts_find(known, piece.text));
        } else {
            append_placeholder(out, piece.text);
        }
    }
    return true;
}

bool paraphrase_is_open(const struct phrase *phrase, struct facts known) {
    struct span rest = span_of(phrase->when ? phrase->when : "");
    for (struct test test; rest.length > 0 && !condition_next_test(&rest, &test);) {
        if (!is_settled(&test, known)) {
            return !is_usual_case(phrase);
        }
    }
    return false;
}

void paraphrase_title(struct buffer *out, const struct rule *rule, struct facts known) {
    size_t last = rule->title.count - 1;
    for (size_t i = 0; i < last; i++) {
        const struct phrase *title = &rule->title.items[i];
        if (!paraphrase_is_open(title, known) && phrase_render(title, known, out)) {
            return;
        }
    }
    paraphrase(out, &rule->title.items[last], known);
}

/** Whether it only reads a log's own figures back: it has placeholders, and compares nothing. */
static bool is_recital(const struct phrase *phrase, struct facts known) {
    struct span rest = span_of(phrase->when ? phrase->when : "");
    for (struct test test; rest.length > 0 && !condition_next_test(&rest, &test);) {
        if (test.operand != OPERAND_NONE) {
            return false;
        }
    }
    rest = span_of(phrase->text);
    for (struct piece piece; phrase_next_piece(&rest, &piece);) {
        if (piece.kind == PIECE_FACT && !facts_find(known, piece.text)) {
            return true;
        }
    }
    return false;
}

void paraphrase_explanation(struct buffer *out, const struct rule *rule, struct facts known) {
    size_t start = out->length;
    bool after_condition = false;
    for (size_t i = 0; i < rule->explanation.count; i++) {
        const struct phrase *phrase = &rule->explanation.items[i];
        size_t end = out->length;
        if (end > start) {
            buffer_putc(out, phrase->when || after_condition ? '\n' : ' ');
        }
        if ((end > start && is_recital(phrase, known)) || !paraphrase(out, phrase, known)) {
            buffer_truncate(out, end);
        } else {
            after_condition = phrase->when != NULL;
        }
    }
}
