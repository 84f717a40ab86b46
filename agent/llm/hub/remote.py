"""Talks to the model hub.

`hf_hub_download` starts every call from the first byte and can't be stopped, so the ranges are asked for here.
"""

import logging
import re
import time
from collections.abc import Callable, Generator, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from typing import TYPE_CHECKING

from agent.settings.proxies import proxy_for
from ingest.common.cancellation import in_thread
from ingest.common.errors import UserError

if TYPE_CHECKING:
    import httpx2

# Some mirrors fetch a whole file before they answer, so HF_HUB_* timeouts are honoured, within reason.
_SHORTEST_WAIT, _LONGEST_WAIT = 20.0, 300.0
_PAUSES = (0.2, 1.0, 2.0, 4.0, 8.0, 16.0)  # seconds between tries that bring nothing
_MAX_REDIRECTS = 20
_HEADERS = {"Accept-Encoding": "identity", "user-agent": "i-miss-you"}

log = logging.getLogger(__name__)


class DownloadError(UserError):
    """A model could not be downloaded. What had arrived is kept for the next try."""


class Refused(DownloadError):
    """The hub answered, and won't give this model. Another model may work."""


class Busy(DownloadError):
    """The hub is overloaded or limits requests. `seconds` is how long it asks to be left alone."""

    seconds = 0


class Offline(DownloadError):
    """The hub did not answer, or the connection broke. No other model would work either."""


@dataclass(frozen=True)
class RemoteFile:
    name: str
    url: str
    size: int
    etag: str
    sha256: str  # empty where the hub does not tell it

    def damaged(self) -> DownloadError:
        return DownloadError("{name} arrived damaged; try again, or name another mirror in Settings.", name=self.name)


class Remote:
    """Reads one repository. While the network is silent, `tick` is called often and may raise to give up."""

    def __init__(self, repo: str, mirror: str, proxy: str, tick: Callable[[], None]) -> None:
        self._repo, self._mirror, self._proxy, self._tick = repo, mirror.rstrip("/"), proxy, tick
        self._reached = False

    def describe(self, name: str) -> RemoteFile:
        """Asks for a file's size and checksum."""
        failures = 0
        while True:
            try:
                with closing(in_thread(self._describe(name), self._tick)) as answers:
                    return next(answers)
            except (Busy, Offline) as error:
                self._pause(error, failures)
                failures += 1

    def read(self, file: RemoteFile, start: int) -> Generator[bytes, None, None]:
        """Yields the file's bytes from `start` to its end, over as many connections as it takes."""
        failures = 0
        while start < file.size:
            try:
                with closing(in_thread(self._read(file, start), self._tick)) as chunks:
                    for chunk in filter(None, chunks):
                        start, failures, self._reached = start + len(chunk), 0, True
                        yield chunk
                if start < file.size:
                    raise self._offline()
            except (Busy, Offline) as error:
                self._pause(error, failures)
                failures += 1

    def _pause(self, error: Busy | Offline, failures: int) -> None:
        """Waits before another try, or raises `error`. Someone who is simply offline is told at once."""
        asked = error.seconds if isinstance(error, Busy) else 0
        if not self._reached or failures >= len(_PAUSES) or asked > _LONGEST_WAIT:
            raise error
        until = time.monotonic() + max(_PAUSES[failures], asked)
        while time.monotonic() < until:
            self._tick()
            time.sleep(0.05)

    def _describe(self, name: str) -> Generator[RemoteFile, None, None]:
        from huggingface_hub import constants, hf_hub_url

        url = hf_hub_url(self._repo, name, endpoint=self._mirror or None)
        with self._request("HEAD", url, {}, constants.HF_HUB_ETAG_TIMEOUT) as response:
            headers = response.headers
        size = headers.get("x-linked-size") or headers.get("content-length", "")
        if not size.isdecimal():
            raise self._offline()
        self._reached = True
        linked, plain = (headers.get(tag, "").removeprefix("W/").strip('"') for tag in ("x-linked-etag", "etag"))
        # The storage's own tag has 64 digits too, but is a Xet hash. A small file's linked tag is git's.
        yield RemoteFile(name, url, int(size), linked or plain, linked if re.fullmatch("[0-9a-f]{64}", linked) else "")

    def _read(self, file: RemoteFile, start: int) -> Generator[bytes, None, None]:
        from huggingface_hub import constants

        headers = {"Range": f"bytes={start}-"} if start else {}
        with self._request("GET", file.url, headers, constants.HF_HUB_DOWNLOAD_TIMEOUT) as response:
            skip = 0 if response.status_code == 206 else start  # a mirror may ignore the range
            # Without a checksum, nothing later would notice that these are another file's bytes.
            length = response.headers.get("content-length") if response.status_code == 200 else None
            size = response.headers.get("content-range", "").rpartition("/")[2] or length
            if size not in (None, "*", str(file.size)) and "content-encoding" not in response.headers:
                raise file.damaged()
            for chunk in response.iter_bytes():
                yield chunk[skip:]
                skip = max(0, skip - len(chunk))

    @contextmanager
    def _request(self, method: str, url: str, headers: dict[str, str], timeout: float) -> Iterator["httpx2.Response"]:
        """Gives the checked response. Redirects are followed here, since each host may need another proxy or none."""
        import httpx2

        try:
            request = httpx2.Request(method, url, headers=_HEADERS | headers)
            for _ in range(_MAX_REDIRECTS):
                with (
                    self._client(str(request.url), timeout) as client,
                    closing(client.send(request, stream=True)) as response,
                ):
                    # A large file's size and checksum come with the hub's own answer, not with that of its storage.
                    linked = method == "HEAD" and response.is_redirect and "x-linked-size" in response.headers
                    if linked or response.next_request is None:
                        if not linked:
                            self._check(response)
                        yield response
                        return
                    request = response.next_request
        except (httpx2.HTTPError, httpx2.InvalidURL) as error:
            log.info("Download of %s failed: %s", self._repo, type(error).__name__)
            raise self._offline() from error
        raise self._offline()

    def _client(self, url: str, timeout: float) -> "httpx2.Client":
        import httpx2
        from huggingface_hub import constants

        if constants.HF_HUB_OFFLINE:
            raise Offline("Downloads are switched off by HF_HUB_OFFLINE; remove that variable and try again.")
        wait = httpx2.Timeout(min(max(timeout, _SHORTEST_WAIT), _LONGEST_WAIT), connect=10)
        try:
            return httpx2.Client(transport=httpx2.HTTPTransport(proxy=proxy_for(url, self._proxy)), timeout=wait)
        except (ValueError, ImportError, httpx2.InvalidURL) as error:
            raise Offline("The proxy's address can't be used; write it like http://host:port in Settings.") from error

    def _check(self, response: "httpx2.Response") -> None:
        status, headers = response.status_code, response.headers
        if status in (401, 403, 404, 410, 451):
            raise Refused(
                "The model hub refused {model} (error {status}); "
                "in Settings, name a mirror, a proxy or a folder of models copied from another computer.",
                model=self._repo,
                status=status,
            )
        if status == 407:
            raise Offline("The proxy wants a password; write it like http://name:password@host:port in Settings.")
        if status >= 300:
            error = Busy(
                "The model hub is having trouble (error {status}); try again later, or name a mirror in Settings.",
                status=status,
            )
            # Hugging Face tells when its limit ends in a header of its own, which other answers carry too.
            limit = re.search(r"\bt=(\d+)", headers.get("ratelimit", "")) if status == 429 else None
            asked = limit[1] if limit else headers.get("retry-after", "")
            error.seconds = int(asked) if asked.isdecimal() else 0
            self._reached |= status in (408, 429) or status >= 500
            raise error
        # A hotel's sign-in page and a provider's block page answer 200 to everything.
        if "html" in headers.get("content-type", ""):
            raise self._offline()

    def _offline(self) -> Offline:
        return Offline(
            "The model hub can't be reached to download {model}; check the connection, or in Settings "
            "name a proxy, a mirror or a folder of models copied from another computer.",
            model=self._repo,
        )
