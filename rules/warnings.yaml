# What does not end a job, but makes it useless. `--fail-on` turns these into failures.
schema: 1
rules:
  - id: loss-is-nan
    cause: numerics.nan
    role: warning
    explains: [job-diverged]
    patterns:
      - '(?<![a-z_/])(?:train(?:ing)?[_/]|total_)?[Ll]oss["'']?(?:: nan|: NaN|=nan|: ''nan)\b'
      # By itself, " nan" would be the literal, and Megatron counts "nan iterations" on every line.
      - '(?<![a-z_/])(?:train(?:ing)?[_/]|total_)?[Ll](?:oss["'']? nan)\b'
    unless: ['(?i)\b(?:val|valid|validation|eval|test) loss']
    until: ['(?<![a-z_/])(?:train(?:ing)?[_/]|total_)?[Ll]oss["'']?[ :=]{1,3}''?-?\d']
    title:
      - The loss has been NaN since step {step}
      - The loss has stayed NaN
    explanation: Once the weights hold a NaN they stay so, and every later step and checkpoint is worthless.
    hints:
      - Resume from a checkpoint from before the first NaN, with a lower learning rate, a longer warm-up and gradient clipping.
      - text: Use bf16 in place of fp16, whose largest number is 65,504.
        when: not no_bf16
      - If it is NaN from the first step, look for NaN in the inputs, and for batches whose labels are all ignored (-100).
      - Find the operation that makes it with torch.autograd.set_detect_anomaly(True) or JAX_DEBUG_NANS=1.
    examples:
      - 'step 1180 | loss nan | lr 3.0e-04'
      - "{'loss': 'nan', 'epoch': '0.4'}"
      - 'Epoch 3: 45/100 [00:12<00:15, train_loss=nan]'
      - 'iter: 20 total_loss: nan'
      - 'step 7 train_loss nan'
      - 'step 7 total_loss nan'
      - 'Step 20, Loss: NaN'
    near_misses:
      - 'loss: 0.41 - val_loss: nan'
      - 'lm loss: 2.31E+00 | number of nan iterations:   0'

  - id: gradient-is-nan
    cause: numerics.nan
    role: warning
    explains: [job-diverged]
    patterns:
      - 'grad[ _]?norm["'']?(?:: nan|=nan|: ''nan| nan)\b'
    until: ['grad[ _]?norm["'']?[ :=]{1,3}''?\d']
    title:
      - The gradient norm has been NaN since step {step}
      - The gradient norm has stayed NaN
    explanation: >-
      A few such steps are routine under fp16, which skips them. When they do not stop, the model learns nothing; a loss
      of exactly 0 beside them means that it is NaN too, and was filtered out of the log.
    hints:
      - Resume from a checkpoint from before the first NaN, with a lower learning rate and a longer warm-up.
      - Use bf16 in place of fp16, and keep the trained weights in fp32 under fp16.
      - Find the operation that makes it with torch.autograd.set_detect_anomaly(True).
    examples:
      - "{'loss': 0.0, 'grad_norm': nan, 'epoch': 0.4}"
      - "{'loss': '0', 'grad_norm': 'nan', 'epoch': '0.4'}"
      - 'step 20 loss 2.31 grad_norm=nan'
      - 'step 20 | loss 2.31 | grad norm nan'
    near_misses:
      - 'grad norm: 1.31 | number of nan iterations:   0'

  - id: loss-scale-collapsed
    cause: numerics.nan
    role: warning
    explains: [job-diverged]
    patterns:
      - '[Aa]ttempted loss scale: [\d.]+, reducing to (?<scale>[01](?:\.\d+)?)(?![\d.]*\d)'
      - 'reducing loss scale to (?<scale>[01](?:\.\d+)?|[\d.]+e-\d+)\s*$'
      - 'overflow detected, .*setting loss scale to: (?<scale>0\.\d+|[\d.]+e-\d+)'
    until: ['loss[ _]scale["'']?(?: to)?[ :=]{1,3}(?:[2-9]|\d\d)\d*(?:\.\d+)?(?![\d.]*e-)(?![\d.]*, reducing)']
    title: The loss scale has collapsed
    explanation: >-
      The gradients overflow even with no scaling left to take away, so every step is skipped and the model learns
      nothing. The forward pass itself is out of fp16's range.
    hints:
      - Use bf16 in place of fp16; a model that was pretrained in bf16 often cannot run in fp16 at all.
      - Resume from an earlier checkpoint with a lower learning rate and a longer warm-up.
    examples:
      - '[deepspeed] OVERFLOW! Rank 0 Skipping step. Attempted loss scale: 2, reducing to 1'
      - 'Gradient overflow.  Skipping step, loss scaler 0 reducing loss scale to 0.5'
      - 'Gradient overflow.  Skipping step, loss scaler 0 reducing loss scale to 3.0517578125e-05'
      - 'NOTE: gradient overflow detected, ignoring gradient, setting loss scale to: 0.125'
      - 'NOTE: gradient overflow detected, ignoring gradient, setting loss scale to: 6.103515625e-05'
    near_misses:
      - '[deepspeed] OVERFLOW! Rank 0 Skipping step. Attempted loss scale: 32768, reducing to 16384'

  - id: fell-back-to-cpu
    cause: gpu.unavailable
    role: warning
    explains: [job-spoiled]
    patterns:
      - 'GPU available: True.*, used: False'
      - '^Skipping registering GPU devices'
      - "User provided device_type of 'cuda', but CUDA is not available"
      - 'your CUDA device is not set properly\. CPU device will be used'
      - "Specified provider 'CUDAExecutionProvider' is not in available provider names"
    title: The job ran on the CPU, though it was meant for a GPU
    explanation: The framework found no GPU that it could use, said so once, and went on many times slower.
    hints:
      - Run nvidia-smi in the job itself, and check that the job asks for a GPU (--gres=gpu:1, --gpus all) and that CUDA_VISIBLE_DEVICES is not empty.
      - Install the framework's CUDA build, and any library that the lines before this one could not load.
    examples:
      - 'GPU available: True (cuda), used: False'
      - 'Skipping registering GPU devices...'
      - "UserWarning: User provided device_type of 'cuda', but CUDA is not available. Disabling"
      - 'UserWarning: You are using GPU version Paddle, but your CUDA device is not set properly. CPU device will be used by default.'
      - "UserWarning: Specified provider 'CUDAExecutionProvider' is not in available provider names."
    near_misses:
      - 'GPU available: False, used: False'

  # What dltriage prints when it stops a job for a warning, so that the log keeps that verdict.
  - id: job-diverged
    cause: numerics.nan
    role: symptom
    fatal: true
    patterns: ['dltriage is stopping the job, as --fail-on numerics\.nan asks\.']
    title: The job was stopped because it had diverged
    explanation: Its loss or its gradients stayed NaN, which --fail-on makes a failure.
    hints:
      - Resume from a checkpoint from before the first NaN, with a lower learning rate and gradient clipping.
    examples:
      - 'Note: dltriage is stopping the job, as --fail-on numerics.nan asks.'
    near_misses:
      - 'dltriage run --fail-on numerics.nan -- python train.py'

  - id: job-spoiled
    cause: process.exit
    role: symptom
    fatal: true
    patterns: ['dltriage is stopping the job, as --fail-on (?!numerics\.nan )(?<warning>[\w.-]+) asks\.']
    title:
      - The job was stopped for a warning of {warning}
      - The job was stopped for a warning
    explanation: It had not failed, but --fail-on makes that warning a failure.
    hints:
      - Mend what the report before this line describes, or take that warning out of --fail-on.
    examples:
      - 'Note: dltriage is stopping the job, as --fail-on gpu.unavailable asks.'
    near_misses:
      - 'dltriage run --fail-on gpu.unavailable -- python train.py'
