"""An event's server in a real hall: its address, who may direct, and a crowd."""

import socket
from contextlib import ExitStack, closing
from http.client import HTTPConnection
from types import SimpleNamespace

import pytest
from support import serving
from support.events import Cup

from referee.club.event.codes import director_key
from referee.web import create_app, network, server

PHONE = {"base_url": "http://10.0.0.5:8000", "environ_overrides": {"REMOTE_ADDR": "10.0.0.9"}}


@pytest.fixture
def cup(tmp_path, monkeypatch):
    hosts = {"VirtualBox": "192.168.56.1", "Wi-Fi": "10.0.0.5"}
    adapters = [
        SimpleNamespace(nice_name=n, ips=[SimpleNamespace(ip=ip)]) for n, ip in hosts.items()
    ]
    monkeypatch.setattr(network.ifaddr, "get_adapters", lambda: adapters)
    monkeypatch.setattr(network, "_on_the_default_route", lambda: "10.0.0.5")
    return Cup(tmp_path / "cup")


def directing(cup, key, **options):
    headers = {"Authorization": f"Bearer {key}", **options.pop("headers", {})}
    return cup.client.get("/ui/event/director", headers=headers, **options).status_code


@pytest.mark.parametrize(
    ("chosen", "address"),
    [
        ("", "http://10.0.0.5:80/"),
        ("192.168.56.1", "http://192.168.56.1:80/"),
        ("172.20.10.2", "http://10.0.0.5:80/"),
        ("https://cup.example.org", "https://cup.example.org/"),
    ],
)
def test_the_slips_have_the_default_route_s_address_or_the_chosen_one(cup, chosen, address):
    assert cup.director("/settings", address=chosen).json["network"]["address"] == address
    assert address in cup.client.get("/ui/event/paper/slips").text


def test_the_director_sees_whether_a_phone_has_got_through(cup):
    assert not cup.director().json["network"]["is_reached"]
    cup.client.get("/ui/event", **PHONE)
    assert cup.director().json["network"]["is_reached"]


def test_the_key_works_on_the_laptop_and_another_device_gets_its_own(cup):
    key = director_key(cup.event)
    assert directing(cup, key, **PHONE) == 403
    assert directing(cup, key, headers={"X-Forwarded-For": "10.0.0.9"}) == 403
    assert not cup.client.get("/ui/event/door", **PHONE).json["may_direct"]
    own = cup.director("/let-in", **{"in": True}).json["network"]["device"]["key"]
    assert (directing(cup, own, **PHONE), directing(cup, key, **PHONE)) == (200, 403)
    assert cup.client.get("/ui/event/paper/slips", **PHONE).status_code == 200
    cup.director("/let-in", **{"in": False})
    assert directing(cup, own, **PHONE) == 401
    assert cup.client.get("/ui/event/paper/slips", **PHONE).status_code == 401


def test_a_host_that_is_not_ours_is_refused(cup):
    public = {"base_url": "http://cup.example.org"}
    for path in "/", "/ui/event", "/healthz":
        assert cup.client.get(path, **public).status_code == 400
    cup.director("/settings", address="https://cup.example.org/")
    assert directing(cup, director_key(cup.event), **public) == 200


def test_the_page_s_routes_stay_closed_to_other_origins(cup):
    client = create_app("*", cup.folder).test_client()
    for path, is_open in ("/ui/event", False), ("/v1/rules", True), ("/openapi.json", True):
        answer = client.get(path, headers={"Origin": "https://example.org"})
        assert ("Access-Control-Allow-Origin" in answer.headers) == is_open


def test_idle_watchers_make_room_for_a_hand_in(cup, monkeypatch):
    monkeypatch.setattr(server, "CONNECTIONS", 24)
    monkeypatch.setattr(server, "_IDLE", 600)
    with serving(0, cup.folder) as port, ExitStack() as watchers:
        for _phone in range(60):
            phone = watchers.enter_context(closing(HTTPConnection("127.0.0.1", port, timeout=20)))
            phone.request("GET", "/ui/event")
            assert phone.getresponse().read()


def test_on_windows_the_port_is_not_shared(monkeypatch):
    monkeypatch.setattr(socket, "SO_EXCLUSIVEADDRUSE", socket.SO_KEEPALIVE, raising=False)
    made = server.make_server("127.0.0.1", 0)
    options = socket.SO_REUSEADDR, socket.SO_KEEPALIVE
    found = [bool(made.socket.getsockopt(socket.SOL_SOCKET, option)) for option in options]
    made.close(), made.task_dispatcher.shutdown()
    assert found == [False, True]
