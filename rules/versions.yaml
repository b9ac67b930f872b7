# Errors that a release of a package explains, and where a log shows versions. See docs/versions.md.
schema: 1
rules:
  - id: version-clash
    cause: env.version
    trigger: version-clash
    explains:
      - import-missing-module
      - import-removed-module
      - import-cannot-import-name
      - import-removed-attribute
      - python-bad-call
      - python-call-arguments
      - python-module-lacks-name
      - python-object-lacks-name
      - trainer-lacks-attribute
      - python-exception
      - arguments-unrecognized
      - config-bad-key
    title:
      - text: '{provider} {release} changed the arguments of {place}'
        when: position
      - text: '{provider} {release} removed {name} from {place}'
        when: removed
      - text: '{provider} {release} removed {name}'
        when: removed
      - '{provider} {release} added {name} to {place}'
      - '{provider} {release} added {name}'
      - The code was written for another release of a package
    explanation:
      - text: '{provider} imports it from its own files, so those are from more than one release.'
        when: from_within == "import"
      - text: '{provider} makes the call in the new way, but an override or a patch of that function still has the old signature.'
        when: from_within == "call"
      - text: '{provider} expects it of an object that lacks it, as one that was pickled or subclassed for an older release does.'
        when: from_within == "attribute"
      - text: The file that was being loaded was pickled under another release.
        when: unpickling
      - text: The model's own code, which trust_remote_code loads, was written for another release.
        when: dependent == "transformers_modules" and not from_within
      - text: '{dependent} was written for an older {provider} than the installed one.'
        when: too_new and dependent != "transformers_modules" and not from_within and not unpickling
      - text: '{dependent} needs a newer {provider} than the installed one.'
        when: not too_new and dependent != "transformers_modules" and not from_within and not unpickling
      - text: The code was written for an older {provider} than the installed one.
        when: too_new and not dependent and not from_within and not unpickling
      - text: The code needs a newer {provider} than the installed one.
        when: not too_new and not dependent and not from_within and not unpickling
      - The job ran with {provider} {installed}.
      - text: The same error can have other reasons, so check `pip show {provider}` first.
        when: doubtful and not installed and not from_within
    hints:
      - text: Reinstall it with `pip install --force-reinstall --no-deps {provider}`, and restart any kernel that has imported it.
        when: from_within == "import"
      - text: If the override is yours, make it accept `{name}`, as {place} now does.
        when: from_within == "call" and not removed
      - text: If the override is yours, give it the arguments that {place} now has.
        when: from_within == "call" and position
      - text: If the override is yours, give its argument `{name}` a default, since {place} no longer passes it.
        when: from_within == "call" and removed
      - text: If it is a package's, upgrade that package. Or go back to an older {provider} with `pip install '{requirement}'`.
        when: from_within == "call"
      - text: >-
          If the object was pickled, or its class comes from other code, upgrade that code or go back with
          `pip install '{requirement}'`.
        when: from_within == "attribute"
      - text: If the class is yours, call super().__init__() before it is used; if the object was pickled, save its state and build it anew.
        when: from_within == "attribute"
      - text: Otherwise the step that sets it was skipped. Check how the object is set up, and upgrade {provider} and what calls it.
        when: from_within == "attribute"
      - text: Load the file once under `pip install '{requirement}'`, and save it as a state_dict or as plain arrays.
        when: unpickling and not from_within
      - text: Upgrade {provider} with `pip install -U '{requirement}'`.
        when: not too_new and not from_within and not unpickling
      - text: If {provider} must stay, install an older {dependent}.
        when: not too_new and dependent != "transformers_modules" and not from_within and not unpickling
      - text: Upgrade {dependent}, or go back to an older {provider} with `pip install '{requirement}'`.
        when: too_new and dependent != "transformers_modules" and not from_within and not unpickling
      - text: Use `{renamed_to}` in place of `{name}`.
        when: too_new and not dependent and not from_within
      # What took the place of the names that are reported most, where the sources do not say.
      - {text: Use torch.optim.AdamW., when: name == "AdamW" and provider == "transformers" and too_new and not dependent}
      - {text: Use evaluate.load from the evaluate package., when: name == "load_metric" and too_new and not dependent}
      - {text: Use hf_hub_download., when: name == "cached_download" and too_new and not dependent}
      - {text: Use Image.LANCZOS., when: name == "ANTIALIAS" and too_new and not dependent}
      - {text: Use the built-in float., when: name == "float" and provider == "numpy" and too_new and not dependent}
      - {text: Use the built-in int., when: name == "int" and provider == "numpy" and too_new and not dependent}
      - text: Pass `{name}` in the trainer's configuration, SFTConfig, if that has it.
        when: place == "SFTTrainer" and keyword and too_new and not dependent and not renamed_to and not from_within
      - text: Pass `{name}` in the trainer's configuration, DPOConfig, if that has it.
        when: place == "DPOTrainer" and keyword and too_new and not dependent and not renamed_to and not from_within
      - text: Import it from {moved_to}, where it is now.
        when: too_new and not dependent and not from_within and not unpickling
      - text: To run the code as it is, go back to an older {provider} with `pip install '{requirement}'`.
        when: too_new and not dependent and not from_within and not unpickling
      - text: Or take `{name}` out of the call; the release notes of {provider} {release} say what replaces it.
        when: keyword and too_new and not dependent and not renamed_to and not from_within and not unpickling
      - text: Or change the code as the release notes of {provider} {release} say.
        when: not keyword and too_new and not dependent and not renamed_to and not moved_to and not from_within and not unpickling
      - text: Go back to an older {provider} with `pip install '{requirement}'`.
        when: too_new and dependent == "transformers_modules" and not from_within
      - text: '{provider} {undone} has it again, so upgrading to that may do as well.'
        when: removed and not from_within
      - text: Load the model's newest revision, or drop trust_remote_code if transformers now has this architecture.
        when: too_new and dependent == "transformers_modules"
      - text: If you can edit {dependent}, import it there from {moved_to}.
        when: too_new and not from_within and not unpickling
      - text: Upgrade unsloth_zoo along with it, and delete the folder unsloth_compiled_cache.
        when: dependent == "unsloth"
      - text: >-
          Before 2.0 the build with the compiled operators is named mmcv-full; mmdet and mmseg must be of the same age.
        when: provider == "mmcv"
      - text: Each xformers is built for one release of torch, so pip may change that too.
        when: provider == "xformers" and not from_within
      - text: Change torchvision, torchaudio and compiled extensions along with torch; each is built for one release.
        when: provider == "torch" and not from_within
      - text: Change torch along with it; each {provider} is built for one release of torch.
        when: provider == "torchaudio" and not from_within
      - text: Change torch along with it; each {provider} is built for one release of torch.
        when: provider == "torchvision" and not from_within
      - text: TensorFlow 2.16 and later need Keras 3; there `pip install tf-keras` and TF_USE_LEGACY_KERAS=1 make tf.keras Keras 2.
        when: provider == "keras" and too_new

  - id: library-fault
    cause: env.version
    trigger: library-fault
    explains:
      - model.shape
      - model.dtype
      - model.device
      - model.autograd
      - python-none-value
      - python-missing-key
      - python-index-past-end
      - python-wrong-container
      - python-float-for-integer
      - python-cannot-pickle
      - python-recursion
      - python-wrapped-model
      - torch-argument-types
      - torch-no-kernel-for-backend
    title: A library's own code failed
    explanation: Where none of your code lies between a library and the error, the fault may be one that another release mends.
    hints:
      - text: >-
          Upgrade unsloth and unsloth_zoo together. They patch transformers and trl, so if that fails, go back to the
          releases of those that came before your unsloth.
        when: suspect == "unsloth"
      - text: "The model's own code may not fit this transformers: install the release that its config.json names."
        when: suspect == "transformers_modules"
      - >-
        The code that failed is {suspect}'s, not yours. If your inputs are right, upgrade {suspect}; if the error came
        with an upgrade, go back to the release before.

markers:
  # Tried on the message of a rule that version-clash explains.
  misuse:
    - pattern: 'No module named ''(?<module>\w+\.[\w.]+)''(?!;)'
      examples:
        - {log: "ModuleNotFoundError: No module named 'torch._six'", facts: {module: torch._six}}
      near_misses: ["No module named 'torch'", "No module named 'datasets.coco'; 'datasets' is not a package"]
    - pattern: 'cannot import name ''(?<name>\w+)'' from ''(?<module>[\w.]+)''(?! \(unknown location)'
      examples:
        - {log: "ImportError: cannot import name 'AdamW' from 'transformers'", facts: {name: AdamW, module: transformers}}
      near_misses: ["ImportError: cannot import name 'load_metric' from 'datasets' (unknown location)"]
    - pattern: '\bmodule [''"]?(?<module>[\w.]+)[''"]? has no attribute [''"]?(?<name>\w+)'
      examples:
        - {log: "AttributeError: module 'numpy' has no attribute 'float'.", facts: {module: numpy, name: float}}
        - 'AttributeError: module diffusers has no attribute FluxPipeline'
    - pattern: 'AttributeError: No (?<module>[\w.]+) attribute (?<name>\w+)'
      examples:
        - {log: 'AttributeError: No huggingface_hub attribute HfFolder', facts: {module: huggingface_hub, name: HfFolder}}
    - pattern: '`np\.(?<name>\w+)` was removed in the (?<module>NumPy)(?: [\d.]+ release\. Use `(?<successor>[^`]+)` instead)?'
      examples:
        - {log: 'AttributeError: `np.Inf` was removed in the NumPy 2.0 release. Use `np.inf` instead.', facts: {successor: np.inf}}
    - pattern: '\b(?<module>jax[\w.]*)\.(?<name>\w+) was removed in JAX'
      examples: ['AttributeError: jax.tree_map was removed in JAX v0.6.0']
    - pattern: '''(?<class>\w+)'' (?:object )?has no attribute ''(?<name>\w+)'''
      examples:
        - {log: "AttributeError: 'DynamicCache' object has no attribute 'seen_tokens'", facts: {class: DynamicCache}}
        - "AttributeError: type object 'Trainer' has no attribute 'add_argparse_args'"
    - pattern: 'AttributeError: (?<class>[A-Z]\w+) has no attribute (?<name>\w+)'
      examples:
        - {log: 'AttributeError: Qwen2Tokenizer has no attribute encode_plus', facts: {class: Qwen2Tokenizer, name: encode_plus}}
    - pattern: '\b(?:(?<class>\w+)\.)?(?<function>\w+)\(\) got an unexpected keyword argument ''(?<name>\w+)'''
      examples:
        - {log: "TypeError: Accelerator.__init__() got an unexpected keyword argument 'dispatch_batches'", facts: {class: Accelerator}}
    - pattern: '\b(?:(?<class>\w+)\.)?(?<function>\w+)\(\) takes (?:from \d+ to )?\d+ positional arguments? but (?<name>\d+) were given'
      examples:
        - {log: 'TypeError: Trainer.log() takes 2 positional arguments but 3 were given', facts: {name: 3}}
    - pattern: '\b(?:(?<class>\w+)\.)?(?<function>\w+)\(\) missing \d+ (?<required>required) [\w-]+ arguments?: ''(?<name>\w+)'''
      examples:
        - {log: "TypeError: Trainer.get_batch_samples() missing 1 required positional argument: 'device'", facts: {name: device}}
    - pattern: 'not used by the HfArgumentParser: \[''(?:--)?(?<field>\w+)'''
      examples:
        - {log: "ValueError: Some specified arguments are not used by the HfArgumentParser: ['--evaluation_strategy', 'no']", facts: {field: evaluation_strategy}}

  # Each pattern is tried on a line that any of them matches.
  version:
    # pip.
    - pattern: '\bSuccessfully installed (?<list>.+)'
      examples: ['Successfully installed accelerate-1.0.1 huggingface-hub-0.26.0']
    - pattern: 'Requirement already satisfied: (?<package>[\w.-]+).* \((?<version>\d[\w.+]*)\)\s*$'
      examples:
        - {log: 'Requirement already satisfied: torch>=2.0 in /opt/env/site-packages (from peft) (2.4.0)', facts: {package: torch, version: 2.4.0}}
    # `pip freeze`, `pip list`, `conda list`, `transformers env`, and what scripts print.
    - pattern: '^(?:\[pip3\] |- `?)?(?<package>transformers|huggingface.hub|bitsandbytes)`?(?:==|  +| version: )(?<version>\d+\.\d[\w.+]*)'
      examples:
        - {log: '[pip3] transformers==4.46.2', facts: {package: transformers, version: 4.46.2}}
        - '- `transformers` version: 4.46.2'
        - 'huggingface-hub          0.26.0'
        - 'bitsandbytes==0.44.1'
    - pattern: '\b(?:Py)?(?<package>Torch) [Vv]ersion:? (?<version>\d+\.\d+\.\d[\w.+]*)(?: available\.)?\s*$'
      examples:
        - {log: 'INFO:datasets:PyTorch version 2.4.0+cu121 available.', facts: {version: 2.4.0+cu121}}
      near_misses: ['This needs PyTorch version 2.4.0 or later']
    # A configuration as Transformers prints it, with its own version and not the checkpoint's.
    - pattern: '^\s*"(?<package>transformers)_version": "(?<version>[\w.]+)"'
      examples:
        - {log: '  "transformers_version": "4.46.2",', facts: {version: 4.46.2}}
    - pattern: '(?<package>DeepSpeed) info: version=(?<version>[\w.+]+)'
      examples:
        - {log: '[Rank 0] DeepSpeed info: version=0.15.4, git-hash=unknown', facts: {version: 0.15.4}}
    - pattern: '(?<package>Unsloth) (?<version>20\d\d\.[\d.]+): Fast \S+ patching'
      examples: ['==((====))==  Unsloth 2025.3.1: Fast Llama patching. Transformers: 4.49.0.']
    - pattern: 'patching\. (?<package>Transformers)(?::| =) (?<version>[\w.]+)'
      examples:
        - '==((====))==  Unsloth 2025.3.1: Fast Llama patching. Transformers: 4.49.0.'
        - '==((====))==  Unsloth 2024.9: Fast Llama patching. Transformers = 4.44.2.'
    - pattern: '(?<package>vLLM) API server version (?<version>[\w.+]+)'
      examples: ['INFO vLLM API server version 0.10.2']
    - pattern: 'train with (?<package>paddle) (?<version>\d[\w.]+)'
      examples: ['ppocr INFO: train with paddle 2.6.1 and device Place(gpu:0)']
