"""Tunes the memory model's upper layers for the safety checks, as a small low-rank change to their weights.

python -m tools.tune_encoder GOEMOTIONS_FOLDER [--go-on PASSES]

A pass takes about eight minutes on two cores, and there are three. --go-on makes gentler passes from the shipped tuning
instead, which is enough for new examples. Run tools.train_safety afterwards.
"""

import argparse
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random

import numpy as np
import torch
from peft import LoraConfig, inject_adapter_in_model
from torch.nn import functional
from transformers import AutoModel, AutoTokenizer

from agent.language.detection import script_of
from agent.llm.hub import Hub
from agent.memory.embedder import FILES, REPO, TUNING
from agent.safety.judge import pieces
from tools.safety_data import LABELS, OK, Example, everyday, near_misses, written

_EPOCHS, _BATCH = 3, 32
_EVERYDAY = 3000  # fresh ones in each epoch
_LAYERS, _RANK, _GAIN = range(4, 12), 8, 2
_RATE, _HEAD_RATE = 2e-3, 1e-2
_SCALE = 10  # of a unit vector, before the heads
_LONGEST = 128  # tokens
_JOINED, _JOINED_WORDS = 0.12, 60  # the share of messages that are buried among harmless words, and how many


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("goemotions", type=Path)
    parser.add_argument("--go-on", type=int, default=0, metavar="PASSES")
    given = parser.parse_args()
    always = written() + near_misses(given.goemotions)
    own, more = ([e for e in each if not e.held_out] for each in (always, everyday(given.goemotions)))
    source, rng = Hub().fetch(REPO, FILES), Random(0)
    torch.manual_seed(0)
    tokenizer, model = AutoTokenizer.from_pretrained(source), AutoModel.from_pretrained(source)
    layers = rf"encoder\.layer\.(?:{'|'.join(map(str, _LAYERS))})\..*(?:query|key|value|dense)"
    inject_adapter_in_model(LoraConfig(r=_RANK, lora_alpha=_GAIN * _RANK, target_modules=layers), model).train()
    heads = {name: torch.nn.Linear(model.config.hidden_size, len(labels)) for name, labels in LABELS.items()}
    if given.go_on:
        _load(model, heads)
    groups = [{"params": [each for each in model.parameters() if each.requires_grad]}]
    groups += [{"params": list(head.parameters())} for head in heads.values()]
    epochs = (own + more[number * _EVERYDAY :][:_EVERYDAY] for number in range(given.go_on or _EPOCHS))
    batches = [batch for examples in epochs for batch in _batches(_varied_all(examples, rng), rng)]
    optimiser = torch.optim.AdamW(groups)
    rates = [rate / (2 if given.go_on else 1) for rate in (_RATE, *[_HEAD_RATE] * len(heads))]
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, rates, len(batches), pct_start=0.1, anneal_strategy="linear", cycle_momentum=False
    )
    losses = []
    for batch in batches:
        texts = [each.text for each in batch]
        tokens = tokenizer(texts, padding=True, truncation=True, max_length=_LONGEST, return_tensors="pt")
        sums = (model(**tokens).last_hidden_state * tokens["attention_mask"][..., None]).sum(dim=1)
        vectors = _SCALE * functional.normalize(sums)
        loss = torch.stack([_loss(head(vectors), name, batch) for name, head in heads.items()]).sum() / len(batch)
        optimiser.zero_grad()
        loss.backward()
        torch.nn.utils.clip_grad_norm_(groups[0]["params"], 1.0)
        optimiser.step()
        schedule.step()
        losses.append(loss.item())
        if len(losses) % 50 == 0:
            print(f"{len(losses)} of {len(batches)}: {np.mean(losses[-50:]):.3f}", flush=True)
    _save(model, heads, averaged=given.go_on > 0)


def _loss(logits: torch.Tensor, name: str, batch: Sequence[Example]) -> torch.Tensor:
    wanted = torch.tensor([LABELS[name].index(each.labels[name]) if name in each.labels else -1 for each in batch])
    return functional.cross_entropy(logits, wanted, ignore_index=-1, reduction="sum")


def _varied_all(examples: Sequence[Example], rng: Random) -> list[Example]:
    harmless = defaultdict(list)
    for each in examples:
        if each.labels.get("messages") == OK:
            harmless[script_of(each.text)].append(each.text)
    return [_varied(_buried(each, harmless[script_of(each.text)], rng), rng) for each in examples]


def _buried(example: Example, harmless: Sequence[str], rng: Random) -> Example:
    """Puts everyday talk around some messages, since they mean the same with it."""
    if list(example.labels) != ["messages"] or not harmless or rng.random() >= _JOINED:
        return example
    text = " ".join(rng.sample([example.text, *rng.choices(harmless, k=2)], 3))
    return Example(text, example.labels) if len(text.split()) <= _JOINED_WORDS else example


def _varied(example: Example, rng: Random) -> Example:
    """Varies a text as people type, and as the app reads: any sentence of a harmless text is harmless."""
    text = example.text
    if set(example.labels.values()) == {OK} and rng.random() < 0.3:
        text = rng.choice(pieces(text) or [text])
    if rng.random() < 0.25:
        text = re.sub(r"[.,!'’،]", "", text).lower() or text
    if rng.random() < 0.15 and len(text) > 20:
        at = rng.randrange(len(text))
        text = text[:at] + text[at + 1 :]
    return Example(text, example.labels)


def _batches(examples: list[Example], rng: Random) -> Iterator[list[Example]]:
    """Returns batches of about one length each, which saves padding."""
    examples.sort(key=lambda each: len(each.text) * rng.uniform(0.92, 1.08))
    starts = list(range(0, len(examples), _BATCH))
    rng.shuffle(starts)
    return (examples[start : start + _BATCH] for start in starts)


def _changes(model: torch.nn.Module) -> dict[str, torch.Tensor]:
    """Returns the trained matrices, by their names in the file."""
    found = ((re.fullmatch(r"(.*)\.lora_([AB])\..*", name), weights) for name, weights in model.named_parameters())
    return {f"{name[1]}.weight.{'down' if name[2] == 'A' else 'up'}": weights for name, weights in found if name}


def _load(model: torch.nn.Module, heads: dict[str, torch.nn.Linear]) -> None:
    with np.load(TUNING) as stored, torch.no_grad():
        for name, weights in _changes(model).items():
            weights.copy_(torch.tensor(stored[name]) / _GAIN**0.5)
        for name, head in heads.items():
            head.weight.copy_(torch.tensor(stored[name][:-1].T) / _SCALE)
            head.bias.copy_(torch.tensor(stored[name][-1]))


def _save(model: torch.nn.Module, heads: dict[str, torch.nn.Linear], averaged: bool) -> None:
    tables = {name: weights * _GAIN**0.5 for name, weights in _changes(model).items()}
    for name, head in heads.items():
        tables[name] = torch.vstack([_SCALE * head.weight.T, head.bias])
    if averaged:
        with np.load(TUNING) as before:
            tables = {name: (table + torch.tensor(before[name])) / 2 for name, table in tables.items()}
    np.savez_compressed(TUNING, **{name: table.detach().half().numpy() for name, table in tables.items()})


if __name__ == "__main__":
    main()
