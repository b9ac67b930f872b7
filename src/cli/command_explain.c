#include "cli/commands.h"
#include "cli/output.h"
#include "job/job.h"
#include "report/explain.h"

#include <stdlib.h>
#include <strings.h>

static void note_known_rule(void *context, const struct rule_match *match) {
    const struct rule **known = (const struct rule **)context;
    if (!*known && match->rule->trigger == TRIGGER_NONE) {
        *known = match->rule;
    }
}

/** Read `prefix` and `message` as a log. If no rule knows it, append nothing and return false. */
static bool explain_message(struct buffer *out, const struct dlt_rules *rules, const char *prefix,
                            const char *message, struct style style) {
    struct dlt_job *job = dlt_job_new(rules, "message");
    struct dlt_log *log = job ? dlt_job_open_log(job, "message", NULL) : NULL;
    const struct rule *rule = NULL;
    if (log && dlt_log_feed(log, prefix, strlen(prefix), NULL) &&
        dlt_log_feed(log, message, strlen(message), NULL) && dlt_log_close(log, NULL)) {
        job_visit_matches(job, note_known_rule, (void *)&rule);
    }
    struct dlt_report *report = rule ? dlt_job_diagnose(job) : NULL;
    out->failed |= !log || (rule && !report);
    if (report && report->diagnosis) {
        const struct diagnosis *diagnosis = report->diagnosis;
        write_diagnosed_message(out, rulebook_find_rule(rules->book, diagnosis->finding.rule),
                                diagnosis, style);
    } else if (report) {
        /* Noise, or a clue: no failure on its own, but the user has asked what it means. */
        write_explanation(out, rules->book, rule->id, style);
    }
    dlt_report_free(report);
    dlt_job_free(job);
    return rule != NULL;
}

static bool explain(struct buffer *out, const struct dlt_rules *rules, const char *topic,
                    struct style style) {
    /* People often copy an exception's message without its class. */
    return write_explanation(out, rules->book, topic, style) ||
           explain_message(out, rules, "", topic, style) ||
           explain_message(out, rules, "RuntimeError: ", topic, style);
}

static int refuse_topic(const struct rulebook *book, const char *topic) {
    if (strchr(topic, ' ') && strncasecmp(topic, "xid", strlen("xid")) != 0) {
        return complain("no rule knows this message; with the whole log, dltriage may tell more");
    }
    /* One Xid's number is a slip away from another's, and has nothing to do with it. */
    const char *nearest = strpbrk(topic, "0123456789") ? NULL : rulebook_suggest(book, topic);
    return nearest
               ? complain("nothing is known of '%s'; did you mean '%s'?", topic, nearest)
               : complain("nothing is known of '%s'; give an exit status, a signal, a Slurm state, "
                          "a message, or a rule or cause from 'dltriage rules list'",
                          topic);
}

int command_explain(const struct options *options, const struct dlt_rules *rules) {
    struct buffer topic = {0};
    for (size_t i = 0; i < options->operands.count; i++) {
        buffer_printf(&topic, "%s%s", i > 0 ? " " : "", options->operands.items[i]);
    }
    const char *words = buffer_span(&topic).data;
    struct buffer text = {.failed = topic.failed};
    int status = EXIT_SUCCESS;
    if (!explain(&text, rules, words, output_style(options, stdout)) && !text.failed) {
        status = refuse_topic(rules->book, words);
    } else if (!output_write(stdout, "standard output", &text)) {
        status = EXIT_TROUBLE;
    }
    buffer_release(&text);
    buffer_release(&topic);
    return status;
}
