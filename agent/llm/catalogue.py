"""Lists the built-in models, and which of them suit a computer and a language."""

from dataclasses import dataclass

from ingest.common.phrases import Phrase

GB = 1_000_000_000
_CONFIG_FILES = ("config.json", "tokenizer.json", "tokenizer_config.json")
_SAFETENSORS = (*_CONFIG_FILES, "model.safetensors")


@dataclass(frozen=True)
class Model:
    name: str
    about: Phrase
    repo: str
    files: tuple[str, ...]
    size: int  # bytes to download
    memory: int  # bytes while loaded: weights, both slots and scratch
    weights: float = 0  # of one that is chosen by the computer's speed
    languages: tuple[str, ...] = ()  # that it writes; none for a model that writes most
    capable: bool = False  # its replies make sense; without this it writes only where the user names it
    least_total_memory: int = 0
    quantisation: str = "Q8_0"  # for one that is converted here; four bits visibly harm a small model
    template_switch: str = ""

    @property
    def needs_converting(self) -> bool:
        return not self.files[0].endswith(".gguf")

    @property
    def converted_size(self) -> int:
        """Estimates the converted file's bytes. The download has 16 bits a weight."""
        return self.size * (1 if self.quantisation == "Q4_0" else 2) // 3

    def writes(self, language: str) -> bool:
        """Returns whether it writes a language, given as a code such as "en" or "pt-BR", or empty when unknown."""
        return not self.languages or language.lower().replace("_", "-").partition("-")[0] in ("", *self.languages)


def shards(count: int) -> tuple[str, ...]:
    """Returns the files of weights that were saved in several parts."""
    parts = (f"model-{number:05}-of-{count:05}.safetensors" for number in range(1, count + 1))
    return "model.safetensors.index.json", *parts


QWEN_4B = Model(
    "Qwen3-4B-Instruct-2507",
    Phrase("The best replies, in many languages. For a computer with 12 GB of memory or more."),
    "unsloth/Qwen3-4B-Instruct-2507-GGUF",
    ("Qwen3-4B-Instruct-2507-Q4_K_M.gguf",),
    size=2_497_281_120,
    memory=int(3.9 * GB),
    weights=4.0e9,
    capable=True,
    least_total_memory=11 * GB,  # on an 8 GB laptop the whole app is to stay under 3.5 GB
)
SMOL_3B = Model(
    "SmolLM3-3B",
    Phrase("Good replies, in English and five other languages of Western Europe. For most computers."),
    "HuggingFaceTB/SmolLM3-3B",
    (*_CONFIG_FILES, "chat_template.jinja", *shards(2)),
    size=6_167_528_600,
    memory=int(2.6 * GB),
    weights=3.1e9,
    languages=("en", "fr", "es", "de", "it", "pt"),
    capable=True,
    least_total_memory=7 * GB,
    quantisation="Q4_0",
    template_switch="/system_override",  # or the template opens every prompt with its own date and notes
)
QWEN_2B = Model(
    "Qwen3-1.7B",
    Phrase("Plainer replies, in many languages. For a computer with 6 GB of memory or more."),
    "unsloth/Qwen3-1.7B-GGUF",
    ("Qwen3-1.7B-Q4_K_M.gguf",),
    size=1_107_409_472,
    memory=int(2.2 * GB),
    capable=True,
    least_total_memory=5 * GB,
)
QWEN_600M = Model(
    "Qwen3-0.6B",
    Phrase("For trying things out, in many languages. It often makes no sense."),
    "Qwen/Qwen3-0.6B",
    _SAFETENSORS,
    size=1_515_000_000,
    memory=int(1.7 * GB),
)
SMOL_360M = Model(
    "SmolLM2-360M-Instruct",
    Phrase("For trying things out, in English only. It seldom makes sense."),
    "HuggingFaceTB/SmolLM2-360M-Instruct",
    _SAFETENSORS,
    size=725_784_078,
    memory=int(0.8 * GB),
    languages=("en",),
)
SMOL_135M = Model(
    "SmolLM2-135M-Instruct",
    Phrase("The smallest, in English only. It makes no sense."),
    "HuggingFaceTB/SmolLM2-135M-Instruct",
    _SAFETENSORS,
    size=271_169_733,
    memory=int(0.4 * GB),
    languages=("en",),
)

LADDER = (QWEN_4B, SMOL_3B, QWEN_2B)  # best first
CATALOGUE = (*LADDER, QWEN_600M, SMOL_360M, SMOL_135M)


def named(name: str) -> Model | None:
    """Finds a model by its name, with or without the publisher."""
    wanted = name.rpartition("/")[2].lower().removesuffix("-gguf")
    if name.lower().endswith(".gguf"):
        return None
    return next((model for model in CATALOGUE if model.name.lower() == wanted), None)


@dataclass(frozen=True)
class Machine:
    total_memory: int
    free_memory: int

    def suits(self, model: Model) -> bool:
        # A system gives back about a gigabyte of caches and sleeping programs without slowing down.
        has_room = model is LADDER[-1] or self.free_memory + GB >= model.memory
        return has_room and self.total_memory >= model.least_total_memory


def this_machine() -> Machine:
    import psutil

    memory = psutil.virtual_memory()
    return Machine(memory.total, memory.available)
