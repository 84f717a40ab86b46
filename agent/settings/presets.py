"""Lists the providers that the user can choose from."""

from dataclasses import dataclass

from ingest.common.phrases import Phrase


@dataclass(frozen=True)
class Preset:
    name: str
    title: Phrase
    about: Phrase
    base_url: str = ""
    model: str = ""  # used until the user picks one
    key_variable: str = ""  # the vendor's usual one; a preset that has it needs a key
    is_server: bool = True  # reached at an address, with a model, perhaps a key
    asks_address: bool = False  # users are expected to type or change the address

    @property
    def needs_key(self) -> bool:
        return bool(self.key_variable)


PRESETS = {
    preset.name: preset
    for preset in (
        Preset(
            "builtin",
            Phrase("Built-in model"),
            Phrase("Runs on this computer. Free and private, after one download."),
            is_server=False,
        ),
        Preset(
            "quotes",
            Phrase("Quotes only"),
            Phrase("No model: answers with things that the person really wrote."),
            is_server=False,
        ),
        Preset(
            "ollama",
            Phrase("Ollama"),
            Phrase("A model that you run in the Ollama app."),
            "http://localhost:11434/v1",
            asks_address=True,
        ),
        Preset(
            "lmstudio",
            Phrase("LM Studio"),
            Phrase("A model that you run in the LM Studio app, with its server switched on."),
            "http://localhost:1234/v1",
            asks_address=True,
        ),
        Preset(
            "openai",
            Phrase("OpenAI"),
            Phrase("The models behind ChatGPT. Needs a paid key, which a ChatGPT subscription does not include."),
            "https://api.openai.com/v1",
            model="gpt-5.4-mini",
            key_variable="OPENAI_API_KEY",
        ),
        Preset(
            "anthropic",
            Phrase("Anthropic"),
            Phrase("The Claude models. Needs a paid key."),
            "https://api.anthropic.com/v1",
            key_variable="ANTHROPIC_API_KEY",
        ),
        Preset(
            "gemini",
            Phrase("Google Gemini"),
            Phrase("Google's models. Needs a key; on a free one, Google may read what is sent and train on it."),
            "https://generativelanguage.googleapis.com/v1beta/openai",
            key_variable="GEMINI_API_KEY",
        ),
        Preset(
            "openrouter",
            Phrase("OpenRouter"),
            Phrase(
                "Many companies' models with one key. What is sent is passed on to the company that runs the model."
            ),
            "https://openrouter.ai/api/v1",
            key_variable="OPENROUTER_API_KEY",
        ),
        Preset(
            "azure",
            Phrase("Azure OpenAI"),
            Phrase("Your own Azure resource. Give its address and key, and the deployment's name as the model."),
            key_variable="AZURE_OPENAI_API_KEY",
            asks_address=True,
        ),
        Preset(
            "custom",
            Phrase("Another server"),
            Phrase("Any server that speaks OpenAI's chat API, such as llama.cpp or vLLM."),
            asks_address=True,
        ),
    )
}
