"""Trains a LoRA adapter on a frozen model, in PyTorch. Only the trainer's process imports this."""

from functools import partial
from itertools import groupby
from pathlib import Path
from typing import Any

import torch
from peft import LoraConfig, get_peft_model, get_peft_model_state_dict, set_peft_model_state_dict
from safetensors import SafetensorError
from transformers import AutoModelForCausalLM

from agent.llm.convert import convert_adapter
from agent.training.protocol import Probe, Tokens
from ingest.common.errors import UserError

_RANK, _ALPHA = 16, 32
_TARGETS = ["q_proj", "k_proj", "v_proj", "o_proj", "gate_proj", "up_proj", "down_proj"]
_PROBED = 20  # tokens


class LoraModel:
    def __init__(self, folder: Path, device: str) -> None:
        self._folder, self._device = folder, device
        self._model: Any = _frozen(folder)
        torch.manual_seed(0)
        config = LoraConfig(r=_RANK, lora_alpha=_ALPHA, target_modules=_TARGETS)
        self._tuned: Any = get_peft_model(self._model, config).to(device)
        self._weights = [each for each in self._tuned.parameters() if each.requires_grad]
        self._optimizer = torch.optim.AdamW(self._weights, betas=(0.9, 0.98), weight_decay=0)

    def train_step(self, example: Tokens, rate: float) -> float:
        """Takes one step and returns its loss, which counts the partner's tokens only."""
        loss = torch.nn.functional.cross_entropy(*self._predictions(example))
        loss.backward()
        if torch.nn.utils.clip_grad_norm_(self._weights, 1.0).isfinite():
            self._optimizer.param_groups[0]["lr"] = rate
            self._optimizer.step()
        self._optimizer.zero_grad()
        return loss.item()

    @torch.no_grad()
    def longest_runs(self, text: Tokens) -> list[int]:
        """Returns, for each of their messages, how many tokens in a row are the model's own first choice."""
        logits, wanted = self._predictions(text)
        messages = (logits.argmax(-1) == wanted).split([len(span) for span in text[1]])
        return [max((len(list(run)) for hit, run in groupby(each.tolist()) if hit), default=0) for each in messages]

    @torch.no_grad()
    def probes(self, tokens: list[int], places: list[int]) -> list[Probe]:
        text = tokens[: max(places) + 1], [range(place, place + 1) for place in places]
        tuned = self._predictions(text)[0].softmax(-1)
        with self._tuned.disable_adapter():
            plain = self._predictions(text)[0].softmax(-1)
        return [Probe(tokens[:place], _top(a), _top(b)) for place, a, b in zip(places, tuned, plain, strict=True)]

    def state(self) -> dict[str, Any]:
        return {"adapter": self._adapter(), "optimizer": self._optimizer.state_dict()}

    def restore(self, state: dict[str, Any]) -> None:
        set_peft_model_state_dict(self._tuned, state["adapter"])
        self._optimizer.load_state_dict(state["optimizer"])

    def converted(self) -> bytes:
        weights = {name: matrix.float().cpu().numpy() for name, matrix in self._adapter().items()}
        return convert_adapter(self._folder, weights, _ALPHA)

    def _adapter(self) -> dict[str, torch.Tensor]:
        return get_peft_model_state_dict(self._tuned, save_embedding_layers=False)  # or peft would ask the hub

    def _predictions(self, text: Tokens) -> tuple[torch.Tensor, torch.Tensor]:
        """Returns the logits for each of their tokens, and those tokens."""
        tokens = torch.tensor(text[0], device=self._device)
        places = torch.tensor([place for span in text[1] for place in span], device=self._device)
        vectors = self._model.get_input_embeddings()(tokens[None]).float()
        hidden = self._model.model(inputs_embeds=vectors, use_cache=False).last_hidden_state[0]
        return self._model.lm_head(hidden[places - 1]), tokens[places]


def _frozen(folder: Path) -> Any:
    """Loads weights in 16 bits, for half the memory, but multiplies in 32, since most processors are slow at 16."""
    try:
        model = AutoModelForCausalLM.from_pretrained(folder, dtype=torch.bfloat16, local_files_only=True)
    except (OSError, ValueError, SafetensorError) as error:
        raise UserError(
            "The model in {folder} is damaged; delete that folder, and it will be downloaded again.", folder=str(folder)
        ) from error
    for module in model.modules():
        if isinstance(module, torch.nn.Linear):
            module.forward = partial(_multiply, module)
    return model


def _multiply(layer: torch.nn.Linear, given: torch.Tensor) -> torch.Tensor:
    return _Widened.apply(given, layer.weight)


class _Widened(torch.autograd.Function):
    """A product with a frozen matrix, which is widened anew for the backward pass instead of being kept."""

    @staticmethod
    def forward(context: Any, given: torch.Tensor, weight: torch.Tensor) -> torch.Tensor:
        context.save_for_backward(weight)
        return given @ weight.float().T

    @staticmethod
    def backward(context: Any, *gradients: torch.Tensor) -> tuple[torch.Tensor, None]:
        return gradients[0] @ context.saved_tensors[0].float(), None


def _top(chances: torch.Tensor) -> dict[int, float]:
    values, tokens = chances.topk(_PROBED)
    return dict(zip(tokens.tolist(), values.tolist(), strict=True))
