"""Where a redirect may lead. Nothing here connects or looks a name up."""

import pytest
from httpx import URL

from generator.fetching.redirects import why_not_follow

OUTSIDE = "https://example.org/a.csv"
HERE = "http://127.0.0.1:8000/a.csv"
NAMES = {
    "files.example": ["93.184.215.14", "2606:2800:21f::1"],
    "xn--bcher-kva.example": ["93.184.215.14"],
    "router.example": ["192.168.1.1"],
    "both.example": ["93.184.215.14", "10.0.0.1"],
    "six.example": ["fe80::1%eth0"],
}


def fault(source, target):
    return why_not_follow(URL(source), URL(target), lambda name: NAMES.get(name, []))


@pytest.mark.parametrize(
    ("source", "target"),
    [
        (OUTSIDE, "https://files.example/b.csv"),
        (OUTSIDE, "https://FILES.example./b.csv"),
        (OUTSIDE, "https://bücher.example/b.csv"),
        (OUTSIDE, "https://93.184.215.14/b.csv"),
        (OUTSIDE, "https://[2606:2800:21f::1]/b.csv"),
        (OUTSIDE, "https://[64:ff9b::93.184.215.14]/b.csv"),
        (OUTSIDE, "https://example.org:443/b.csv"),
        ("https://router.example/a.csv", "https://router.example/b.csv"),
        (HERE, "http://127.0.0.1:9000/b.csv"),
        (HERE, "https://files.example/b.csv"),
    ],
)
def test_these_are_followed(source, target):
    assert fault(source, target) == ""


@pytest.mark.parametrize("source", [OUTSIDE, HERE])
@pytest.mark.parametrize(
    "target", ["http://example.org/", "http://localhost/", "ftp://files.example/", "file:///a.csv"]
)
def test_only_https_is_followed(source, target):
    assert "isn't https" in fault(source, target)


def test_nothing_leads_from_outside_to_this_computer():
    assert fault(OUTSIDE, HERE) and fault(OUTSIDE, "https://127.0.0.1:8000/")


PRIVATE = """
    127.0.0.2 0.0.0.0 10.1.2.3 172.16.0.1 172.31.255.255 192.168.0.1 169.254.1.1 100.64.0.1
    224.0.0.1 255.255.255.255 127.0.0.1. 2130706433 0x7f000001 0x7f.1 127.1 017700000001 0
    [::1] [::] [fe80::1] [fc00::1] [fd12::1] [fec0::1] [ff02::1] [::ffff:127.0.0.1] [::ffff:a00:1]
    [::10.0.0.1] [64:ff9b::10.0.0.1] [64:ff9b:1::1] [2002:c0a8:101::1]
    localhost LOCALHOST. club.localhost router.example both.example six.example
"""


@pytest.mark.parametrize("source", [OUTSIDE, HERE])
def test_no_private_address_is_followed(source):
    faults = {host: fault(source, f"https://{host}/") for host in PRIVATE.split()}
    assert faults == dict.fromkeys(PRIVATE.split(), "a private address")


def test_another_port_of_a_private_host_is_another_service():
    assert fault("https://router.example/", "https://router.example:8443/") == "a private address"


def test_an_unknown_name_and_a_password_are_refused():
    assert "can't be found" in fault(OUTSIDE, "https://unknown.example/")
    assert "password" in fault(OUTSIDE, "https://ann:secret@files.example/")
