"""The built-in model beside transformers on the same weights: agreement, speed, prompt cache and stopping.

python -m tests.benchmarks.builtin_model [THREADS]
"""

import argparse
from contextlib import closing, suppress
from threading import Event, Timer

import torch
from transformers import AutoModelForCausalLM, AutoTokenizer

from agent.llm.catalogue import SMOL_360M
from agent.llm.hub import Hub
from agent.llm.models import Models
from agent.settings import Settings
from ingest.common.errors import Cancelled
from tests.benchmarks.measuring import duration, figure, timed

LINES = [
    "Mira: did you water the tomatoes or are we pretending again",
    "Jon: I watered them twice, thank you very much 🙂",
    "Mira: the bus is 20 minutes late so start dinner without me",
    "Jon: pasta or the soup from yesterday?",
    "Mira: whichever needs fewer dishes",
    "Jon: your sister called about Saturday, she wants to bring the dog",
]


def took(work, *arguments):
    return duration(timed(work, *arguments).seconds)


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
    off = f"its log-probability is off by {sum(gaps) / len(gaps):.3f}"
    figure("The same first choice as transformers", f"at {same} of {len(gaps)} places, and {off}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("threads", nargs="?", type=int, default=2)
    parser.add_argument("--lines", type=int, default=len(LINES), help="of the sample chat")
    given = parser.parse_args()
    threads, lines = given.threads, LINES[: given.lines]
    torch.set_num_threads(threads)
    folder = Hub().fetch(SMOL_360M.repo, SMOL_360M.files)
    tokenizer = AutoTokenizer.from_pretrained(folder)
    reference = AutoModelForCausalLM.from_pretrained(folder, dtype=torch.float32)
    text, head = "\n".join(lines), "\n".join(lines * 6)
    with closing(Models(lambda: Settings(model=SMOL_360M.name, threads=threads), Hub())) as models:
        model = models.provider("en")
        figure("Loading the model", took(model.engine.tokenize, ""))
        figure(
            "The same tokens as transformers", "yes" if model.engine.tokenize(text) == tokenizer.encode(text) else "no"
        )
        agreement(model, reference, tokenizer.encode(text))

        def thirty_tokens(prompt):
            tokens = model.engine.tokenize(prompt)
            for _ in range(30):
                tokens.append(next(iter(model.likely_next(tokens, Event()))))

        ids = torch.tensor([tokenizer.encode(f"Chat\n{head}")])
        plain = took(lambda: reference.generate(ids, min_new_tokens=30, max_new_tokens=30))
        figure(f"{ids.shape[1]} tokens in, 30 out", took(thirty_tokens, f"Chat\n{head}"), f"transformers, {plain}")
        figure("The same with its start cached", took(thirty_tokens, f"Chat\n{head}\nMira: fine\nJon:"))

        def stop_a_long_prompt():
            stop = Event()
            Timer(0.5, stop.set).start()
            with suppress(Cancelled):
                model.engine.read(model.engine.tokenize(head * 5), 0, stop)

        figure("A long prompt, stopped after 0.5 s", took(stop_a_long_prompt))
        figure("The next answer", took(model.engine.read, model.engine.tokenize("Hello"), 0, Event()))


if __name__ == "__main__":
    main()
