import gc
import select
import socket
import threading
from contextlib import suppress
from socketserver import BaseRequestHandler, ThreadingTCPServer
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest

from agent.llm.connection import Connection
from agent.llm.hub import Hub, Offline
from agent.llm.provider import ProviderError
from agent.memory.index.chroma import Chroma, IndexUnavailable
from agent.settings import Settings
from agent.settings.proxies import proxy_for
from tests.agent.llm.hub.site import hub_site
from tests.agent.loopback import dead_address, serving

REPO, NAME = "maker/model", "weights.bin"


@pytest.fixture(autouse=True)
def system(monkeypatch):
    """Sets the system's proxies. Names don't resolve here, as behind a block, so only a proxy can reach them."""
    resolve = socket.getaddrinfo

    def only_loopback(host, *more, **options):
        if host != "127.0.0.1":
            raise socket.gaierror
        return resolve(host, *more, **options)

    monkeypatch.setattr(socket, "getaddrinfo", only_loopback)
    for scheme in ("http", "https", "all", "socks", "no"):
        monkeypatch.delenv(f"{scheme}_proxy", raising=False)
        monkeypatch.delenv(f"{scheme.upper()}_PROXY", raising=False)
    monkeypatch.setenv("unused_proxy", "set")  # or Windows and macOS would read their own settings
    return lambda **proxies: [monkeypatch.setenv(f"{name}_proxy", value) for name, value in proxies.items()]


@pytest.fixture
def socks():
    """A SOCKS5 proxy that takes every name for this computer."""
    asked = []

    class Handler(BaseRequestHandler):
        def handle(self):
            near = self.request
            near.recv(99)
            near.sendall(b"\5\0")
            wish = near.recv(999)
            asked.append(wish[5:-2].decode())
            with suppress(OSError), socket.create_connection(("127.0.0.1", int.from_bytes(wish[-2:]))) as far:
                near.sendall(b"\5\0\0\1" + bytes(6))
                while data := (ready := select.select([near, far], [], [])[0][0]).recv(65536):
                    (far if ready is near else near).sendall(data)

    with ThreadingTCPServer(("127.0.0.1", 0), Handler) as server:
        server.daemon_threads = True
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield SimpleNamespace(url=f"socks://127.0.0.1:{server.server_address[1]}/", asked=asked)
        server.shutdown()


@pytest.fixture
def site():
    with hub_site() as site:
        site.files = {f"{REPO}/{NAME}": b"weights"}
        yield site


def named(url, scheme="http"):
    return f"{scheme}://far.test:{urlsplit(url).port}"


def fetch(folder, **settings):
    return (Hub(lambda: Settings(**settings), folder).fetch(REPO, [NAME]) / NAME).read_bytes()


@pytest.mark.parametrize(
    ("proxies", "chosen", "used"),
    [
        ({}, "", None),
        ({"all": "socks://p.test:1/", "https": "http://p.test:2"}, "", "http://p.test:2"),
        ({"all": "socks://p.test:1/", "http": "http://p.test:2"}, "", "socks5://p.test:1/"),
        ({"https": "socks4://p.test:1"}, "", "socks5://p.test:1"),
        ({"socks": "http://p.test:1"}, "", "socks5://p.test:1"),
        ({"https": "p.test:1", "http": "ftp://unusable"}, "", "http://p.test:1"),
        *(({"all": "p.test:1", "no": no}, "", None) for no in ("a, far.test", ".far.test", "*.far.test", "a,*")),
        ({"all": "p.test:1", "no": "ar.test,::1,10.0.0.0/8"}, "", "http://p.test:1"),
        ({"all": "p.test:1", "no": "*"}, " SOCKS://ann:pw@p.test:2 ", "socks5://ann:pw@p.test:2"),
        ({}, "p.test:2", "http://p.test:2"),
    ],
)
def test_the_proxy_is_found_however_it_is_written(system, proxies, chosen, used):
    system(**proxies)
    assert proxy_for("https://hub.far.test/a", chosen) == used


def test_a_download_goes_through_the_systems_socks_proxy(system, socks, site, tmp_path):
    system(all=socks.url)
    assert fetch(tmp_path, mirror=named(site.url)) == b"weights"
    assert set(socks.asked) == {"far.test"}


def test_a_download_goes_through_the_chosen_proxy(system, site, tmp_path):
    with dead_address() as dead:
        system(all=dead)
        assert fetch(tmp_path, mirror=named(dead), proxy=site.url) == b"weights"


def test_a_mirror_here_takes_no_proxy_and_the_storage_it_names_does(socks, site, tmp_path):
    with serving(lambda request: request.begin(302, {"Location": named(site.url) + request.path})) as mirror:
        assert fetch(tmp_path, mirror=mirror, proxy=socks.url) == b"weights"
    assert set(socks.asked) == {"far.test"}


def test_a_provider_is_reached_through_the_systems_socks_proxy(system, socks):
    def answer(request):
        request.begin(200, {"Content-Type": "application/json"})
        request.wfile.write(b'{"data": [{"id": "one"}]}')

    system(all=socks.url)
    with serving(answer) as url:
        assert Connection(Settings("custom", base_url=named(url)), 5).models() == ["one"]
    assert socks.asked == ["far.test"]


@pytest.mark.parametrize(("scheme", "asked"), [("https", ["far.test"]), ("http", [])])
# httpcore leaves its socket open when a SOCKS proxy hangs up during the handshake.
@pytest.mark.filterwarnings("ignore:unclosed <socket:ResourceWarning")
def test_a_chroma_server_takes_the_proxy_only_where_it_cannot_read_along(system, socks, tmp_path, scheme, asked):
    system(all=socks.url)
    with dead_address() as dead, pytest.raises(IndexUnavailable):
        Chroma(tmp_path, named(dead, scheme)).connect()
    gc.collect()
    assert socks.asked == asked


def test_a_proxy_that_does_not_work_is_named_and_never_passed_by(system, site, tmp_path):
    with dead_address() as dead:
        for proxy in ("ftp://127.0.0.1", "http://[", dead.replace("http", "socks")):
            system(all=proxy)
            with pytest.raises(Offline, match="proxy"):
                fetch(tmp_path, mirror=named(site.url))
            with pytest.raises(ProviderError, match="proxy"):
                Connection(Settings("custom", base_url=named(site.url)), 5).models()
    assert not site.requests
