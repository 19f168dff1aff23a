"""The addresses at which phones can reach this machine, and whether a request comes from it."""

import socket
from contextlib import suppress
from ipaddress import ip_address
from urllib.parse import urlsplit

import ifaddr
from flask import Request

ANYWHERE = ("0.0.0.0", "::")
#: An address that is set aside for examples, and so lies beyond the default route.
_FAR_AWAY = "192.0.2.1", 9
_OF_A_PROXY = ("Forwarded", "X-Forwarded-For", "X-Real-IP")


def _on_the_default_route() -> str | None:
    """To connect a UDP socket sends nothing. It only makes the system choose a route."""
    with suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        probe.connect(_FAR_AWAY)
        return str(probe.getsockname()[0])
    return None


def own_addresses() -> dict[str, str]:
    """This machine's IPv4 addresses, each with its adapter's name. The default route's is first."""
    found = {
        ip.ip: adapter.nice_name
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not ip.ip.startswith(("127.", "169.254."))
    }
    usual = _on_the_default_route()
    return dict(sorted(found.items(), key=lambda each: each[0] != usual))


def url_of(host: str, port: int | str) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def is_loopback(host: str) -> bool:
    return host.startswith("127.") or host in ("localhost", "::1")


def hosts_behind(listening: str) -> dict[str, str]:
    """Where other machines reach a server that listens on this address."""
    if listening in ANYWHERE:
        return own_addresses()
    return {} if is_loopback(listening) else {listening: ""}


def address_for_phones(chosen: str, listening: str, port: int | str) -> str | None:
    """`chosen` is the event's setting. A number from another day's network is passed over."""
    if "://" in chosen:
        return chosen
    hosts = hosts_behind(listening)
    return next((url_of(host, port) for host in (chosen, *hosts) if host in hosts), None)


def host_of(url: str) -> str:
    with suppress(ValueError):
        return urlsplit(url).hostname or ""
    return ""


def is_our_name(host: str) -> bool:
    """Another site can point its own name at this machine, but it cannot be a number."""
    with suppress(ValueError):
        return bool(ip_address(host))
    machine = socket.gethostname().lower()
    return host in ("localhost", machine, f"{machine.partition('.')[0]}.local")


def is_from_this_machine(request: Request, listening: str) -> bool:
    """A proxy on this machine speaks for others."""
    own, asked = {"127.0.0.1", "::1", listening}, host_of(request.url_root)
    is_passed_on = any(header in request.headers for header in _OF_A_PROXY)
    caller = (request.remote_addr or "").removeprefix("::ffff:")
    return caller in own and (asked in own or is_loopback(asked)) and not is_passed_on
