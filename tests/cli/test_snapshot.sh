#!/usr/bin/env bash
# What `run` sees of a job before it stops it: test_snapshot.sh PROGRAM
set -euo pipefail

program=$(realpath "$1")
python=/usr/bin/python3
[[ -x $python ]] || { echo "skipped: needs $python" && exit 77; }
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
mkdir -p bin tmp own site-packages/torch/distributed
export TMPDIR=$work/tmp PYTHONPATH=$work/own:$work/site-packages

printf 'import time\ndef barrier(ready):\n    ready.close()\n    time.sleep(600)\n' \
    >site-packages/torch/distributed/distributed_c10d.py
echo 'print("own hook")' >own/sitecustomize.py
cat >train.py <<'END'
import ctypes, os
from torch.distributed.distributed_c10d import barrier
ready = open("ready-" + os.environ["RANK"], "w")
while os.environ["RANK"] == "1":
    ctypes.PyDLL(None).sleep(600)
barrier(ready)
END
# It prints until both ranks are in place, so that a slow start is no stall.
cat >launch.sh <<END
rm -f ready-*
RANK=0 $python train.py &
RANK=1 $python train.py &
until [ -e ready-0 ] && [ -e ready-1 ]; do echo "step 4 loss 2.5"; /bin/sleep 0.1; done
eval "\${1-}"
wait
END
ln -s "$(command -v rm)" bin/rm

# stall [OPTION] [-- SHELL_LINE]: only bin/ is on the PATH, so that no real py-spy takes part.
stall() {
    local status=0 options=()
    [[ ${1-} != --stacks ]] || { options=("$1") && shift; }
    PATH=$work/bin "$program" run --stall 3 "${options[@]}" -- /bin/sh launch.sh "${@:2}" >out 2>&1 ||
        status=$?
    ((status == 124)) || { cat out && echo "the exit status is $status" && exit 1; }
}

# expect FILE PATTERN...
expect() {
    local pattern
    for pattern in "${@:2}"; do
        grep -qE -- "$pattern" "$1" || { cat "$1" && echo "expected: $pattern" && exit 1; }
    done
}

stall --stacks
expect out 'own hook' 'rank 0, .*waiting in barrier at .*train.py:6' 'FAILED: Rank 1 hung at train.py:5'
"$program" out >again || true
expect again 'FAILED: Rank 1 hung at train.py:5'
[[ -z $(ls tmp) ]] || { echo 'the hook was left behind' && exit 1; }

# No rank, and no code of the user's.
echo 'import time; time.sleep(600)' >site-packages/trainer.py
"$program" run --stall 3 --stacks -- "$python" -m trainer >out 2>&1 || true
expect out 'FAILED: The job hung at trainer.py:1' 'raise --stall'

# shellcheck disable=SC2016 # The job's shell expands it.
stall -- 'kill -STOP $!'
expect out 'FAILED: Rank 1 was suspended'

cat >bin/py-spy <<'END'
#!/bin/sh
printf 'Process %s: python\nThread 1 (idle): "MainThread"\n    load (data.py:7)\n' "$4"
exec /bin/sleep 600
END
chmod +x bin/py-spy
stall
expect out 'FAILED: The job hung at data.py:7'
rm bin/py-spy

# Rank 1's dump is from before the run.
export TORCH_FR_DUMP_TEMP_FILE=trace_rank_
echo '{"pg_config": {}, "entries": [{"process_group": ["0", "dp"], "collective_seq_id": 7,
    "profiling_name": "nccl:broadcast", "retired": false}]}' >trace_rank_1
touch -d '1 hour ago' trace_rank_1
stall -- '/bin/cat trace_rank_1 >trace_rank_0'
expect out '^dltriage saw rank 0 inside broadcast 7 of group 0 \(dp\); entered/finished: 0=7/6$'
if grep 'dltriage saw rank 1' out; then exit 1; fi

# A job that dies of a timeout by itself has left its dumps.
sed 's/: 7,/: 6,/; s/false/true/' trace_rank_1 >behind
"$program" run -- sh -c 'cp trace_rank_1 trace_rank_0; cp behind trace_rank_1
    echo "[Rank 0] Watchdog caught collective operation timeout: WorkNCCL(SeqNum=7, OpType=BROADCAST) ran for 600000 milliseconds before timing out."
    exit 1' >out 2>&1 || true
expect out 'FAILED: Rank 1 never joined broadcast 7'

TMPDIR=$work/missing "$program" run --stacks -- echo ran >out 2>&1
expect out '^ran$' 'cannot prepare --stacks'
