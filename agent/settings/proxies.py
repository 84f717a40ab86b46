"""Chooses the proxy for a request.

httpx would read the system's proxies itself, but it refuses them all if one is written `socks://`, as GNOME, Clash
and Windows write it.
"""

import re
from fnmatch import fnmatch
from urllib.parse import urlsplit

from agent.settings.values import is_loopback


def proxy_for(url: str, chosen: str = "") -> str | None:
    """Returns the `chosen` proxy, else the system's, or None to connect directly, as always within this computer."""
    from urllib.request import getproxies, proxy_bypass

    address = urlsplit(url)
    if is_loopback(address.hostname):
        return None
    if not (proxy := chosen.strip()):
        system, host = getproxies(), address.netloc.rpartition("@")[2]
        # Python's own test knows neither `*.example.com`, nor a `*` among other names, nor a bare IPv6 address.
        exempt = any(fnmatch(address.hostname or "", name.strip()) for name in system.get("no", "").split(","))
        # macOS lists a SOCKS proxy under a name of its own, and with the scheme http.
        socks = re.sub(r"^(\w+://)?(?=.)", "socks://", system.get("socks", ""))
        proxy = system.get(address.scheme) or system.get("all") or socks
        if not proxy or exempt or proxy_bypass(host):
            return None
    # Windows calls every SOCKS proxy socks4, whichever version it speaks.
    return re.sub(r"(?i)^socks(4a?)?://", "socks5://", proxy if "://" in proxy else f"http://{proxy}")
