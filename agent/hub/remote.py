"""Talks to the model hub.

`hf_hub_download` starts every call from the first byte and can't be stopped, so the ranges are asked for here.
"""

import logging
from collections.abc import Callable, Generator, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from typing import Any

from agent.hub.errors import DownloadError, Offline, Refused
from agent.waiting import in_thread

# Some mirrors fetch a whole file before they answer, so HF_HUB_* timeouts are honoured, within reason.
_SHORTEST_WAIT, _LONGEST_WAIT = 20.0, 300.0
_HEADERS = {"Accept-Encoding": "identity", "user-agent": "i-miss-you"}

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class RemoteFile:
    name: str
    url: str
    size: int
    etag: str


class Remote:
    """One repository. While the network is silent `tick` is called often, and may raise to give up."""

    def __init__(self, repo: str, mirror: str, proxy: str, tick: Callable[[], None]) -> None:
        self._repo, self._mirror, self._proxy, self._tick = repo, mirror.rstrip("/"), proxy, tick

    def describe(self, name: str) -> RemoteFile:
        with closing(in_thread(self._describe(name), self._tick)) as answers:
            return next(answers)

    def read(self, file: RemoteFile, start: int) -> Generator[bytes, None, None]:
        """The file's bytes from `start` on."""
        return in_thread(self._read(file, start), self._tick)

    def _describe(self, name: str) -> Generator[RemoteFile, None, None]:
        from huggingface_hub import constants, hf_hub_url

        url = hf_hub_url(self._repo, name, endpoint=self._mirror or None)
        with self._client(constants.HF_HUB_ETAG_TIMEOUT) as client:
            response = client.head(url, follow_redirects=False)
            # A large file's size and checksum come with the hub's own answer, not with that of its storage.
            for _ in range(10):
                if response.next_request is None or "x-linked-size" in response.headers:
                    break
                response = client.send(response.next_request, follow_redirects=False)
        headers = response.headers
        linked = response.is_redirect and "x-linked-size" in headers
        if not linked:
            self._check(response.status_code)
        etag = headers.get("x-linked-etag") or headers.get("etag", "")
        size = headers.get("x-linked-size") or headers.get("content-length", "")
        # A hotel's sign-in page and a provider's block page answer 200 to everything.
        if not size.isdecimal() or (not linked and "html" in headers.get("content-type", "")):
            raise self._offline()
        yield RemoteFile(name, url, int(size), etag.removeprefix("W/").strip('"'))

    def _read(self, file: RemoteFile, start: int) -> Generator[bytes, None, None]:
        from huggingface_hub import constants

        headers = {"Range": f"bytes={start}-"} if start else {}
        with (
            self._client(constants.HF_HUB_DOWNLOAD_TIMEOUT) as client,
            client.stream("GET", file.url, headers=headers) as response,
        ):
            self._check(response.status_code)
            skip = 0 if response.status_code == 206 else start  # a mirror may ignore the range
            for chunk in response.iter_bytes():
                yield chunk[skip:]
                skip = max(0, skip - len(chunk))

    @contextmanager
    def _client(self, timeout: float) -> Iterator[Any]:
        import httpx2
        from huggingface_hub import constants

        if constants.HF_HUB_OFFLINE:
            raise Offline("Downloads are switched off by HF_HUB_OFFLINE; remove that variable and try again.")
        wait = httpx2.Timeout(min(max(timeout, _SHORTEST_WAIT), _LONGEST_WAIT), connect=10)
        try:
            client = httpx2.Client(proxy=self._proxy or None, timeout=wait, follow_redirects=True, headers=_HEADERS)
        except (ValueError, ImportError, httpx2.InvalidURL) as error:
            raise Offline("The proxy's address can't be used; write it like http://host:port in Settings.") from error
        try:
            with client:
                yield client
        except (httpx2.HTTPError, httpx2.InvalidURL) as error:
            log.info("Download of %s failed: %s", self._repo, type(error).__name__)
            raise self._offline() from error

    def _check(self, status: int) -> None:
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
            raise DownloadError(
                "The model hub is having trouble (error {status}); try again later, or name a mirror in Settings.",
                status=status,
            )

    def _offline(self) -> Offline:
        return Offline(
            "The model hub can't be reached to download {model}; check the connection, or in Settings "
            "name a proxy, a mirror or a folder of models copied from another computer.",
            model=self._repo,
        )
