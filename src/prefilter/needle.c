#include "prefilter/needle.h"

enum {
    TELLING_LETTERS = 2
};

/* Bits of surprise in each ASCII byte of a training log, from ' ' to DEL. Case is ignored. */
static const char surprises[] = "2999979888987555" /*  !"#$%&'()*+,-./ */
                                "4455555555599699" /* 0123456789:;<=>? */
                                "9576647775985655" /* @ABCDEFGHIJKLMNO */
                                "6955468888979796" /* PQRSTUVWXYZ[\]^_ */
                                "9576647775985655" /* `abcdefghijklmno */
                                "6955468888997999" /* pqrstuvwxyz{|}~  */;

static unsigned surprise(unsigned char byte) {
    return byte >= ' ' && byte <= 0x7f ? (unsigned)(surprises[byte - ' '] - '0') : 7;
}

size_t needle_weigh(const struct needle *needle, uint16_t sums[NEEDLE_WEIGHED_BYTES + 1]) {
    struct span text = span_head(needle->text, NEEDLE_WEIGHED_BYTES);
    int previous = -1;
    unsigned letters = 0;
    sums[0] = 0;
    for (size_t i = 0; i < text.length; i++) {
        unsigned char byte = (unsigned char)text.data[i];
        letters = (byte | 0x20U) - 'a' < 26 ? letters + 1 : 0;
        /* The start of a word foretells its rest: "ing trai" is rare, and "training" is not. */
        unsigned bits = surprise(byte) >> (letters > TELLING_LETTERS ? 2U : 0U);
        /* Logs are full of rules and padding, so a repeat is no surprise. */
        sums[i + 1] = (uint16_t)(sums[i] + (byte == previous ? 2 : bits));
        previous = byte;
    }
    return text.length;
}

static int lower_case(char byte) {
    return byte >= 'A' && byte <= 'Z' ? byte - 'A' + 'a' : byte;
}

static bool stands_at(const struct needle *needle, const char *at) {
    if (!needle->caseless) {
        return memcmp(at, needle->text.data, needle->text.length) == 0;
    }
    for (size_t i = 0; i < needle->text.length; i++) {
        if (lower_case(at[i]) != lower_case(needle->text.data[i])) {
            return false;
        }
    }
    return true;
}

bool needle_try(const struct needle *needle, size_t start, const struct haystack *haystack) {
    /* A start before the text has wrapped round, and so fails the first test. */
    struct span text = haystack->text;
    if (start > text.length || needle->text.length > text.length - start ||
        !stands_at(needle, text.data + start)) {
        return false;
    }
    if (haystack->owners) {
        haystack_mark(haystack, needle->owner);
    }
    return !haystack->owners;
}
