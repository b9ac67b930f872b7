#!/usr/bin/env bash
# --tee, --follow, --fail-fast and --stall on pipes, files and folders.
# shellcheck source=tests/support/scenarios.sh
source "$(dirname "$0")/../support/scenarios.sh"

# start_on_pipe ARGUMENT...: the scenario is the writer, on descriptor 3.
start_on_pipe() {
    mkfifo pipe
    input=pipe start "$@"
    exec 3>pipe
}

# Follow with no grace time, and with --tee, so that "out" shows how far it has read.
follow() { start --follow --tee --grace 0 --format json "$@"; }

# say FILE TEXT: add a line, and wait until it has been read.
say() {
    echo "$2" >>"$1"
    await holds out "$2"
}

# Pipes

test_tee_copies_at_once_and_fails_fast_on_a_silent_pipe() {
    start_on_pipe --tee --fail-fast --grace 1
    printf ' 10%%|#' >&3
    await holds out '10%|#'
    (echo && fatal) >&3
    finish 1
    expect cmp out <(echo ' 10%|#' && fatal)
    expect_text err FAILED
}

test_tee_alone_copies_to_the_end() {
    start_on_pipe --tee --grace 0
    fatal >&3
    sleep 0.5
    echo 'token hf_abcdefghijklmnopqrstuvwxyzABCDEFGH' >&3
    exec 3>&-
    finish 1
    expect_text out hf_abcdefghijklmnopqrstuvwxyzABCDEFGH
}

test_tee_copies_what_it_cannot_diagnose() {
    head -c 2000000 /dev/urandom >data
    input=data check 2 --tee
    expect cmp data out
}

test_tee_outlives_its_diagnosis() {
    start_on_pipe --tee
    await find_analyst
    kill -KILL "$analyst"
    seq 100000 >&3
    exec 3>&-
    finish 2
    expect cmp out <(seq 100000)
}

test_tee_outlives_bad_rules() {
    echo 'rules: [' >bad.yaml
    local statuses='0 0'
    seq 100000 | DLTRIAGE_RULES=bad.yaml dltriage --tee --fail-fast >out 2>err ||
        statuses=${PIPESTATUS[*]}
    expect test "$statuses" = '0 2'
    expect cmp out <(seq 100000)
    expect_text err bad.yaml
}

test_tee_copies_files_one_after_another() {
    seq 100000 >a.log
    seq 100001 200000 >b.log
    check 0 --tee a.log b.log
    expect cmp out <(seq 200000)
}

test_tee_tells_of_a_failed_copy() {
    local status=0
    progress 1 | dltriage --tee >/dev/full 2>err || status=$?
    expect test $status = 2
    expect_text err 'cannot write to standard output'
}

test_a_bare_traceback_waits_for_the_end_of_the_pipe() {
    start_on_pipe --fail-fast --grace 0
    bare_traceback >&3
    sleep 1
    expect is_alive "$watcher"
    exec 3>&-
    finish 1
    expect_text out KeyError
}

test_a_stall_on_a_named_pipe_is_a_hang() {
    mkfifo pipe
    exec 3<>pipe
    progress 42 >&3
    check 1 --stall 1 --format json pipe
    expect_text out '"cause":"process.hang"'
    expect_text out '"step":42'
}

test_tee_reports_a_stall_and_copies_on() {
    start_on_pipe --tee --stall 1
    await holds err process.hang
    echo 'only quiet' >&3
    exec 3>&-
    finish 1
    expect_text out 'only quiet'
}

test_term_reports_what_is_known() {
    start_on_pipe --tee --format json
    (progress 7 && printf 'a last line') >&3
    await holds out 'last line'
    kill -USR1 "$watcher"
    kill -TERM "$watcher"
    finish 0
    expect_text err '"step":7'
    expect_text err '"interrupted"'
}

# Files

test_int_reports_a_followed_file() {
    bare_traceback >train.log
    follow train.log
    await holds out KeyError
    kill -INT "$watcher"
    finish 1
    expect_text err KeyError
}

test_a_finished_file_is_only_read() {
    progress 1 >train.log
    check 0 --fail-fast --stall 1 train.log
    check 2 --follow missing.log
    expect_text err missing.log
}

test_a_file_that_stops_growing_is_a_hang() {
    progress 42 >train.log
    check 1 --follow --stall 1 --format json train.log
    expect_text out '"cause":"process.hang"'
}

test_a_new_rank_file_is_followed() {
    mkdir -p logs/node
    follow logs
    say logs/workerlog.0 starting
    head -c 5000 /dev/urandom >logs/weights
    fatal >logs/node/workerlog.1
    finish 1
    expect_text err '"file":"logs/node/workerlog.1"'
    expect_text err '"notes":[]'
}

test_truncation_starts_a_new_run() {
    fatal >train.log
    follow --grace 1h train.log
    await holds out KeyError
    : >train.log
    say train.log again
    kill -TERM "$watcher"
    finish 0
}

test_a_file_that_is_written_anew_and_longer_is_read_from_its_start() {
    echo first >train.log
    follow train.log
    await holds out first
    fatal 1<>train.log
    finish 1
    expect cmp out <(echo first && fatal)
}

test_rotation_loses_and_repeats_nothing() {
    mkdir logs
    follow logs
    say logs/train.log one
    mv logs/train.log logs/train.log.1
    : >logs/train.log
    say logs/train.log.1 two
    say logs/train.log three
    fatal >>logs/train.log
    finish 1
    expect cmp out <(printf '%s\n' one two three && fatal)
}

test_old_crashes_in_a_folder_stop_nothing() {
    mkdir logs
    fatal >logs/slurm-9.out
    fatal >logs/slurm-10.out.1
    dltriage logs/slurm-9.out >logs/report.txt || true
    echo starting >logs/slurm-10.out
    follow logs
    say logs/slurm-10.out 'still here'
    kill -TERM "$watcher"
    finish 0
    expect_text err '"job_id":"10"'
}

test_an_old_failure_does_not_condemn_a_job_that_is_still_to_start() {
    mkdir logs
    fatal >logs/monday.log
    touch -d '2 minutes ago' logs/monday.log
    follow logs
    await holds err 'only new output'
    sleep 0.5
    say logs/tuesday.log starting
    kill -TERM "$watcher"
    finish 0
    expect_no_text out KeyError
}

test_what_is_added_to_an_old_log_is_read() {
    mkdir logs
    fatal >logs/train.log
    touch -d yesterday logs/train.log
    follow logs
    await holds err 'only new output'
    fatal_with 'ValueError: today' >>logs/train.log
    finish 1
    expect_text err '"file":"logs/train.log","line":8'
    touch -d yesterday logs/train.log
    check 1 --follow --grace 0 logs/train.log
}

test_a_job_at_work_disowns_a_failure_of_a_moment_ago() {
    mkdir logs
    fatal >logs/first.log
    echo starting >logs/second.log
    follow --grace 1h logs
    await holds out starting
    for step in 1 2 3 4; do say logs/second.log "$(progress $step)"; done
    kill -TERM "$watcher"
    finish 0
}

test_a_rank_that_died_before_the_watch_explains_its_stall() {
    mkdir logs
    progress 1 >logs/workerlog.0
    fatal >logs/workerlog.1
    touch -d '59 minutes ago' logs/workerlog.1
    check 1 --follow --stall 1 --format json logs
    expect_text out '"cause":"code.exception"'
    touch -d '61 minutes ago' logs/workerlog.1
    check 1 --follow --stall 1 --format json logs
    expect_no_text out KeyError
}

test_a_new_log_shows_that_an_old_failure_is_not_this_jobs() {
    mkdir logs
    fatal >logs/first.log
    touch -d '2 minutes ago' logs/first.log
    follow --stall 5 logs
    await holds err 'only new output'
    progress 1 >logs/second.log
    finish 1
    expect_no_text err KeyError
}

test_many_files_need_few_descriptors() {
    mkdir logs
    for rank in {0..299}; do echo starting >"logs/workerlog.$rank"; done
    ulimit -n 128
    follow logs
    await holds out starting
    fatal >>logs/workerlog.299
    finish 1
    expect_text err '"file":"logs/workerlog.299"'
    expect_no_text err unreadable
}

test_replay_tells_where_a_job_would_be_stopped() {
    local replay
    replay=$(dirname "$(command -v dltriage)")/tests/replay
    (progress 1 && bare_traceback && progress 2) >healthy.log
    (progress 1 && fatal && progress 2) >failed.log
    "$replay" healthy.log failed.log >out || true
    expect_text out 'healthy.log: left alone'
    expect_text out 'failed.log:5: stopped'
}

run_scenarios "$@"
