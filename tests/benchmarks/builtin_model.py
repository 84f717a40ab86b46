"""The built-in model beside transformers on the same weights: agreement, speed, prompt cache and stopping.

python -m tests.benchmarks.builtin_model [THREADS]
"""

import sys
import time
from contextlib import closing, suppress
from threading import Event, Timer

import torch
from transformers import AutoModelForCausalLM, AutoTokenizer

from agent.hub import Hub
from agent.llm.catalogue import SMOL_360M
from agent.llm.models import Models
from agent.settings import Settings
from ingest.errors import Cancelled

LINES = [
    "Mira: did you water the tomatoes or are we pretending again",
    "Jon: I watered them twice, thank you very much 🙂",
    "Mira: the bus is 20 minutes late so start dinner without me",
    "Jon: pasta or the soup from yesterday?",
    "Mira: whichever needs fewer dishes",
    "Jon: your sister called about Saturday, she wants to bring the dog",
]


def timed(label, work):
    start = time.perf_counter()
    work()
    print(f"{label}: {time.perf_counter() - start:.2f} s")


def agreement(model, reference, tokens):
    with torch.no_grad():
        expected = reference(torch.tensor([tokens])).logits[0].log_softmax(-1)
    same, gaps = 0, []
    for end in range(1, len(tokens) + 1):
        request = {"prompt": tokens[:end], "n_predict": 1, "n_probs": 1, "id_slot": 0, "temperature": 0}
        for found in model.engine.server.ask("/completion", request).get("completion_probabilities", []):
            best = found["top_logprobs"][0]
            same += best["id"] == int(expected[end - 1].argmax())
            gaps.append(abs(best["logprob"] - float(expected[end - 1, best["id"]])))
    print(
        f"same first choice at {same} of {len(gaps)} places; its log-probability is off by {sum(gaps) / len(gaps):.3f}"
    )


def main():
    threads = int(sys.argv[1]) if sys.argv[1:] else 2
    torch.set_num_threads(threads)
    folder = Hub().fetch(SMOL_360M.repo, SMOL_360M.files)
    tokenizer = AutoTokenizer.from_pretrained(folder)
    reference = AutoModelForCausalLM.from_pretrained(folder, dtype=torch.float32)
    text, head = "\n".join(LINES), "\n".join(LINES * 6)
    with closing(Models(lambda: Settings(model=SMOL_360M.name, threads=threads), Hub())) as models:
        model = models.provider("en")
        timed("load", lambda: model.tokenize(""))
        print("same tokens:", model.tokenize(text) == tokenizer.encode(text))
        agreement(model, reference, tokenizer.encode(text))

        def thirty_tokens(prompt):
            tokens = model.tokenize(prompt)
            for _ in range(30):
                tokens.append(model.likely_next(tokens, Event())[0].token)

        ids = torch.tensor([tokenizer.encode(f"Chat\n{head}")])
        print(f"{ids.shape[1]} tokens in, 30 out")
        timed("transformers", lambda: reference.generate(ids, min_new_tokens=30, max_new_tokens=30))
        timed("built-in, cold", lambda: thirty_tokens(f"Chat\n{head}"))
        timed("built-in, cached", lambda: thirty_tokens(f"Chat\n{head}\nMira: fine\nJon:"))

        def stop_a_long_prompt():
            stop = Event()
            Timer(0.5, stop.set).start()
            with suppress(Cancelled):
                model.read(head * 5, stop)

        timed("a long prompt, stopped after 0.5 s", stop_a_long_prompt)
        timed("the next answer", lambda: model.read("Hello", Event()))


if __name__ == "__main__":
    main()
