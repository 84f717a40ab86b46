"""Serves a model with the xllamacpp wheel. It runs as a script, in its own process, and imports nothing of the app.

It reads its options as one line of JSON, answers with its address, and lives until its input closes,
which also happens when the app is killed. Given no options, it lists its devices.
"""

import json
import os
import sys

UNREADABLE_MODEL, MISSING_LIBRARY = 65, 69


def main() -> None:
    options = json.loads(sys.stdin.readline())
    answer = os.fdopen(os.dup(1), "w")
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)

    try:
        import xllamacpp
    except ImportError:
        sys.exit(MISSING_LIBRARY)

    if not options:
        print(*(f"{device['name']}:" for device in xllamacpp.get_device_info()), file=answer, flush=True)
        return

    params = xllamacpp.CommonParams()
    if not options["device"]:
        params.n_gpu_layers = 0
    params.model.path = options["path"]
    # At a scale of 0 an adapter is off until a request names it.
    params.lora_adapters = [xllamacpp.CommonAdapterLoraInfo(path, 0.0) for path in options["adapters"]]
    params.model_alias = {"builtin"}  # the list of models would show the path
    params.hostnames = ["127.0.0.1"]
    params.port = 0
    params.api_keys = [options["key"]]
    params.ui = params.endpoint_slots = False
    params.offline = True
    params.verbosity = -1
    params.n_parallel = options["slots"]
    params.n_ctx = options["slots"] * options["context"]
    params.kv_unified = False  # each slot has its own room, so none can push another's prompt out
    params.cache_idle_slots = False
    params.cache_ram_mib = 0  # the default keeps up to 8 GB of old prompts
    params.n_batch = params.n_ubatch = options["batch"]
    params.cpuparams.n_threads, params.cpuparams_batch.n_threads = options["threads"], options["reading_threads"]
    params.n_threads_http = 4
    params.slot_save_path = options["prompts"]
    params.warmup = False
    # The weights are rearranged for the processor as they load, so a mapped file would hold them a second time.
    params.load_mode = xllamacpp.llama_load_mode.LLAMA_LOAD_MODE_NONE
    try:
        server = xllamacpp.Server(params)
    except RuntimeError:
        os._exit(UNREADABLE_MODEL)
    print(server.listening_address, file=answer, flush=True)
    sys.stdin.read()
    os._exit(0)  # there is nothing to save, and a tidy exit would wait for the batch in hand


if __name__ == "__main__":
    main()
