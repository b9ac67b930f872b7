/** The loop that watch and run share: it passes output on, feeds the analyst and keeps time. */
#ifndef LIVE_MONITOR_H
#define LIVE_MONITOR_H

#include "live/analyst_link.h"
#include "live/relay.h"

struct monitor {
    const struct live_plan *plan;
    struct analyst_link analyst;
    /** Whether the analyst follows files. */
    bool has_files;
    struct relay *relays;
    size_t relay_count;
    /** One for each relay, then the analyst's and the signals'. */
    struct pollfd *wishes;

    struct policy policy;
    /** The policy's time. It stands still while the job cannot write, or is `suspended`. */
    struct stopwatch job_time;
    bool suspended;

    /** Whether the analyst owes a look, and when it was asked: by `job_time`, and by the clock. */
    bool looking;
    int64_t look_job_time;
    int64_t look_time;
    int64_t next_look_time;

    /** Whether the analyst's end has been told of, or was meant. */
    bool analyst_accounted_for;
    /** Whether standard error is in the middle of a line. */
    bool mid_line;
    /** Whether a read or a write has failed. */
    bool troubled;
    /** Whether a write has failed and its bytes are lost, though their reader has not left. */
    bool lost_output;
    bool told_of_stall;
    /** Whether the assignment's `report_file` holds the report. */
    bool report_saved;
};

/** Start the analyst, and hold signals until signals_catch(). Close the monitor either way. */
bool monitor_open(struct monitor *monitor, const struct assignment *assignment,
                  struct dlt_error *error);
void monitor_close(struct monitor *monitor);

/** Give the assignment's stream `index` its descriptors, as for relay_open(). */
void monitor_attach(struct monitor *monitor, size_t index, int source, int outlet);

/** Wait for output or a signal, for at most CLOCK_TICK_MS, and do what is due. */
void monitor_step(struct monitor *monitor);

/** Tell of something on standard error, on a line of its own. */
void monitor_warn(struct monitor *monitor, const char *message);

/** The policy's decision. Halfway to a stall it warns, once. */
enum stop monitor_decide(struct monitor *monitor);

/** Whether every stream has ended and is written out. */
bool monitor_is_drained(const struct monitor *monitor);

/** As relay_mark() and relay_is_past_mark(), for all streams. */
void monitor_mark(struct monitor *monitor);
bool monitor_is_past_mark(const struct monitor *monitor);

/** relay_bequeath() every stream that has not ended. */
void monitor_bequeath(struct monitor *monitor);

/** Let every stream end with what now waits in it. */
void monitor_end_streams(struct monitor *monitor);

/**
 * Have the report written, once, and fill in what `result` says of it. Output is not passed on
 * meanwhile, so that the two do not mix.
 */
void monitor_report(struct monitor *monitor, struct ending ending, struct live_result *result);

#endif
