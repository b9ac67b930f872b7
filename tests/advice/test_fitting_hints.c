/** Hints follow the message and what the job uses, and a message's own remedy comes first. */
#include "base/array.h"
#include "base/limits.h"
#include "support/diagnose.h"

#define IN(file, function)                                                                         \
    "  File \"/env/site-packages/" file "\", line 7, in " function "\n    call()\n"
#define DIED(frames, exception) HEADER ENTRY_FRAME frames exception "\n"
#define ZERO3 "[Rank 0] Creating torch.bfloat16 ZeRO stage 3 optimizer\n"
#define EVALUATION IN("transformers/trainer.py", "evaluation_loop") TRAINER
#define TRAINER IN("transformers/trainer.py", "compute_loss")

static struct names hints_of(const struct dlt_report *report) {
    assert_non_null(report->diagnosis);
    return report->diagnosis->hints;
}

static const char *first_hint(const char *log) {
    return hints_of(diagnose_text(log)).items[0];
}

static bool advises(const struct dlt_report *report, const char *text) {
    struct names hints = hints_of(report);
    bool found = false;
    for (size_t i = 0; i < hints.count; i++) {
        found = found || strstr(hints.items[i], text);
    }
    return found;
}

static void a_remedy_is_the_first_hint(void **state) {
    (void)state;
    assert_string_equal(first_hint(UNCAUGHT("ValueError: No lake. Please set `lake`. Or --dry.")),
                        "Please set `lake`. Or --dry.");
    assert_string_equal(
        first_hint(UNCAUGHT("ValueError: No lake.\nIt is needed.\nPlease run:\n  lake mount c4")),
        "Please run: lake mount c4");
}

#define TEN(text) text text text text text text text text text text
#define LONG_REMEDY "Set one of" TEN(TEN(" option")) " to go on."

static void a_long_remedy_is_not_cut(void **state) {
    (void)state;
    assert_string_equal(first_hint(UNCAUGHT("ValueError: No lake. " LONG_REMEDY)), LONG_REMEDY);
}

static void a_remedy_keeps_no_secret(void **state) {
    (void)state;
    assert_string_equal(
        first_hint(UNCAUGHT("ValueError: No lake. Try hf_abcdefghijklmnopqrstuvwxyzABCDEFGH now.")),
        "Try *** now.");
}

static void what_others_print_next_is_no_remedy(void **state) {
    (void)state;
    static const char *const logs[] = {
        UNCAUGHT("ValueError: No lake. Please report this to us."),
        UNCAUGHT("ValueError: No lake") "wandb: You can sync this run by running:\n",
        UNCAUGHT("ValueError: No lake") "[W301 04:12:09.1 a.cpp:1] Not closed. Please close it.\n",
        UNCAUGHT("ValueError: No lake") "a.py:3: UserWarning: It is old. Please use b.py.\n",
        UNCAUGHT("ValueError: No lake") "Cleaning up\nCopied 3 files\nDone\nRun sync to upload.\n",
    };
    for (size_t i = 0; i < ARRAY_COUNT(logs); i++) {
        assert_contains(first_hint(logs[i]), "Start at the innermost frame");
    }
}

static void any_log_may_show_what_the_job_uses(void **state) {
    (void)state;
    assert_true(advises(diagnose_ranks(ZERO3, UNCAUGHT(GPU_OOM)), "DeepSpeed file"));
    assert_false(advises(diagnose_ranks(ZERO3, UNCAUGHT(GPU_OOM)), "shard them"));
    assert_false(advises(diagnose_text(UNCAUGHT(GPU_OOM)), "DeepSpeed file"));
}

static void only_its_own_traceback_shows_what_the_job_was_doing(void **state) {
    (void)state;
    assert_contains(first_hint(DIED(EVALUATION, GPU_OOM)), "per_device_eval_batch_size");
    assert_false(
        advises(diagnose_text(HEADER EVALUATION NO_FILE "\n" STEPS(50) DIED(TRAINER, GPU_OOM)),
                "while evaluating"));
}

static void a_site_may_add_a_fact(void **state) {
    (void)state;
    struct dlt_job *job = fresh_job_with_rules(
        "schema: 1\nmarkers: {setup: [{pattern: 'Running in partition (?<partition>\\w+)'}]}\n"
        "amendments: [{rule: torch-cuda-oom, hints: ['Leave {partition}.']}]\n");
    add_log(job, "a.log", "Running in partition small\n" UNCAUGHT(GPU_OOM));
    assert_string_equal(hints_of(report_of(job)).items[0], "Leave small.");
}

static void a_broad_rule_keeps_one_cases_hint_from_the_others(void **state) {
    (void)state;
    static const struct {
        const char *log;
        const char *wrong;
    } cases[] = {
        {UNCAUGHT("ValueError: batch size (3) must be divisible by the groups (2)"), "DeepSpeed"},
        {UNCAUGHT("TypeError: dot_general requires contracting dimensions to agree"), "init()"},
        {UNCAUGHT("OSError: out/checkpoint-5 is not a local folder and is not a valid model "
                  "identifier"),
         "HF_TOKEN"},
        {UNCAUGHT("OSError: Error no file named model.safetensors found in out."), "HF_TOKEN"},
        {UNCAUGHT("ValueError: Object arrays cannot be loaded when allow_pickle=False"), "torch"},
    };
    for (size_t i = 0; i < ARRAY_COUNT(cases); i++) {
        assert_false(advises(diagnose_text(cases[i].log), cases[i].wrong));
    }
}

#define SHAPES "RuntimeError: mat1 and mat2 shapes cannot be multiplied (4x3 and 5x2)"
#define LINEAR IN("torch/nn/modules/linear.py", "forward")

static void a_fault_below_a_library_is_that_librarys_and_not_torchs(void **state) {
    (void)state;
    struct names hints = hints_of(diagnose_text(DIED(IN("peft/lora.py", "merge") LINEAR, SHAPES)));
    assert_true(hints.count > 1 && hints.count <= LIMIT_HINTS);
    assert_contains(hints.items[hints.count - 1], "upgrade peft");
    assert_false(advises(diagnose_text(DIED(LINEAR, SHAPES)), "upgrade"));
}

static void a_call_through_a_package_names_it(void **state) {
    (void)state;
#define CALLED(source)                                                                             \
    DIED("  File \"train.py\", line 7, in main\n    " source "\n",                                 \
         "TypeError: stack() got an unexpected keyword argument 'lake'")
    assert_true(advises(diagnose_text(CALLED("torch.stack(x, lake=1)")), "the one in torch"));
    assert_false(advises(diagnose_text(CALLED("self.stack(x, lake=1)")), "the one in"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_remedy_is_the_first_hint),
        cmocka_unit_test(a_long_remedy_is_not_cut),
        cmocka_unit_test(a_remedy_keeps_no_secret),
        cmocka_unit_test(what_others_print_next_is_no_remedy),
        cmocka_unit_test(any_log_may_show_what_the_job_uses),
        cmocka_unit_test(only_its_own_traceback_shows_what_the_job_was_doing),
        cmocka_unit_test(a_site_may_add_a_fact),
        cmocka_unit_test(a_fault_below_a_library_is_that_librarys_and_not_torchs),
        cmocka_unit_test(a_call_through_a_package_names_it),
        cmocka_unit_test(a_broad_rule_keeps_one_cases_hint_from_the_others),
    };
    return cmocka_run_group_tests(tests, NULL, release_diagnoses);
}
