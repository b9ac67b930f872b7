#include "base/bytes.h"

/* The compiler's own vectors: SSE2 on x86-64, NEON on arm64, and plain code elsewhere. */
#define WIDTH ((size_t)16)
typedef unsigned char byte_vector __attribute__((vector_size(WIDTH)));

/** As many vectors as a byte can tally. */
#define TALLY_BYTES (UINT8_MAX * WIDTH)
/** A bar may be redrawn for megabytes without a '\n', so each search for one is kept short. */
#define REACH_BYTES 512

/** Each lane is 0xff, which is also -1, where `byte` stands, and 0 elsewhere. */
static byte_vector lanes_equal(const char *at, char byte) {
    byte_vector lanes;
    memcpy(&lanes, at, WIDTH);
    return (byte_vector)(lanes == (unsigned char)byte);
}

/** For whole vectors, of TALLY_BYTES at most. It also reads the byte before `text`. */
static void count_vectors(struct span text, char byte, struct byte_count *count) {
    byte_vector all = {0};
    byte_vector doubled = {0};
    for (const char *at = text.data; at < span_end(text); at += WIDTH) {
        byte_vector found = lanes_equal(at, byte);
        all -= found;
        doubled -= found & lanes_equal(at - 1, byte);
    }
    for (size_t lane = 0; lane < WIDTH; lane++) {
        count->all += all[lane];
        count->doubled += doubled[lane];
    }
}

struct byte_count bytes_count(struct span text, char byte) {
    struct byte_count count = {text.length > 0 && text.data[0] == byte, 0};
    size_t done = 1;
    while (done + WIDTH <= text.length) {
        struct span vectors = span_head(span_skip(text, done), TALLY_BYTES);
        vectors.length -= vectors.length % WIDTH;
        count_vectors(vectors, byte, &count);
        done += vectors.length;
    }
    for (; done < text.length; done++) {
        count.all += text.data[done] == byte;
        count.doubled += text.data[done] == byte && text.data[done - 1] == byte;
    }
    return count;
}

const char *bytes_find_line_end(struct span text) {
    while (text.length > 0) {
        struct span reach = span_head(text, REACH_BYTES);
        const char *newline = memchr(reach.data, '\n', reach.length);
        const char *end = newline ? newline : span_end(reach);
        const char *carriage_return = memchr(reach.data, '\r', (size_t)(end - reach.data));
        if (carriage_return || newline) {
            return carriage_return ? carriage_return : newline;
        }
        text = span_skip(text, reach.length);
    }
    return NULL;
}

const char *bytes_find_last_line_end(struct span text) {
    while (text.length > 0) {
        struct span reach = span_tail(text, REACH_BYTES);
        const char *newline = memrchr(reach.data, '\n', reach.length);
        const char *start = newline ? newline : reach.data;
        const char *carriage_return = memrchr(start, '\r', (size_t)(span_end(reach) - start));
        if (carriage_return || newline) {
            return carriage_return ? carriage_return : newline;
        }
        text.length -= reach.length;
    }
    return NULL;
}
