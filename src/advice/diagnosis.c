#include "advice/diagnosis.h"

#include "advice/packages.h"
#include "advice/setup.h"

static void add_hints(const char **texts, size_t *count, struct phrases hints, size_t most,
                      struct facts facts, struct redactor *redactor) {
    for (size_t i = 0, end = *count + most; i < hints.count && *count < end; i++) {
        texts[*count] =
            redactor_phrases(redactor, (struct phrases){&hints.items[i], 1}, facts, false);
        *count += texts[*count] != NULL;
    }
}

/** The hint that ends the advice for `rule` if a library's own code failed, or NULL. */
static const char *word_library_hint(const struct rule *rule, struct facts facts,
                                     struct redactor *redactor) {
    const struct rule *fault = rulebook_rule_for_trigger(redactor->book, TRIGGER_LIBRARY_FAULT);
    return rule->built_in && names_cover_rule(fault->explains, rule)
               ? redactor_phrases(redactor, fault->hints, facts, false)
               : NULL;
}

/** A site's hints come first, and take the place of none of the rule's own. */
static struct names word_hints(const struct rule *rule, const struct rule *matched,
                               struct facts facts, struct redactor *redactor) {
    struct phrases site_hints = rule->site_hints.count > 0 ? rule->site_hints : matched->site_hints;
    const char **texts =
        arena_alloc(redactor->arena, site_hints.count + LIMIT_HINTS, sizeof(const char *));
    size_t count = 0;
    if (texts) {
        add_hints(texts, &count, site_hints, site_hints.count, facts, redactor);
        const char *last = word_library_hint(rule, facts, redactor);
        add_hints(texts, &count, rule->hints, LIMIT_HINTS - (last ? 1 : 0), facts, redactor);
        if (last && !names_contain((struct names){texts, count}, last)) {
            texts[count++] = last;
        }
    }
    return (struct names){texts, count};
}

static struct names split_context(struct redactor *redactor, const char *context) {
    size_t count = 0;
    for (const char *end = strchr(context, '\n'); end; end = strchr(end + 1, '\n')) {
        count++;
    }
    const char **lines = arena_alloc(redactor->arena, count, sizeof(const char *));
    for (size_t i = 0; lines && i < count; i++) {
        struct span line = {context, strcspn(context, "\n")};
        lines[i] = redactor_quote(redactor, line);
        context = span_end(line) + 1;
    }
    return (struct names){lines, lines ? count : 0};
}

/** The user's own frame. A line with no traceback borrows its process's next stack. */
static struct place find_code(const struct verdict *verdict) {
    const struct event *chosen = verdict->chosen->event;
    if (event_has_form(chosen, FORM_RAISED) || event_role(chosen) == ROLE_FALLOUT ||
        event_role(chosen) == ROLE_SUMMARY || !chosen->log) {
        return quote_of(chosen)->code;
    }
    const struct crash_frame *crash = chosen->log->crash_frame;
    if (crash && crash->offset > chosen->first.offset) {
        return crash->place;
    }
    for (const struct ruling *at = verdict->chosen; at < verdict->end; at++) {
        const struct event *event = at->event;
        if (event->log == chosen->log && ruling_is_involved(at) && quote_of(event)->code.file[0] &&
            event_role(event) <= ROLE_SYMPTOM &&
            (event->rank == verdict->rank || event->rank == chosen->rank)) {
            return quote_of(event)->code;
        }
    }
    return quote_of(chosen)->code;
}

/** A traceback bears no time, but the launcher reports the death within seconds. */
static void find_time(struct diagnosis *diagnosis, const struct verdict *verdict,
                      struct timing timing) {
    const struct event *chosen = verdict->chosen->event;
    struct moment time = chosen->time;
    for (const struct ruling *at = verdict->chosen; !time.known && at < verdict->end; at++) {
        bool is_prompt = event_is_clean_up(at->event) || event_role(at->event) == ROLE_SUMMARY;
        if (at->event->log != chosen->log || (at > verdict->chosen && ruling_is_involved(at) &&
                                              at->event->time.known && !is_prompt)) {
            break;
        }
        time = ruling_is_involved(at) ? at->event->time : time;
    }
    diagnosis->time_is_exact = time.known;
    time = time.known ? time : chosen->time_before;
    time = time.known ? time : timing.last_progress;
    diagnosis->time = timing.ended.has_year ? moment_near(time, timing.ended) : time;
}

static struct facts gather_facts(struct fact_list list, const struct diagnosis *diagnosis,
                                 const struct dlt_report *report, const struct verdict *verdict) {
    struct redactor *redactor = list.redactor;
    fact_list_add_count(&list, "rank", verdict->rank);
    fact_list_add(&list, "host", diagnosis->host);
    fact_list_add_count(&list, "silent_rank",
                        verdict->silent_rank ? verdict->rank : UNKNOWN_NUMBER);
    fact_list_add(&list, "trial", diagnosis->trial);
    fact_list_add_count(&list, "deaths",
                        diagnosis->deaths > 1 ? diagnosis->deaths : UNKNOWN_NUMBER);
    fact_list_add(&list, "checkpoint", report->checkpoint);
    if (report->timing.silent_seconds > 0) {
        struct buffer text = {0};
        append_duration(&text, report->timing.silent_seconds);
        fact_list_add(&list, "silence", keep_text(redactor, &text));
    }
    return fact_list_finish(&list, verdict->chosen->event, report->progress);
}

/** Dying again shows that a retry does not help, unless the job was stopped from outside. */
static enum retry retry_of(const struct rule *rule, int64_t deaths) {
    bool is_disproved = deaths > 1 && !rule_has_trait(rule, TRAIT_STOP);
    return is_disproved && rule->retry != RETRY_ELSEWHERE ? RETRY_NO : rule->retry;
}

static const char *find_trial(const struct verdict *verdict) {
    const char *named = facts_get(quote_of(verdict->chosen->event)->captures, "trial");
    /* Hydra names the overrides of any job that fails, in a sweep or not. */
    return named && verdict->run->label ? named : verdict->run->label;
}

void word_diagnosis(struct diagnosis *diagnosis, const struct dlt_report *report,
                    const struct verdict *verdict, struct redactor *redactor) {
    struct fact_list list = fact_list_for(redactor, verdict->chosen->event);
    struct package_view packages = consult_packages(&list, verdict);
    const struct rule *rule = packages.rule;
    const struct event *witness = verdict->witness->event;
    struct arena *arena = redactor->arena;
    diagnosis->cause = arena_copy(arena, span_of(rule->cause->id));
    diagnosis->cause_traits = rule->cause->traits;
    diagnosis->url = rule->url ? arena_copy(arena, span_of(rule->url)) : NULL;
    diagnosis->confidence = packages.confidence;
    diagnosis->retry = retry_of(rule, diagnosis->deaths);
    diagnosis->rank = verdict->rank;
    diagnosis->rank_reason = verdict->rank_reason;
    diagnosis->host = quote_or_null(redactor, verdict->host);
    diagnosis->trial = quote_or_null(redactor, find_trial(verdict));
    diagnosis->code = code_place_of(redactor, find_code(verdict));
    diagnosis->library = (struct library_place){
        .package = quote_or_null(redactor, packages.raised_by),
        .version = quote_or_null(redactor, packages.version),
        .code = code_place_of(redactor, quote_of(witness)->library),
    };
    find_time(diagnosis, verdict, report->timing);
    diagnosis->context = split_context(redactor, quote_of(witness)->context);

    struct facts facts = gather_facts(list, diagnosis, report, verdict);
    diagnosis->facts = facts;
    facts = with_setup(facts, verdict, redactor);
    diagnosis->finding = (struct finding){
        .rule = arena_copy(arena, span_of(rule->id)),
        .title = title_of(redactor, rule, facts),
        .evidence = evidence_of(redactor, witness),
        .reason = verdict->chosen->reason,
    };
    diagnosis->explanation = redactor_phrases(redactor, rule->explanation, facts, true);
    diagnosis->hints = word_hints(rule, verdict->rule, facts, redactor);
}
