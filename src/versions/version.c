#include "versions/version.h"

#include "base/array.h"

#include <ctype.h>

/** Take a number and its dot off the front. Anything else ends the version. */
static uint64_t take_number(struct span *rest) {
    uint64_t number = 0;
    size_t i = 0;
    for (; i < rest->length && isdigit((unsigned char)rest->data[i]); i++) {
        number = number * 10 + (uint64_t)(rest->data[i] - '0');
    }
    bool goes_on = i > 0 && i < rest->length && rest->data[i] == '.';
    *rest = span_skip(*rest, goes_on ? i + 1 : rest->length);
    return number;
}

int version_compare(struct span a, struct span b) {
    int order = 0;
    while (order == 0 && (a.length > 0 || b.length > 0)) {
        uint64_t left = take_number(&a);
        uint64_t right = take_number(&b);
        order = COMPARE(left, right);
    }
    return order;
}

bool version_is_in_series(struct span version, struct span series) {
    return span_compare(span_head(version, series.length), series) == 0 &&
           (version.length == series.length || version.data[series.length] == '.');
}

bool version_is_unfinished(struct span version) {
    size_t i = 0;
    while (i < version.length &&
           (isdigit((unsigned char)version.data[i]) || version.data[i] == '.')) {
        i++;
    }
    struct span rest = span_skip(version, i);
    return rest.length > 0 && !span_starts_with(rest, "+") && !span_starts_with(rest, "post");
}

/** Not tolower(), which follows the locale. */
static int folded(char byte) {
    if (byte >= 'A' && byte <= 'Z') {
        return byte - 'A' + 'a';
    }
    return byte == '-' || byte == '.' ? '_' : byte;
}

bool package_is_same(struct span a, struct span b) {
    size_t i = 0;
    while (a.length == b.length && i < a.length && folded(a.data[i]) == folded(b.data[i])) {
        i++;
    }
    return i == a.length && i == b.length;
}
