/** The wording, and the cuts, that the formats of totals share. */
#ifndef REPORT_TOTALS_PROSE_H
#define REPORT_TOTALS_PROSE_H

#include "report/totals.h"

#define HEADING_CRASHED "Crashed"
#define HEADING_STOPPED "Cancelled, out of time or stopped from outside"
#define HEADING_CRASH_CAUSES "Crashes by cause"
#define HEADING_STOP_CAUSES "Stops by cause"
#define HEADING_IDENTICAL "Identical failures, the commonest first"
#define HEADING_HOSTS "Hosts with repeated hardware failures"

/** "300 jobs scanned: 12 crashed, 3 stopped, 285 with no failure found". */
void totals_headline(struct buffer *out, const struct totals *totals);

/** How many of the failures, of the fingerprints and of the hosts are shown. */
size_t totals_failures_shown(const struct totals *totals, const struct failures *failures,
                             struct style style);
size_t totals_fingerprints_shown(const struct totals *totals, struct style style);
size_t totals_hosts_shown(const struct totals *totals, struct style style);

/** "... and 12 more", with the ways to see them. */
void totals_more(struct buffer *out, int64_t count);

/** "a.log, b.log, c.log and 12 more". */
void totals_jobs(struct buffer *out, const struct tally *fingerprint, struct style style);

/** "rank 3 on node-17", or as much as is known. */
void totals_whereabouts(struct buffer *out, const struct failure *failure);

/** A bar of up to `width` marks, on one scale for all causes. Never empty. */
void totals_bar(struct buffer *out, const struct totals *totals, int64_t count, size_t width);

/** "--exclude=node-17,node-4", or nothing if no host has a name that Slurm would know. */
void totals_exclude_option(struct buffer *out, const struct totals *totals);

/** "Worth a retry: 5 of 15 failed jobs (3 unchanged, 2 on other hardware)". */
void totals_retry(struct buffer *out, const struct totals *totals);

#endif
