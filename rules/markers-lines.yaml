# What surrounds a message: prefixes, progress, timestamps and the signs of a new run.
schema: 1
markers:
  # Taken off one after another. Each takes exactly one trailing space, so that indentation survives.
  prefix:
    # PyTorch's exception hook; its C++ logger leaves the space out.
    - pattern: '^\[rank(?<rank>\d+)\]:(?<uncaught> )?'
      examples:
        - {log: '[rank3]: Traceback (most recent call last):', facts: {rank: 3}}
    # torchrun --tee.
    - pattern: '^\[(?:default|trainer|worker)(?<local_rank>\d+)\]:'
      examples: [{log: '[default2]:loading', facts: {local_rank: 2}}, '[trainer0]:loading', '[worker1]:loading']
    # Open MPI's --tag-output.
    - pattern: '^\[(?:[\w.-]+@)?\d+,(?:mpirank:)?(?<rank>\d+)(?:,[\w-]+)?\]<std(?:out|err)>:'
      examples:
        - {log: '[1,12]<stdout>:loading', facts: {rank: 12}}
        - {log: '[1,mpirank:3,algo-1]<stderr>:loading', facts: {rank: 3}}
    # Horovod, and MPICH's or Intel MPI's -prepend-rank.
    - pattern: '^\[(?<task>\d+)\](?:<std(?:out|err)>:| (?![NR]CCL ))'
      examples:
        - {log: '[5]<stderr>:loading', facts: {task: 5}}
        - '[5]<stdout>:loading'
        - {log: '[5] loading', facts: {task: 5}}
      near_misses: ['[5] NCCL INFO Init COMPLETE']
    # TorchX.
    - pattern: '^(?<label>[a-z_]+/\d+) \[(?<local_rank>\d+)\]:'
      examples: [{log: 'trainer/0 [2]:loading', facts: {local_rank: 2}}]
    # Horovod with timestamps.
    - pattern: '^[A-Z][a-z]{2} [A-Z][a-z]{2} [ \d]\d [\d:]{8} \d{4}(?=\[)'
      examples: ['Sat Mar  1 04:12:09 2025[0]<stderr>:loading']
    # The --label of HPE's mpiexec.
    - pattern: '^(?<host>(?:x\d+c\d+s\d+b\d+n\d+|nid\d+)[\w.-]*) (?<rank>\d+): '
      examples: [{log: 'nid001234 3: loading', facts: {rank: 3}}, 'x3001c0s7b0n0 3: loading']
    # kubectl logs --prefix.
    - pattern: '^\[pod/(?<label>[^\] ]+)\] '
      examples: ['[pod/train-worker-0/pytorch] loading']
    # A time in brackets: Jenkins, dmesg, many loggers.
    - pattern: '^\[(?:\d{4}[-/]\d\d[-/]\d\d[T ])?\d\d:\d\d:\d\d(?:[.,]\d+)?(?:Z| ?[-+]\d\d:?\d\d)?\] '
      examples: ['[2025-03-01T04:12:09.123Z] loading', '[04:12:09] loading', '[2025-03-01 04:12:09 +0100] loading']
    # A bare time: GitHub Actions, kubectl --timestamps, and with their stream tags CRI and GitLab.
    - pattern: '^\d{4}-\d\d-\d\d[T ]\d\d:\d\d:\d\d(?:[.,]\d+)?(?:Z|[-+]\d\d:?\d\d)?:? (?:std(?:out|err) [FP](?: |$)|[0-9a-f]{2}[OE][ +])?'
      examples:
        - '2025-03-01T04:12:09.1234567Z loading'
        - '2025-03-01T04:12:09.123456789Z stderr F loading'
        - '2025-03-01T04:12:09.123456Z 01E loading'
        - '2025-03-01T04:12:09+01:00 stdout F'
    # Jenkins's console, which puts two spaces after the time, and `gh run view --log`.
    - pattern: '^\d\d:\d\d:\d\d(?:\.\d+)? {1,2}'
      examples: ['04:12:09  loading']
    - pattern: '^[^\t]{1,100}\t[^\t]{1,200}\t(?=(?:\xef\xbb\xbf)?\d{4}-\d\d-\d\dT[\d:.]+Z )(?:\xef\xbb\xbf)?'
      examples: ["train\tRun tests\t2025-03-01T04:12:09.1234567Z loading"]
    # grep -n. After srun's label and its one space, Python's indentation would be an odd count.
    - pattern: '^\d{1,9}:(?=(?:  ){1,4}[^\s\d]|[^\s\d]|\d{4}-)'
      examples: ['120:    main()', '7:/bin/sh: line 1: oops', '9:2025-03-01 loading']
      near_misses: ['12: loading', '12:   File "train.py", line 1', '12:30 loading']
    # srun --label, and pasted line numbers.
    - pattern: '^ {0,6}(?:(?<task>\d{1,5}):(?: |$)|\d{1,9}(?:\t|:(?=[A-Za-z \[])| (?![-+*/=%|])|$))'
      examples:
        - {log: ' 12: loading', facts: {task: 12}}
        - "   120\tloading"
        - '2079470 loading'
        - '12:'
        - '12:loading'
        - '120'
      near_misses: [' 45%|####      | 45/100']
    # Ray's workers, and vLLM's.
    - pattern: '^\((?<label>(?:[^()]{1,80}?(?:\([^()]*\))? )?pid=\d+)(?:, ip=(?<host>[\d.]+))?\) '
      examples:
        - {log: '(TrainWorker pid=812, ip=10.0.0.7) loading', facts: {host: 10.0.0.7}}
        - '(pid=812) loading'
    # vLLM's logger and a W&B agent, which put their header on every line of a traceback.
    - pattern: '^(?:ERROR \d\d-\d\d \d\d:\d\d:\d\d(?:\.\d+)? \[?[\w./]+:\d+\](?: |$)|wandb: ERROR (?=Traceback \(|  |[\w.]+(?:Error|Exception): ))'
      examples:
        - 'ERROR 03-01 04:12:09 [core.py:708] loading'
        - 'wandb: ERROR Traceback (most recent call last):'
        - 'ERROR 03-01 04:12:09 [core.py:708]'
        - 'wandb: ERROR   File "train.py", line 1'
        - "wandb: ERROR KeyError: 'label'"
        - 'wandb: ERROR hydra.MissingConfigException: no file'
      near_misses: ['wandb: ERROR Run 1a2b errored:']
    # journald and syslog.
    - pattern: '^(?:[A-Z][a-z]{2} [ \d]\d \d\d:\d\d:\d\d(?:\.\d+)? )(?<host>[\w.-]+) [\w.@-]+(?:\[\d+\])?:(?: |$)'
      examples:
        - {log: 'Mar  1 04:12:09 gpu-07 python[812]: loading', facts: {host: gpu-07}}
        - 'Mar  1 04:12:09 gpu-07 python[812]:'
    # pdsh: a host name with a digit in it, which is not that of a program, a driver, a codec or a source file.
    # At some sites slurmstepd has its node in its name.
    - pattern: '^(?:slurmstepd-)?+(?!python|pip|mlx\d|i?py\d|libav|mp[34]|h26|cc1|[a-z]+\d*\.(?:py|sh|cc|cpp|c|h)\b)(?<host>[a-z][a-z._-]*+\d[a-z\d._-]*+)(?<!error|timeout):(?: |$)'
      examples:
        - {log: 'node-17: loading', facts: {host: node-17}}
        - {log: 'slurmstepd-gpu16: error: no such file', facts: {host: gpu16}}
        - 'node-17:'
      near_misses:
        - 'python3: cannot open file'
        - 'pip3: not found'
        - 'mlx5: got completion with error'
        - 'py38: commands failed'
        - 'libavcodec58: missing'
        - 'mp3: bad frame'
        - 'h264: bad frame'
        - 'cc1plus: out of memory'
        - 'train2.py: error: no data'
        - 'train2.sh: line 3: oops'
        - 'ops2.cc: bad'
        - 'ops2.cpp: bad'
        - 'ops2.c: bad'
        - 'ops2.h: bad'
        - 'cv2.error: bad image'
        - 'urllib3.timeout: timed out'
        - 'srun: error: lost'
    # pdsh with addresses, journald after an ISO time, and Docker Compose.
    - pattern: '^(?:(?<host>\d+\.\d+\.\d+\.\d+):|(?!python|slurmstepd)(?<host>[a-z][\w.-]*+) [\w.@-]+\[\d+\]:|(?<label>[a-z][\w.-]*[-_]\d+) +\|)(?: |$)'
      examples:
        - {log: '10.0.0.7: loading', facts: {host: '10.0.0.7'}}
        - 'gpu-07 python[812]: loading'
        - 'trainer-1  | loading'
        - 'trainer-1  |'
      near_misses: ['python train.py[812]: loading', 'slurmstepd job[812]: loading']
    # A logger that standard error, or a traceback, was sent through line by line.
    - pattern: '^(?:[A-DF-Za-z\d_ .:,|\[\]-]{0,60}+E){1,3}?RROR(?<!\wERROR)(?: \| stderr \| |(?:\]? [-|]|\]:?|(?<=wandb: ERROR)) (?=Traceback \(most|(?:  )++\S|[\w.]+(?:Error|Exception): ))'
      examples:
        - '| ERROR | stderr | loading'
        - '- root - ERROR - Traceback (most recent call last):'
        - 'wandb: ERROR   File "train.py", line 1'
        - "[ERROR] KeyError: 'label'"
        - '[ERROR]: hydra.MissingConfigException: no file'
      near_misses: ['- root - ERROR - no data', 'ERROR   - no data']
    # Kaggle's log page: the seconds since the start, and a line number.
    - pattern: '^\d+\.\ds\t\d+\t'
      examples: ["12.3s\t45\tloading"]
    # The frame around an exception group, and GitHub's annotation of an error line.
    - pattern: '^ {2,}\|[ \t]'
      examples: ['    | ValueError: bad']
    # pytest's mark on the lines of an exception.
    - pattern: '^E {3,}(?=[\w.]+(?:Error|Exception)\b)'
      examples: ['E       ValueError: bad', 'E       hydra.MissingConfigException: no file']
    - pattern: '^##\[error\]'
      examples: ['##[error]Process completed']

  # Whatever follows is a line of its own.
  bar_end:
    - pattern: '/(?:(?<=\w/)s|(?<=s/)\w{1,8})(?:, [^\]\[]{0,400})?\]'
      examples:
        - ' 45%|####      | 45/100 [00:12<00:15,  3.61it/s, loss=2.1]Killed'
        - '  0%|          | 0/100 [00:00<?, ?it/s]Killed'
        - ' 45%|####      | 45/100 [02:12<02:41,  2.93s/it]Killed'
    # Keras and Paddle: the bar has no closing mark, so it ends with its last figure.
    - pattern: '(?:\[[=>.]{9,}+\]|\x81(?<=\xe2\x94\x81) [\d:]++s? \d++[mu]?s/step)(?: - (?:ETA: (?:\d++s|[\d:]++)|(?:\d++s )?\d++[mu]?s/(?:step|sample|epoch)|\w[\w ]{0,40}+: (?:-?[\d.]++(?:e[-+]\d++)?|nan)))++ *+(?=[A-Za-z\[/*])'
      examples:
        - ' 12/100 [==>...........] - ETA: 3s - loss: 0.1234Killed'
        - '12/469 ━━━━━━━━━━━━━━━━━━━━ 9s 20ms/step - loss: 1.2e-04slurmstepd: error'
        - '100/100 [==============] - 3s 30ms/step - loss: nanKilled'
        - ' 12/900 [>.............] - ETA: 1:02:03Killed'
        - '100/100 [==============] - 3s 30us/sampleKilled'
        - '100/100 [==============] - 3s/epochKilled'
      near_misses: ['100/100 [==============] - 3s 30ms/step - loss: 0.1234 - val_loss: 0.2']
    # MMCV and MMEngine.
    - pattern: 'task/s, elapsed: \d+s, ETA: +\d+s'
      examples: ['[>>>   ] 10/500, 3.1 task/s, elapsed: 3s, ETA:   158sKilled']

  progress:
    # A download's bar is none, and nor is a figure in a file's name.
    - pattern: '\d%\|(?!.*B/s)'
      examples: [' 45%|####      | 45/100']
      near_misses: ['model.safetensors:  45%|####      | 450M/1.00G [00:04<00:05, 110MB/s]']
    - pattern: '(?i)loss["'']?[ :=]{1,4}(?:tensor\(|\[|'')?(?:-?\d+\.\d|nan\b)(?![\w=./-]*\.[a-z]{2})'
      examples: ["{'loss': 0.41, 'learning_rate': 1e-05}", "{'loss': '3.445'}", 'loss=tensor(0.41)', 'loss: [0.41]', 'loss nan']
      near_misses: ['loss: CrossEntropy', 'val_loss=0.41.ckpt']
    # Keras's bar.
    - pattern: '\d/\d++ (?:\[[=>.]{9}|\xe2\x94\x81)'
      examples: ['12/469 [>.............................] - ETA: 9s']
    - pattern: '\d ?(?:it/s|m?s/(?:it|step))\b'
      examples: ['97it [01:36,  2.95it/s]', '31 ms/step', '2.9s/it']
    - pattern: '[1-9][\d.]* ?(?:tok(?:ens)?|samples|images)/s'
      examples: ['66.1 tok/s', '3200 tokens/s', '510 samples/sec', '12.0 images/s']
      near_misses: ['Avg generation throughput: 0.0 tokens/s']
    - pattern: '(?i)\b(?:(?:global_?)?step|iter(?:ation)?|epoch|batch|update)(?:["'']?[ :=\[(#]{1,9}\d|s[ :=\[(]{1,9}\d+ ?/)(?![\w=./-]*\.[a-z]{2})'
      examples: ['step 1200', 'Epoch 3/10', 'iteration 1200', 'batch 12', 'update 1200', 'steps: 12/560']
      near_misses: ['batch_size: 32', 'Total steps: 560', 'Terminating StepId=12.0', 'ckpt/epoch=3-step=500.ckpt']

  # All are tried on a progress line; the first to give a figure has it.
  progress_figure:
    - pattern: '(?i)\b(?:global_?)?(?:steps?|iter(?:ation)?s?)\b["'']?[ :=\[(#]{1,9}["'']?(?<step>\d++)(?!\.\d|,\d{3}|%)'
      examples: [{log: ' iteration     1200/  500000 | lm loss: 2.31E+00', facts: {step: 1200}}, 'global_step=1200']
      near_misses: ['step 0.25', 'steps: 1,200', 'step 45%']
    - pattern: '(?i)\bepoch\b["'']?[ :=\[(#]{1,9}["'']?(?<epoch>\d+)'
      examples:
        - {log: "{'loss': '3.445', 'epoch': '2.5'}", facts: {epoch: 2}}
        - {log: 'Epoch 3/10', facts: {epoch: 3}}
    - pattern: '(?i)loss["'']?[ :=]{1,4}(?:tensor\(|\[|'')?(?<loss>-?\d+\.\d+(?:e[-+]?\d+)?|nan\b|inf\b)'
      examples:
        - {log: 'step 5, loss=2.31', facts: {loss: '2.31'}}
        - 'loss=tensor(2.31)'
        - 'loss: [2.31]'
        - "{'loss': '2.31'}"
        - 'loss nan'
        - 'loss inf'
    # A bar counts steps only if it has no label, or one that speaks of training.
    - pattern: '^ *\d+%\|[^|]*\| *(?<step>\d+)/'
      examples: [{log: ' 45%|####      | 45/100 [00:12<00:15]', facts: {step: 45}}]
    - pattern: '(?i)\b(?:train\w*|steps?|epoch[^:]{0,20}): *\d+%\|[^|]*\| *(?<step>\d+)/'
      examples:
        - 'Training:  45%|####      | 45/100'
        - 'Steps:  45%|####      | 45/100'
        - 'Epoch 3:  45%|####      | 45/100'
      near_misses: ['Loading checkpoint shards:  50%|##  | 2/4 [00:12<00:15]']

  # Tried on a line up to a counter that rises: what it counts is no work.
  idle:
    # A list of processes, devices, frames or lines, which may be set in columns.
    - pattern: '(?i)(?:rank|gpu|cuda|device|worker|node|task|process|pid|port|cpu|core|thread|frame|line|layer)s?\s*\W{0,3}\s*\d+$'
      examples: ['rank 3', 'rank      : 3', 'GPU 3', 'cuda:3', 'device=3', 'worker 3', 'node 3', 'task 3', 'process 3', 'pid=3', 'port 3', 'CPU 3', 'core 3', 'thread 3', 'frame #3', 'line 3', 'layer 3']
      near_misses: ['rank 0 episode 3']
    - pattern: '(?i)\b(?:wait|retry|attempt|reconnect|sleep|heartbeat|poll)'
      examples: ['Waiting for peers, 30', 'Retry 3', 'attempt 3', 'reconnecting 3', 'sleeping 3', 'heartbeat 3', 'poll 3']
    - pattern: '(?i)\bnot (?:yet )?(?:ready|reachable)|\belapsed\s*\W{1,3}\s*\d+$'
      examples: ['server not ready, 30', 'not yet reachable after 30', 'elapsed: 30']
      near_misses: ['elapsed 30 s, batch 4']
    - pattern: '\.[a-z]{1,3}:\d+$'
      examples: ['models/vit.py:477']
    # rsync --progress, ls -l and ping.
    - pattern: '\(xfe?r#\d|^[-dl][-r][-w][-xs][-r]|icmp_seq='
      examples: ['1,024 100% 1.2MB/s 0:00:01 (xfr#12', '-rw-r--r-- 1 lab lab 4096', '64 bytes from gpu-07: icmp_seq=3']

  # A record of the job's own logger. NCCL prints its lines while a job dies, too.
  record:
    - pattern: '(?<![A-Z_=])(?<!CCL )(?:INFO|SUCCESS)(?:[:\]]| +[-|\[\w])'
      examples: ['2025-03-01 04:12:09,123 INFO train: saved', '04:12:09 | SUCCESS  | saved', '[train][INFO] - saved']
      near_misses: ['gpu-07:812:812 [0] NCCL INFO Abort COMPLETE', 'NCCL_DEBUG=INFO']
    # absl and glog, and Optuna.
    - pattern: '^I\d{4} \d\d:|^\[I \d{4}-'
      examples: ['I0301 04:12:09.1 812 train.py:9] saved', '[I 2025-03-01 04:12:09,123] A new study']

  # The record that a logger prints before the traceback of an error that was caught.
  announcement:
    - pattern: '(?<![A-Za-z_])ERROR(?:[:\]]| +[-|\[\w])|^E\d{4} \d\d:.*\.py:\d+\] '
      examples: ['ERROR:root:upload failed', '| ERROR    | upload failed', 'E0301 04:12:09.1 812 train.py:9] upload failed']
    - pattern: '(?:\bWARN|^\[?W[ \d]\d{3}).*\b(?i:fail|error|exception|could not|unable to)'
      examples:
        - 'WARNING train: upload failed (attempt 1/3)'
        - '[W 2025-03-01 04:12:09,123] Trial 5 ended in an error'
        - 'WARN exception in the hook'
        - 'WARNING could not upload'
        - 'WARNING unable to upload'
      near_misses: ['WARNING: slow disk']
    - pattern: '(?i)\b(?:retrying|will retry|skipping|falling back|continuing)\b'
      examples: ['Retrying in 2 s', 'lost; will retry', 'Skipping batch 12:', 'Falling back to the slow path', 'upload failed, continuing']
    # Python starts a traceback on a line of its own; behind a label or a sentence, a living program quotes it.
    - pattern: '^ *[A-Za-z][A-Za-z ]*[A-Za-z][:.] +Traceback \('
      examples: ['stderr: Traceback (most recent call last):', '  FAIL  Must pass. Traceback (most recent call last):']
      near_misses: ['Loading the model... Traceback (most recent call last):']

  # What sys.exit("...") and a shell script's `die` print. Python's loggers put no space after the level.
  last_word:
    - pattern: '^(?:\[(?:ERROR|FATAL)\]|(?:ERROR|Error|FATAL|Fatal error):) +(?!(?i:none)\s*$)[A-Za-z]'
      examples: ['[ERROR] no data', '[FATAL] no data', 'ERROR: no data', 'Error: no data', 'FATAL: no data', 'Fatal error: no data']
      near_misses: ['ERROR:root:no data', 'Error: 0.13', 'Error: None', 'wandb: ERROR no sync']
    # A logger's gravest level, and a script's last `except`.
    - pattern: '^[^A-Za-z]{0,30}(?:[\w.]+ - )?CRITICAL\W+[A-Za-z]|^An (?:unexpected )?error occurred: +\S'
      examples: ['2025-03-01 04:12:09,123 - train - CRITICAL - no data', 'An error occurred: no data']
      near_misses: ['Level: CRITICAL only']

  error_opening:
    - pattern: '(?i)(?:error|exception|fatal|critical|fail(?:ed|ure)?|abort(?:ed)?|assert(?:ion)?)\W*$'
      examples: ['RuntimeError:', 'Exception', 'FATAL', 'CRITICAL:', 'Failed', 'failure', 'fail', 'Aborted', 'ABORT!!!', 'Assertion', 'assert']
      near_misses: ['[errors] Prompt:']
    # A level or a place in the source, as native code prints them.
    - pattern: '(?:^|[ \[])[EF]\d*(?: |$)|\[(?:ERROR|FATAL|CRITICAL)\]|\.(?:cuh?|cc|cpp|h|hpp|hip):\d+:'
      examples: ['E0301 04:12:09.1 812 api.py:9] worker', '[E ProcessGroupNCCL.cpp:9] Process', '2025-03-01 04:12:09.1: F', '[ERROR] worker', '[FATAL] worker', '[CRITICAL] worker', 'Loss.cu:250: kernel:', 'a.cuh:9: kernel:', 'a.cc:9: kernel:', 'a.cpp:9: kernel:', 'a.h:9: kernel:', 'a.hpp:9: kernel:', 'a.hip:9: void']
      near_misses: ['I0301 04:12:09.1 812 eval.py:9] prompt', 'Episode']
    - pattern: '(?i)(?:^|\W)(?:cu(?:da|dnn|blas)|[nr]ccl|hip|gpu|watchdog|what\(\)|terminate|check|callback|could|cannot|unable)\W*$'
      examples: ['CUDA', 'cuDNN', 'cuBLAS', 'gpu-07:812:812 [0] NCCL', 'RCCL', 'HIP', 'GPU', '[Rank 1] Watchdog', 'what():', 'terminate', 'Check', 'Callback:', 'could', 'Cannot', 'Unable']
    - pattern: '\b(?:slurm\w+|srun|salloc|mpi(?:run|exec)|prterun|forrtl|PBS|LAUNCH|JOB|STEP)\W*$'
      examples: ['slurmstepd:', 'srun:', 'salloc:', 'mpirun', 'mpiexec', 'prterun', 'forrtl:', '=>> PBS:', 'LAUNCH', '*** JOB', '*** STEP']

  # A time stands near the start of its line, and is no part of a path.
  timestamp:
    - pattern: '^\W{0,2}(?:[A-Za-z][\w.-]*[ :|\]\[]{1,9}){0,3}(?<year>\d{4})[-/](?<month>\d\d)[-/](?<day>\d\d)[ _T](?<hour>\d\d):(?<minute>\d\d):(?<second>\d\d)(?:[.,]\d+)? ?(?<zone>Z\b|UTC|[-+]\d\d:?\d\d\b)?'
      examples:
        - {log: '[2025/03/01 04:12:09] root INFO: start', facts: {year: 2025, month: '03', minute: '12'}}
        - {log: 'LAUNCH INFO 2025-03-01 04:12:09,123 start', facts: {day: '01'}}
        - {log: '2025-03-01T04:12:09.123Z start', facts: {zone: Z}}
        - {log: '2025-03-01 04:12:09 UTC start', facts: {zone: UTC}}
        - {log: '2025-03-01 18:00:00+08:00 start', facts: {zone: '+08:00'}}
    # glog, and PyTorch's C++ logger.
    - pattern: '^\[?[IWEF](?<year>20\d\d)?(?<month>\d\d?)(?<day>\d\d) (?<hour>\d\d):(?<minute>\d\d):(?<second>\d\d)'
      examples:
        - {log: 'I0301 04:12:09.123456 812 init.cc:9] start', facts: {day: '01'}}
        - {log: '[E301 04:12:09.123456 ProcessGroupNCCL.cpp:616] timeout', facts: {month: 3}}
    # Transformers' examples, Detectron2, MMEngine and vLLM.
    - pattern: '^(?:\[|[A-Z]{4,7} )?(?<month>\d\d)[-/](?<day>\d\d)(?:/(?<year>\d{4}))? (?<hour>\d\d):(?<minute>\d\d):(?<second>\d\d)'
      examples:
        - {log: '03/01/2025 04:12:09 - INFO - start', facts: {year: 2025}}
        - '[03/01 04:12:09 d2.engine]: start'
        - 'INFO 03-01 04:12:09 [core.py:58] start'
    # date(1), and syslog.
    - pattern: '^\[?(?:[A-Z][a-z]{2} )?(?<month>[A-Z][a-z]{2}) +(?<day>\d\d?) (?<hour>\d\d):(?<minute>\d\d):(?<second>\d\d)(?! [AP]M)(?: (?:(?<zone>UTC)|[A-Z]{3,4}))?(?: (?<year>\d{4})\b)?'
      examples:
        - {log: 'Sat Mar  1 04:12:09 UTC 2025', facts: {month: Mar, year: 2025, zone: UTC}}
        - {log: 'Sat Mar  1 04:12:09 CET 2025', facts: {year: 2025}}
        - 'Mar  1 04:12:09 gpu-07 python[812]: start'
    - pattern: ' CANCELLED AT (?<year>\d{4})-(?<month>\d\d)-(?<day>\d\d)T(?<hour>\d\d):(?<minute>\d\d):(?<second>\d\d)'
      examples:
        - {log: 'slurmstepd: error: *** JOB 7 ON gpu-01 CANCELLED AT 2025-03-01T04:12:09 ***', facts: {hour: '04'}}

  # Only what goes to standard error, and only at start-up: standard output can land after a crash.
  new_run:
    # Before PyTorch 1.9 the launcher printed its banner to standard output, with no logger's mark.
    - pattern: '\] Setting OMP_NUM_THREADS environment variable|^WARNING:(?:__main__|torch\.distributed\.run):\s*$'
      examples:
        - 'W0301 04:12:09.1 812 run.py:793] Setting OMP_NUM_THREADS environment variable for each process to be 1'
        - 'WARNING:torch.distributed.run:'
        - 'WARNING:__main__:'
      near_misses: ['Setting OMP_NUM_THREADS environment variable for each process to be 1 in default']
    - pattern: '^nohup: (?:ignoring input|忽略输入)'
      examples: ['nohup: ignoring input', 'nohup: 忽略输入']
    - pattern: 'Successfully opened dynamic library (?:libcudart|cudart64)'
      examples:
        - 'I dso_loader.cc:48] Successfully opened dynamic library libcudart.so.10.1'
        - 'I dso_loader.cc:48] Successfully opened dynamic library cudart64_101.dll'
    - pattern: '\] Initializing solver from parameters'
      examples: ['I0301 04:12:09.1 812 solver.cpp:48] Initializing solver from parameters:']
    - pattern: '^LAUNCH INFO .* -----------  Configuration|processes\. First process distributed environment info'
      examples:
        - 'LAUNCH INFO 2025-03-01 04:12:09,123 -----------  Configuration  ----------------------'
        - 'Local start 2 processes. First process distributed environment info (Only For Debug):'
    - pattern: 'This TensorFlow binary is optimized |Your CPU supports instructions that this TensorFlow'
      examples:
        - 'I cpu_feature_guard.cc:210] This TensorFlow binary is optimized to use available CPU instructions'
        - 'I cpu_feature_guard.cc:141] Your CPU supports instructions that this TensorFlow binary was not compiled to use'
    - pattern: '^wandb: Tracking run with wandb version'
      examples: ['wandb: Tracking run with wandb version 0.19.8']
    - pattern: 'Please NOTE: device: \d+, (?:GPU Compute|CUDA) Capability'
      examples:
        - 'W0301 04:12:09.1 812 gpu_resources.cc:119] Please NOTE: device: 0, GPU Compute Capability: 8.0'
        - 'W0301 04:12:09.1 812 device_context.cc:252] Please NOTE: device: 0, CUDA Capability: 70'
    - pattern: '^GPU available: (?:True|False)'
      examples: ['GPU available: True (cuda), used: True', 'GPU available: False, used: False']
    - pattern: 'Started a local Ray instance'
      examples: ['INFO worker.py:1841 -- Started a local Ray instance.']
    - pattern: '^(?:Loaded module: |\s*Loading requirement: )'
      examples: ['Loaded module: cuda/12.1', '  Loading requirement: cuda/12.1']
    - pattern: 'The following values were not passed to `accelerate launch`|The module torch\.distributed\.launch is deprecated'
      examples:
        - 'The following values were not passed to `accelerate launch` and had defaults used instead:'
        - 'FutureWarning: The module torch.distributed.launch is deprecated'
    # DeepSpeed's launcher writes to standard output, but flushes each line.
    - pattern: ':main\] cmd = \S+ -u -m deepspeed\.launcher\.launch '
      examples: ['[INFO] [runner.py:568:main] cmd = python -u -m deepspeed.launcher.launch --world_info=e30=']
    - pattern: 'attempts left; will restart worker group'
      examples: ['[default] Worker group FAILED. 2/3 attempts left; will restart worker group']

  finished:
    - pattern: '^Process (?:finished|completed) with exit code 0\b|\] Process \d+ exits successfully\.|process to finish\.\.\. \(success\)'
      examples:
        - 'Process finished with exit code 0'
        - '[INFO] [launch.py:351:main] Process 901 exits successfully.'
        - 'Process completed with exit code 0.'
        - 'wandb: Waiting for W&B process to finish... (success).'
    - pattern: '`Trainer\.fit` stopped: |\] Optimization Done\.'
      examples: ['`Trainer.fit` stopped: `max_epochs=10` reached.', 'I0301 04:12:09.1 812 caffe.cpp:259] Optimization Done.']
    - pattern: '^=* ?\d+ passed(?:, \d+ (?!failed|error)\w+)* in [\d.]+s'
      examples: ['=== 3 passed, 1 xfailed in 16.62s ===']
      near_misses: ['=== 3 passed, 1 failed in 16.62s ===', '=== 3 passed, 1 error in 16.62s ===']
    - pattern: '(?<claim>[Tt]raining (?:[Cc]omplete|[Ff]inished)d?)(?:[.!]|\s*$| in \d| successfully)'
      examples: ['Training completed.', 'training finished', 'Training complete in 3m', 'Training finished successfully']
      near_misses: ['Training finished with errors']

  # torchrun never says that it restarts, but its workers are gone by the time it prints this.
  may_restart:
    - pattern: 'failed \(exitcode: -?\d+\) local_rank: '
      examples: ['failed (exitcode: 1) local_rank: 2 (pid: 901) of binary: python']

  world_size:
    - pattern: 'init nccl context nranks: (?<world_size>\d+)'
      examples:
        - {log: 'init nccl context nranks: 4 local rank: 1 gpu id: 1 ring id: 0', facts: {world_size: 4}}
    - pattern: 'world(?<!\wworld)(?:_size(?:=|: )| size: )(?<world_size>\d+)'
      examples: [{log: 'rank=0 world_size=8', facts: {world_size: 8}}, 'world_size: 8', 'using world size: 8']
      near_misses: ['local_world_size=8']
    - pattern: 'All distributed processes registered\. Starting with (?<world_size>\d+)'
      examples: ['All distributed processes registered. Starting with 8 processes']

  # A line that a logger marked as a warning or less cannot fail a job.
  warning:
    - pattern: '^(?:[WI]\d{4} \d\d:|\[[WI]\d* |[WI] \S+:\d+\] |\W{0,3}warning\b)'
      examples:
        - 'W0301 04:12:09.123456 812 loader.cc:9] missing'
        - 'W tensorflow/loader.cc:64] missing'
        - '[W301 04:12:09.1 socket.cpp:464] missing'
        - 'warning: missing'
    - pattern: 'Warning[:\]]'
      examples: ['train.py:12: UserWarning: slow']
    # Inductor's autotuner tries kernels that may fault.
    - pattern: 'Ignoring this choice'
      examples: ['Runtime error during autotuning: out of resources. Ignoring this choice.']
    - pattern: '^(?:[^WD]{0,80}+[WD]){1,3}?(?<![\w=].|[NR]CCL .)(?:ARN(?:ING)?|EBUG)\b(?!.*, ending training)'
      examples: ['root - WARNING - slow', '[DEBUG] probing']
      near_misses: ['gpu-07:812:812 [0] init.cc:9 NCCL WARN Cuda failure', 'run with NCCL_DEBUG=WARN']
    # A sweep reports a trial's error, and goes on with the next.
    - pattern: '^\[W \d{4}-.*\] Trial \d+ failed '
      examples: ["[W 2025-03-01 04:12:09,123] Trial 5 failed with parameters: {'lr': 0.1}"]
    # Ray's notice that it stopped a worker, as it does when the driver ends. A driver that lost one raises.
    - pattern: '^\(raylet\) A worker died .*The process receives a SIGTERM'
      examples: ['(raylet) A worker died or was killed while executing a task. The process receives a SIGTERM.']
    - pattern: 'etry(?:(?<=\bRetry)ing|(?<=will retry))\b'
      examples: ['Connection refused. Retrying in 2s', 'lost; will retry']
    - pattern: 'kipping (?:this |the )?(?:batch|sample|step|file|image|video)|alling back to '
      examples:
        - 'Skipping batch 12:'
        - 'Falling back to the slow path'
        - 'Skipping this sample'
        - 'skipping the step'
        - 'Skipping file a.png'
        - 'Skipping image 3'
        - 'Skipping video 3'
    # PaddleOCR's report of a sample that it skips, and scikit-learn's of a fit.
    - pattern: '^, error happened with msg: |fits failed with the following error'
      examples:
        - ', error happened with msg: Traceback (most recent call last):'
        - '5 fits failed with the following error:'

  # Source text and echoed commands, where a message or progress is only being quoted.
  quotation:
    # Source, as a traceback or a notebook shows it.
    - pattern: '^\s*(?:(?<box>\xe2\x94\x82|\xe2\x95[\xad\xb0])|-{1,6}> *\d|(?:raise|except|assert) [\w(]|(?:el)?if .*:$|# )'
      examples:
        - '│ ❱ 88 │ raise ValueError("bad") │'
        - '---> 12 train()'
        - '    raise RuntimeError("CUDA out of memory")'
        - 'except MemoryError:'
        - 'assert ok, "CUDA error"'
        - 'if "out of memory" in text:'
        - '# CUDA error'
    # A call that prints, and a command that `set -x` echoes.
    - pattern: '^\s*(?:(?:print|warnings\.warn|logg(?:er|ing)\.\w+)\(|\++ [a-z])'
      examples:
        - 'print("Killed")'
        - 'warnings.warn("Killed")'
        - 'logger.error("Killed")'
        - 'logging.error("Killed")'
        - '+ echo Killed'
    # W&B's closing tables, which repeat the last figures after a crash.
    - pattern: '^wandb: +(?!ERROR|Program failed)[\w/. -]+ (?:\xe2\x96|-?[\d.e-]+\s*$|nan\s*$)'
      examples: ['wandb:   train/loss 0.12', 'wandb: epoch ▁▂▃', 'wandb:   train/loss nan']
      near_misses:
        - 'wandb: Waiting for W&B process to finish... (failed 1).'
        - 'wandb: ERROR Run exited with code 1'
        - 'wandb: Program failed with code 1'
    # A commit's subject, as git log --oneline and a checkout print it.
    - pattern: '^(?:HEAD is now at |\* )?(?=\d*[a-f])[0-9a-f]{6,40} (?:\(HEAD|[A-Za-z\[])'
      examples: ['3f2a1b7 Fix CUDA error in loss', 'HEAD is now at 3f2a1b7 Fix it', '* 3f2a1b7 (HEAD -> main) Fix it']
    # A test's name, and pytest's summary, which cuts the message short.
    - pattern: '\.py::\w|^_{3,} .* _{3,}$|\.\.\. (?:ok|skipped .*)$'
      examples: ['test_model.py::test_classify[CUDA error] PASSED', '_____ test_oom[CUDA error] _____', 'reports CUDA error ... ok', 'reports CUDA error ... skipped "no GPU"']
    # What a model was asked, or wrote.
    - pattern: '(?i)(?:^|[\]|>,{-] ?|\d )["'']?(?:prompt|question|completion|answer|assistant|generated(?:[ _]text)?)(?: ?#?\d+)?["'']? ?[:=] ?\S'
      examples: ['Prompt: why do I get this?', '[eval] question 12: why?', '{"completion": "it is"}', 'INFO - Answer: it is', 'assistant: it is', 'sample 3 generated text: it is']
    # What a person wrote around a log: a heading, a subject, a sentence in the first person, a question.
    - pattern: '^#{2,6} \w|^(?:Title|Subject|Re|Bug): |^\[(?:[Bb]ug|BUG)\]'
      examples: ['## CUDA error in the second epoch', 'Title: it fails', 'Subject: it fails', 'Re: it fails', 'Bug: it fails', '[Bug] it fails', '[BUG] it fails']
    - pattern: '^(?:[A-Za-z][\w,.!'']* ){0,12}(?:I|[Ww]e)(?:''m|''ve| am| have| keep| also| still)? (?:get|got|getting|see|seeing|hit|ran into|tried)\b'
      examples: ['I get CUDA out of memory', "Hi, I'm getting it", "we've hit it", 'I am seeing it', 'I have tried it', 'We keep getting it', 'I also got it', 'I still see it', 'I ran into it']
      near_misses: ['RuntimeError: we got no data']
    - pattern: '^(?:Why|How|What|Is|Does|Has|Any|Did)\b[^:]* .*\?\s*$'
      examples: ['Why is it out of memory?', 'How is it so?', 'What is it?', 'Is it so?', 'Does it fail?', 'Has it failed?', 'Any idea why?', 'Did it fail?']

  # Tags inside a message that name its process. All are tried.
  origin:
    - pattern: '(?i)\[(?:PG (?:ID )?0 (?:PG GUID \S+ )?)?rank[ :_]{0,2}(?<rank>\d+)(?:/\d+)?\]'
      examples:
        - {log: 'ERROR [rank 3] lost', facts: {rank: 3}}
        - {log: '[PG ID 0 PG GUID 0(default_pg) Rank 5] lost', facts: {rank: 5}}
      near_misses: ['[PG 2 Rank 5] lost']
    - pattern: '^Exception in device=\w+:(?<rank>\d+): '
      examples:
        - {log: 'Exception in device=TPU:3: lost', facts: {rank: 3}}
    - pattern: '^(?:(?<host>[A-Za-z][\w.-]*):\d+:\d+ \[\d+\] |\[(?<host>[A-Za-z][\w.-]*):\d{3,}\] (?:\*\*\* |Signal))'
      examples:
        - {log: 'gpu-07:812:901 [3] init.cc:9 NCCL WARN lost', facts: {host: gpu-07}}
        - '[gpu-07:00812] *** Process received signal ***'
        - '[gpu-07:00812] Signal: Segmentation fault (11)'
