/* Flight-recorder dumps: who waits for whom, who disagrees, and which dumps prove nothing. */
#include "base/array.h"
#include "base/limits.h"
#include "support/dumps.h"
#include "support/in_folder.h"
#include "support/testing.h"

#include <stdio.h>

#define JSON "dltriage --format json job"
#define SIX "0:all_reduce*6 "
#define WAITS (SIX "0:all_reduce!")
#define WORKED "2025-03-01 03:59:58 step 5 loss 2.5\n2025-03-01 03:59:59 step 6 loss 2.4\n"

static void write_dump(void **state, int rank, struct dump_plan plan) {
    char name[64];
    struct buffer bytes = {0};
    (void)snprintf(name, sizeof(name), "job/nccl_trace_rank_%d%s", rank,
                   plan.is_json ? ".json" : "");
    dump_append(&bytes, plan);
    scratch_write_bytes(*state, name, buffer_span(&bytes));
    buffer_release(&bytes);
}

/** One dump for each rank; "-" for none. */
static void write_job(void **state, bool is_json, const char *const *calls) {
    int size = (int)list_length(calls);
    EXPECT(*state, "rm -rf job", 0, NULL);
    for (int rank = 0; rank < size; rank++) {
        if (strcmp(calls[rank], "-") != 0) {
            write_dump(state, rank, (struct dump_plan){calls[rank], size, .is_json = is_json});
        }
    }
}

#define PICKLES(...) write_job(state, false, (const char *const[]){__VA_ARGS__, NULL})

static void names_the_rank_that_never_joined(void **state) {
    for (int is_json = 0; is_json <= 1; is_json++) {
        write_job(state, is_json, (const char *const[]){WAITS, WAITS, SIX, WAITS, NULL});
        EXPECT(*state, JSON, 1, "\"process.hang\"", "Rank 2 never joined all_reduce 7",
               "\"rank\":2,\"suspects\":[]",
               ("\"ranks\":[{\"ranks\":[2],\"state\":\"stuck\",\"where\":\"before all_reduce 7 "
                "(default_pg)\"},{\"ranks\":[0,1,3],\"state\":\"waiting\""));
    }
    EXPECT(*state, "gzip job/*; dltriage job", 1, "rank 2         stuck before",
           "ranks 0-1, 3   wait");
    EXPECT(*state, "dltriage --format markdown job", 1, "**Seen:** rank 2 stuck before");
}

static void names_every_culprit_and_the_line_that_they_missed(void **state) {
    PICKLES(SIX "0:barrier@23!", SIX, SIX "0:barrier@23!", SIX);
    EXPECT(*state, JSON, 1, "\"rank\":1,\"suspects\":[1,3]", "\"line\":23,\"function\":\"step\"",
           "The others called it at train.py:23", "!Look at train.py:23");
}

static void follows_a_chain_of_waits_through_groups(void **state) {
    PICKLES("1:all_gather 3:all_reduce 3:all_reduce!", "2:all_gather 3:all_reduce 2:all_gather!",
            "1:all_gather 2:all_gather");
    EXPECT(*state, JSON, 1, "\"rank\":2,\"suspects\":[]", "never joined all_gather 2");
    PICKLES(SIX "0:recv>1!", SIX "0:recv>2!", SIX);
    EXPECT(*state, JSON, 1, "\"rank\":2,\"suspects\":[]");
}

static void blames_a_gpu_that_never_finished_what_others_did(void **state) {
    PICKLES("1:all_gather*2 0:all_reduce!", "1:all_gather 1:all_gather! 0:all_reduce!");
    EXPECT(*state, JSON, 1, "Rank 1 never finished all_gather 2");
}

static void blames_nobody_if_all_have_joined(void **state) {
    PICKLES(WAITS, WAITS, WAITS);
    EXPECT(*state, JSON, 1, "The job hung in all_reduce 7", "\"rank\":null,\"suspects\":[]");
}

static void finds_the_call_that_differs(void **state) {
    PICKLES(SIX "0:barrier@35!", WAITS, WAITS);
    EXPECT(*state, JSON, 1, "distributed.desync", "\"line\":35",
           "Rank 0 called barrier where the others called all_reduce");
    PICKLES(WAITS, WAITS, SIX "0:all_reduce/128!");
    EXPECT(*state, JSON, 1, "Rank 2 gave all_reduce 7 a 128 tensor, and the others 64");
    PICKLES(WAITS, SIX "0:all_reduce/64/Half!");
    EXPECT(*state, JSON, 1, "Rank 1 gave all_reduce 7 a Half tensor, and the others Float");
    PICKLES("0:barrier!", "0:broadcast!");
    EXPECT(*state, JSON, 1, "The ranks disagree", "\"rank\":null");
    PICKLES("0:all_to_all/8!", "0:all_to_all/9!", "0:all_to_all/9!");
    EXPECT(*state, JSON, 1, "\"rank\":null", "!desync");
}

static void finds_the_odd_rank_of_a_circle(void **state) {
    const char *usual = "0:barrier 1:all_reduce 0:barrier!";
    PICKLES(usual, "0:barrier 1:all_reduce 1:all_reduce!", usual);
    EXPECT(*state, JSON, 1, "distributed.desync", "\"rank\":1");
}

static void warns_of_a_mismatch_that_the_job_outlived(void **state) {
    PICKLES(SIX SIX, SIX "0:all_reduce/64/Half " SIX, SIX SIX);
    scratch_write(*state, "job/train.log", WORKED);
    EXPECT(*state, "dltriage job", 0, "Warning:", "Rank 1 gave all_reduce 7 a Half tensor");
    EXPECT(*state, "dltriage --fail-on distributed.desync job", 1, "FAILED: Rank 1 gave");
}

static void lets_the_log_speak_where_it_knows_more(void **state) {
    PICKLES(WAITS, SIX, WAITS);
    scratch_write(*state, "job/train.log",
                  "[rank1]: Traceback (most recent call last):\n"
                  "[rank1]:   File \"train.py\", line 9, in <module>\n"
                  "[rank1]: KeyError: 'label'\n");
    EXPECT(*state, JSON, 1, "KeyError", "\"rank\":1", "!process.hang", "!rank-hung");
    scratch_write(*state, "job/train.log", WORKED);
    EXPECT(*state, JSON " --exit-code 0", 0, "!rank-hung");
    EXPECT(*state, JSON " --exit-code 143", 1, "\"rule\":\"rank-hung\"", "\"rank\":1");
}

static void tells_a_time_limit_from_a_hang(void **state) {
    PICKLES(WAITS, SIX, WAITS);
    scratch_write(*state, "job/train.log",
                  WORKED "*** JOB 7 ON a CANCELLED AT 2025-03-01T04:09:00 DUE TO TIME LIMIT ***\n");
    EXPECT(*state, JSON, 1, "\"cause\":\"process.hang\"");
    scratch_write(*state, "job/train.log",
                  WORKED "*** JOB 7 ON a CANCELLED AT 2025-03-01T04:00:00 DUE TO TIME LIMIT ***\n");
    EXPECT(*state, JSON, 1, "\"cause\":\"scheduler.time-limit\"", "job-at-work");
}

static void sets_aside_the_dumps_of_another_run(void **state) {
    PICKLES(WAITS, WAITS, SIX, WAITS);
    scratch_write(*state, "job/train.log", "2025-03-01 06:10:00 step 5 loss 2.5\n");
    EXPECT(*state, JSON, 0, "stale-dump", "and 3 more");
    /* The same clock, in another zone. */
    scratch_write(*state, "job/train.log", "2025-03-01 06:00:00 step 5 loss 2.5\n");
    EXPECT(*state, JSON, 1, "\"rank\":2", "!stale-dump");
    write_dump(state, 0, (struct dump_plan){SIX, 2, DUMP_TIME + 1, false});
    write_dump(state, 1, (struct dump_plan){SIX, 2, DUMP_TIME + 1, false});
    EXPECT(*state, JSON, 0, "stale-dump", "and 1 more");
}

static void takes_no_damage_for_guilt(void **state) {
    PICKLES(WAITS, WAITS, WAITS, WAITS);
    EXPECT(*state, "truncate -s 300 job/*_1; truncate -s 0 job/*_2; " JSON, 1, "\"rank\":null",
           "nccl_trace_rank_1: it is damaged", "nccl_trace_rank_2: it is damaged");
    PICKLES(WAITS, "-", SIX, WAITS);
    EXPECT(*state, JSON, 1, "\"rank\":2,\"suspects\":[]", "rank 1: no flight-recorder dump");
    PICKLES(SIX, "-", SIX);
    EXPECT(*state, JSON, 2, "\"diagnosis\":null");
    PICKLES(WAITS, "-", "-", "-");
    EXPECT(*state, JSON, 1, "\"rank\":null", "rank 1 and 2 more: no flight-recorder dump");
    PICKLES("", "");
    EXPECT(*state, JSON, 2, "TORCH_FR_BUFFER_SIZE");
    EXPECT(*state, "mv job/*_0 job/trace; " JSON, 2, "unranked-dump");
}

static void suspects_the_one_rank_that_all_others_wait_for_and_that_left_no_dump(void **state) {
    PICKLES(WAITS, "-", WAITS);
    EXPECT(*state, JSON, 1, "Rank 1 fell silent", "{\"ranks\":[1],\"state\":\"silent\"");
}

#define WAITS_RETOLD " inside barrier 7 of group 0; entered/finished: 0=7/6\n"

static void looks_for_no_more_ranks_than_a_job_can_have(void **state) {
    scratch_write(*state, "job/a.log", "dltriage saw rank 0 of 1048576" WAITS_RETOLD);
    EXPECT(*state, JSON, 1, "The job hung in barrier 7", "no flight-recorder dump");
    scratch_write(*state, "job/a.log", "dltriage saw rank 0 of 1048577" WAITS_RETOLD);
    EXPECT(*state, JSON, 1, "The job hung in barrier 7", "!no flight-recorder dump");
    scratch_write(*state, "job/a.log", "world_size=99999999999\ndltriage saw rank 0" WAITS_RETOLD);
    EXPECT(*state, "timeout 60 " JSON, 1, "The job hung in barrier 7");
}

static void scan_gives_dumps_to_the_job_beside_them(void **state) {
    PICKLES(WAITS, SIX, WAITS);
    scratch_write(*state, "all/a/train.log", WORKED);
    scratch_write(*state, "all/b/slurm-1.out", WORKED);
    scratch_write(*state, "all/b/slurm-2.out", WORKED);
    scratch_write(*state, "all/b/sacct.txt", "JobID|State\n1|COMPLETED\n2|COMPLETED\n");
    EXPECT(*state, "mv job all/a/; dltriage scan all", 1, "3 jobs scanned", "all/a/train.log",
           "Rank 1 never joined");
}

static void reads_only_the_plain_data_of_a_pickle(void **state) {
    scratch_write(*state, "nccl_trace_rank_0",
                  "\x80\x02"
                  "cposix\nmkdir\n(S'made'\ntR.");
    EXPECT(*state, "dltriage nccl_trace_rank_0; s=$?; ls; exit $s", 2, "more than plain data",
           "!made");
}

static void refuses_what_is_past_a_limit(void **state) {
    struct buffer bytes = {0};
    buffer_puts(&bytes, "\x80\x02");
    for (int i = 0; i <= LIMIT_EVIDENCE_DEPTH; i++) {
        buffer_puts(&bytes, "](");
    }
    scratch_write_bytes(*state, "job/nccl_trace_rank_0", buffer_span(&bytes));
    buffer_truncate(&bytes, 2);
    for (int i = 0; i <= LIMIT_EVIDENCE_VALUES; i++) {
        buffer_putc(&bytes, 'N');
    }
    scratch_write_bytes(*state, "job/nccl_trace_rank_1", buffer_span(&bytes));
    buffer_release(&bytes);
    EXPECT(*state,
           "{ printf '{\"pg_config\": {}}'; yes '' | head -c 34000000; } | gzip -1 "
           ">job/rank_2.json;" JSON,
           2, "rank_0: it is nested more deeply", "rank_1: it is larger",
           "rank_2.json: it is larger");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        FOLDER_TEST(names_the_rank_that_never_joined),
        FOLDER_TEST(names_every_culprit_and_the_line_that_they_missed),
        FOLDER_TEST(follows_a_chain_of_waits_through_groups),
        FOLDER_TEST(blames_a_gpu_that_never_finished_what_others_did),
        FOLDER_TEST(blames_nobody_if_all_have_joined),
        FOLDER_TEST(finds_the_call_that_differs),
        FOLDER_TEST(finds_the_odd_rank_of_a_circle),
        FOLDER_TEST(warns_of_a_mismatch_that_the_job_outlived),
        FOLDER_TEST(lets_the_log_speak_where_it_knows_more),
        FOLDER_TEST(tells_a_time_limit_from_a_hang),
        FOLDER_TEST(sets_aside_the_dumps_of_another_run),
        FOLDER_TEST(takes_no_damage_for_guilt),
        FOLDER_TEST(suspects_the_one_rank_that_all_others_wait_for_and_that_left_no_dump),
        FOLDER_TEST(looks_for_no_more_ranks_than_a_job_can_have),
        FOLDER_TEST(scan_gives_dumps_to_the_job_beside_them),
        FOLDER_TEST(reads_only_the_plain_data_of_a_pickle),
        FOLDER_TEST(refuses_what_is_past_a_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
