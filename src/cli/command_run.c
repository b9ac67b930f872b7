#include "cli/commands.h"
#include "cli/live_plan.h"
#include "cli/output.h"
#include "live/signals.h"

#include <signal.h>

/* As with `timeout`. */
#define EXIT_STALLED 124

static int plain_status(const struct live_result *result) {
    if (result->stop != STOP_NONE) {
        return stop_is_stall(result->stop) ? EXIT_STALLED : DLT_FAILED;
    }
    if (result->command_status != 0) {
        return result->command_status;
    }
    if (result->spoiled) {
        return DLT_FAILED;
    }
    return result->lost_output ? EXIT_RUN_TROUBLE : 0;
}

int command_run(const struct options *options, const struct dlt_rules *rules) {
    struct live_plan plan = live_plan_of(options, rules);
    plan.command = options->operands.items;
    plan.paths = options->logs.items;
    struct live_result result;
    struct dlt_error error;
    if (!live_run(&plan, &result, &error)) {
        complain("%s", error.message);
        return result.command_status != 0 ? result.command_status : EXIT_RUN_TROUBLE;
    }
    if (result.interrupted) {
        signals_suffer(SIGINT);
    }
    return result.retry_status != 0 ? result.retry_status : plain_status(&result);
}
