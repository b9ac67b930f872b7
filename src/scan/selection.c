#include "scan/selection.h"

#include "base/error.h"
#include "base/text.h"
#include "rules/cause_name.h"

#include <strings.h>

/** A walk through the items of some lists. Start with `lists` alone. */
struct items {
    const char *const *lists;
    const char *rest;
};

static bool next_item(struct items *items, struct span *item) {
    const char *start = items->rest ? items->rest : *items->lists++;
    if (!start) {
        return false;
    }
    const char *end = strchrnul(start, ',');
    items->rest = *end ? end + 1 : NULL;
    *item = span_trim(span_between(start, end));
    return true;
}

/** The dots of an address are no domain's. */
static struct span without_domain(struct span host) {
    const char *dot = memchr(host.data, '.', host.length);
    bool is_address =
        strspn(host.data, "0123456789.*") >= host.length || memchr(host.data, ':', host.length);
    return dot && !is_address ? span_between(host.data, dot) : host;
}

struct span node_of(const struct diagnosis *diagnosis) {
    return without_domain(span_of(diagnosis->host ? diagnosis->host : ""));
}

static bool covers_node(struct span item, struct span node) {
    item = without_domain(item);
    bool is_prefix = span_equals(span_tail(item, 1), "*");
    size_t length = item.length - is_prefix;
    return node.length > 0 && (is_prefix ? node.length >= length : node.length == length) &&
           strncasecmp(item.data, node.data, length) == 0;
}

bool selection_takes(struct selection selection, const struct dlt_report *report) {
    const struct diagnosis *diagnosis = report->diagnosis;
    bool has_cause = !*selection.causes;
    bool has_host = !*selection.hosts;
    struct span item;
    for (struct items all = {.lists = selection.causes}; diagnosis && next_item(&all, &item);) {
        has_cause |= name_covers_cause(item, diagnosis->cause);
    }
    for (struct items all = {.lists = selection.hosts}; diagnosis && next_item(&all, &item);) {
        has_host |= covers_node(item, node_of(diagnosis));
    }
    return has_cause && has_host;
}

static bool is_host_pattern(struct span item) {
    size_t plain = strcspn(item.data, "[]?*");
    return item.length > 0 &&
           (plain >= item.length || (plain + 1 == item.length && item.data[plain] == '*'));
}

bool selection_check(struct selection selection, const struct rulebook *book,
                     struct dlt_error *error) {
    struct span item;
    for (struct items all = {.lists = selection.causes}; next_item(&all, &item);) {
        if (!cause_name_check(item, book, "--cause", "causes and families such as gpu.*", error)) {
            return false;
        }
    }
    for (struct items all = {.lists = selection.hosts}; next_item(&all, &item);) {
        if (!is_host_pattern(item)) {
            return error_set(error,
                             "--host takes names, which may end in *, not '%.*s'; `scontrol show "
                             "hostnames` writes a range out",
                             (int)item.length, item.data);
        }
    }
    return true;
}

static void append_options(struct buffer *out, const char *option, const char *const *lists) {
    for (; *lists; lists++) {
        buffer_printf(out, "%s%s ", out->length > 0 ? " " : "", option);
        text_append_safe(out, span_of(*lists));
    }
}

const char *selection_describe(struct selection selection, struct arena *arena) {
    struct buffer text = {0};
    append_options(&text, "--cause", selection.causes);
    append_options(&text, "--host", selection.hosts);
    const char *kept = arena_take(arena, &text);
    return kept && kept[0] ? kept : NULL;
}
