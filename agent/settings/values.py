"""Declares every setting once."""

import ipaddress
from dataclasses import dataclass, field, fields, replace
from typing import Any, Self
from urllib.parse import SplitResult, urlsplit

from agent.settings.presets import PRESETS, Preset
from ingest.common.phrases import Phrase

Value = str | int | bool
_AND_PHOTOS = " and photos"  # ends a consent that covers them


@dataclass(frozen=True)
class Declared:
    default: Value
    label: Phrase
    about: Phrase
    per_provider: bool = False  # each provider remembers its own
    secret: bool = False


def _setting(default: Value, label: Phrase, about: Phrase, **flags: bool) -> Any:
    declared = Declared(default, label, about, **flags)
    return field(default=default, repr=not declared.secret, metadata={"declared": declared})


def variable(name: str) -> str:
    return f"IMISSYOU_{name.upper()}"


@dataclass(frozen=True)
class Settings:
    provider: str = _setting("builtin", Phrase("Who writes the replies"), Phrase("The built-in model, or a service."))
    model: str = _setting(
        "",
        Phrase("Model"),
        Phrase("The model's name. For the built-in provider: a name, a GGUF file, or empty to choose automatically."),
        per_provider=True,
    )
    base_url: str = _setting(
        "", Phrase("Address"), Phrase("The server's address, if it is not the usual one."), per_provider=True
    )
    api_key: str = _setting("", Phrase("Key"), Phrase("It is sent only to this provider's address."), secret=True)
    workspace: str = _setting(
        "", Phrase("Workspace"), Phrase("For an Anthropic key that belongs to no workspace."), per_provider=True
    )
    context_tokens: int = _setting(
        4096,
        Phrase("Context size"),
        Phrase("How many tokens a server's model is given at most. More costs more, and the server must allow it."),
        per_provider=True,
    )
    mask_private: bool = _setting(
        True,
        Phrase("Hide secrets and private numbers"),
        Phrase(
            "Passwords, codes, keys, private links, card and phone numbers and email addresses are masked "
            "before sending."
        ),
    )
    send_photos: bool = _setting(
        False,
        Phrase("Show my photos to the model"),
        Phrase("For a model that can see: a photo that you send goes to it, without its place, date or camera."),
        per_provider=True,
    )
    threads: int = _setting(
        0, Phrase("Processor threads"), Phrase("How many the built-in model uses; 0 chooses automatically.")
    )
    train_on_import: int = _setting(
        0,
        Phrase("Minutes of learning after an import"),
        Phrase("The built-in model then learns their voice without asking, which may download up to 8 GB; 0 is off."),
    )
    region: str = _setting(
        "", Phrase("Country for helplines"), Phrase("Two letters, such as GB or IR. Empty follows the computer.")
    )
    mirror: str = _setting("", Phrase("Mirror"), Phrase("A site to download models from instead of huggingface.co."))
    proxy: str = _setting(
        "",
        Phrase("Proxy"),
        Phrase("For downloads and remote providers, like http://host:port or socks5://host:port."),
        secret=True,
    )
    models_folder: str = _setting(
        "", Phrase("Folder of models"), Phrase("Models copied from another computer, used instead of downloading.")
    )
    chroma_url: str = _setting(
        "",
        Phrase("Chroma server"),
        Phrase(
            "Keeps the search vectors on a Chroma server. They are made from every message, and can betray its words."
        ),
    )
    writing_first: bool = _setting(
        False, Phrase("They may write first"), Phrase("A persona may send a message without waiting for yours.")
    )
    evolve_personality: bool = _setting(
        False, Phrase("Personality may change"), Phrase("A persona's character slowly shifts as you talk.")
    )
    transcribe_voice: bool = _setting(
        False,
        Phrase("Transcribe voice messages"),
        Phrase("Turns them into text on this computer, after one download of about 1 GB."),
    )
    instant_replies: bool = _setting(
        False, Phrase("Instant replies"), Phrase("Replies appear at once, not at the person's typing pace.")
    )
    game_link: bool = _setting(
        False,
        Phrase("Game link"),
        Phrase("While the app is open, a game on this computer that has the token can talk to every persona."),
    )
    link_port: int = _setting(9390, Phrase("Port"), Phrase("Where the game link listens; 0 picks a free one."))
    link_near: int = _setting(
        3, Phrase("Near, in metres"), Phrase("How close you must come before a persona may speak first.")
    )
    consent: str = ""  # the address that the user agreed to send to; set it with `agreed`

    @property
    def preset(self) -> Preset:
        """Returns the provider's preset. A misspelt one counts as built-in here, and is refused at the first reply."""
        return PRESETS.get(self.provider, PRESETS["builtin"])

    @property
    def address(self) -> str:
        """Returns where requests go, with the usual slips of typing mended, or "" when there is no server."""
        url = (self.base_url.strip() or self.preset.base_url) if self.preset.is_server else ""
        if url and "://" not in url:
            plain = split_address(url)
            url = f"{'http' if is_loopback(plain.hostname) or ':' in plain.netloc else 'https'}://{url}"
        parts = split_address(url)
        if not parts.hostname:
            return ""
        path = parts.path.rstrip("/").removesuffix("/chat/completions")
        if self.provider == "azure" and not path.endswith("/v1"):
            path = "/openai/v1"  # the portal shows the resource's root, or one deployment's old-style address
        return f"{parts.scheme}://{parts.netloc}{path or '/v1'}"

    @property
    def host(self) -> str:
        return split_address(self.address).hostname or ""

    @property
    def on_this_computer(self) -> bool:
        return not self.preset.is_server or is_loopback(self.host)

    @property
    def remote(self) -> bool:
        """Returns whether prompts leave this computer. A vendor does not become local behind a local gateway."""
        forwarded = self.preset.needs_key or (self.provider == "ollama" and self.model.endswith((":cloud", "-cloud")))
        return forwarded or not self.on_this_computer

    @property
    def consented(self) -> bool:
        return not self.remote or (bool(self.consent) and self.consent.removesuffix(_AND_PHOTOS) == self.address)

    @property
    def sends_photos(self) -> bool:
        """Returns whether the model is shown the user's photos. A consent that was given for words does not do."""
        agreed = not self.remote or self.consent == self.address + _AND_PHOTOS
        return self.send_photos and self.preset.is_server and agreed

    @property
    def asks_consent(self) -> bool:
        return not self.consented or (self.remote and self.send_photos and not self.sends_photos)

    def agreed(self) -> Self:
        """Returns these settings with consent, for when the user has read `what_leaves` and said yes."""
        return replace(self, consent=self.address + _AND_PHOTOS * self.send_photos) if self.remote else self

    @property
    def what_leaves(self) -> Phrase:
        """Describes all that goes to another computer, in the words that the user agrees to."""
        url = self.chroma_url.strip()
        server = split_address(url).hostname
        if not url or is_loopback(server):
            return self._sent_to_model if self.remote else Phrase("Nothing leaves this computer.")
        vectors = Phrase(
            "The Chroma server {server} receives search vectors made from every message and every search. "
            "They are not masked, and much of the wording can be worked out from them.",
            server=server or url.rpartition("@")[2],
        )
        return Phrase("{first}\n\n{second}", first=self._sent_to_model, second=vectors) if self.remote else vectors

    @property
    def _sent_to_model(self) -> Phrase:
        masking = Phrase(
            "Passwords, codes, keys, private links, card and phone numbers and email addresses are masked where the "
            "app recognises them. Names, street addresses, health and all else are sent as written."
        )
        no_masking = Phrase("Nothing is masked: any passwords, card and phone numbers and addresses are sent too.")
        photos = Phrase(
            "It also receives the photos that you send here, with all that can be seen in them, but without their "
            "place, date or camera. The real chat's photos, recordings and files are never sent."
        )
        return Phrase(
            "For each reply, in self-plays and games too, and when a conversation ends, {receiver} receives: the "
            "conversation and its summary; real messages from your chat, with their dates and senders, including "
            "transcribed voice messages and the names of shared places and contacts; your corrections; both names; "
            "the descriptions of you both and how you are related; facts about you both; their place, look, mood "
            "and personality; and the topic or scene. It also sees your internet address.\n\n"
            "{masking} {media}",
            receiver=self.host if self.host and not self.on_this_computer else self.preset.title,
            masking=masking if self.mask_private else no_masking,
            media=photos if self.send_photos else Phrase("Photos, recordings and files are never sent."),
        )


DECLARED: dict[str, Declared] = {each.name: each.metadata["declared"] for each in fields(Settings) if each.metadata}


def split_address(url: str) -> SplitResult:
    """Splits an address that the user typed, with or without a scheme. One that makes no sense has no host."""
    try:
        return urlsplit(url if "://" in url else f"//{url.removeprefix('//')}")
    except ValueError:
        return urlsplit("")


def is_loopback(host: str | None) -> bool:
    try:
        return host == "localhost" or ipaddress.ip_address(host or "").is_loopback
    except ValueError:
        return False
