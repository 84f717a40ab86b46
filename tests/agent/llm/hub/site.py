"""A model hub on loopback."""

import hashlib
import threading
from contextlib import contextmanager
from urllib.parse import urlsplit

from tests.agent.loopback import serving


class Site:
    def __init__(self):
        self.url = ""
        self.files = {}  # "owner/name/file" to bytes
        self.requests = []  # (method, file, range)
        self.missing = 404
        self.ranges = True
        self.break_after = None
        self.garble = False
        self.troubles = {}  # a request's number to the (status, headers) that it gets instead
        self.redirects = True  # else it follows them itself, as some mirrors do
        self.open = threading.Event()
        self.open.set()

    def __call__(self, request):
        path = urlsplit(request.path).path[1:]
        name = path.removeprefix("storage/").replace("/resolve/main/", "/")
        stored = path.startswith("storage/")
        if not stored:
            self.requests.append((request.command, name, request.headers["Range"]))
        self.open.wait(30)
        if trouble := self.troubles.get(len(self.requests)):
            return request.begin(*trouble)
        if name not in self.files:
            return request.begin(self.missing, {})
        body = self.files[name]
        if self.redirects and not stored:
            linked = {"X-Linked-Etag": f'"{hashlib.sha256(body).hexdigest()}"', "X-Linked-Size": len(body)}
            large = len(body) > 1000
            return request.begin(302, (linked if large else {}) | {"Location": f"/storage/{name}"})
        start = int(request.headers["Range"][6:-1]) if self.ranges and request.headers["Range"] else 0
        xet_hash = hashlib.blake2s(body).hexdigest()
        request.begin(206 if start else 200, {"Content-Length": len(body) - start, "ETag": f'"{xet_hash}"'})
        if request.command == "GET":
            request.wfile.write((body[::-1] if self.garble else body)[start:][: self.break_after])
        return None


@contextmanager
def hub_site():
    site = Site()
    with serving(site) as site.url:
        yield site
        site.open.set()
