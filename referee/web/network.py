"""The addresses at which phones can reach this machine."""

import ifaddr
from flask import Request, current_app

ANYWHERE = ("0.0.0.0", "::")


def own_addresses() -> list[str]:
    """This machine's IPv4 addresses on its networks. Those of a usual Wi-Fi come first."""
    found = (ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips)
    usable = [ip for ip in found if isinstance(ip, str) and not ip.startswith(("127.", "169.254."))]
    return sorted(usable, key=lambda ip: (not ip.startswith("192.168."), ip.startswith("172.")))


def url_of(host: str, port: int | str) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def is_loopback(host: str) -> bool:
    return host.startswith(("127.", "localhost")) or host in ("::1", "[::1]")


def address_for_phones(request: Request) -> str | None:
    """The address that was asked at, unless that is one that only this machine knows."""
    name, _colon, port = request.host.rpartition(":")
    if not port.isdigit():
        name, port = request.host, "80"
    if not (is_loopback(name) or name == ANYWHERE[0]):
        return request.url_root
    listening = current_app.config.get("LISTENING_ON", name)
    hosts = own_addresses() if listening in ANYWHERE else [listening]
    return next((url_of(host, port) for host in hosts if not is_loopback(host)), None)
