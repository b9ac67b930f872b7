/* dltriage scan: a verdict for each of many jobs, and their totals. */
#include "cli/batch_output.h"
#include "cli/commands.h"
#include "cli/output.h"
#include "cli/overwrite.h"
#include "job/job.h"
#include "scan/scan.h"

#include <stdlib.h>
#include <time.h>

static int scan_grouping(const struct options *options, const struct dlt_rules *rules,
                         const struct grouping *grouping, struct span left_out) {
    struct batch_output *output = batch_output_open(options, rules->book);
    if (!output) {
        return EXIT_TROUBLE;
    }
    struct report_sink sink = batch_output_sink(output);
    struct scan_choice choice = {
        .shard = options->shard,
        .shard_count = options->shard_count,
        .since = options->since > 0 ? (int64_t)time(NULL) - options->since / 1000 : 0,
        .threads = options->jobs,
        .is_verbose = options->verbose,
    };
    sink.remark(sink.context, left_out);
    /* A share, or a quiet day, may well have no job. */
    bool may_be_empty = grouping->count > 0 && (options->shard_count > 1 || options->since > 0);
    return batch_output_close(output, scan_groups(rules, grouping, choice, &sink),
                              may_be_empty ? NULL : "no logs were found");
}

static int scan_walk(const struct options *options, const struct dlt_rules *rules,
                     struct walk *walk) {
    if (!overwrite_check_walk(options, rules->book, walk)) {
        return EXIT_TROUBLE;
    }
    struct grouping grouping;
    struct buffer left_out = {0};
    bool is_grouped = grouping_make(&grouping, walk, rules->book);
    omissions_tell(&walk->omissions, &left_out);
    int status = is_grouped && !left_out.failed
                     ? scan_grouping(options, rules, &grouping, buffer_span(&left_out))
                     : complain("out of memory");
    free(grouping.groups);
    buffer_release(&left_out);
    return status;
}

int command_scan(const struct options *options, const struct dlt_rules *rules) {
    struct walk walk = {.omissions.is_verbose = options->verbose};
    int status = walk_paths(&walk, rules->book, options->operands.items, options->excluded.items)
                     ? scan_walk(options, rules, &walk)
                     : complain("out of memory");
    walk_release(&walk);
    return status;
}
