"""Decides where a redirect may lead, so that no server can have us ask the club's own network."""

import ipaddress
import re
import socket
from collections.abc import Callable, Sequence

from httpx import URL

from generator.config.source_addresses import THIS_COMPUTER

Resolve = Callable[[str], Sequence[str]]
"""Gives the IP addresses of a host's name, or none if it has none."""

# Systems take `2130706433`, `0x7f.1` and `0177.0.0.1` for addresses, and not all alike.
_ENDS_IN_A_NUMBER = re.compile(r"(.*\.)?([0-9]+|0x[0-9a-f]*)")
_IPV4_IN_IPV6 = tuple(map(ipaddress.IPv6Network, ("::/96", "::ffff:0:0/96", "64:ff9b::/96")))
_PUBLIC_IPV6 = ipaddress.IPv6Network("2000::/3")


def why_not_follow(source: URL, target: URL, resolve: Resolve) -> str:
    """Returns what is wrong with the target of a redirect from `source`, or "" if nothing is.

    A name whose address changes after this check gains nothing: a private host has no
    certificate for it.
    """
    is_local = source.host == target.host == THIS_COMPUTER
    if target.scheme != "https" and not (is_local and target.scheme == "http"):
        return "an address that isn't https"
    if target.userinfo or not target.host:
        return "an address with a password, or with no host"
    if is_local or (target.host, target.port) == (source.host, source.port):
        return ""
    addresses = _addresses_of(target.raw_host.decode().lower().rstrip("."), resolve)
    if not addresses:
        return "a host that can't be found"
    return "" if all(map(_is_public, addresses)) else "a private address"


def look_up(host: str) -> list[str]:
    """Returns the IP addresses that the system finds for a name."""
    try:
        return [str(found[4][0]) for found in socket.getaddrinfo(host, None)]
    except (OSError, UnicodeError):
        return []


def _addresses_of(host: str, resolve: Resolve) -> Sequence[str]:
    if host == "localhost" or host.endswith(".localhost"):
        return [THIS_COMPUTER]
    return [host] if ":" in host or _ENDS_IN_A_NUMBER.fullmatch(host) else resolve(host)


def _is_public(text: str) -> bool:
    try:
        address = ipaddress.ip_address(text)
    except ValueError:
        return False
    if isinstance(address, ipaddress.IPv6Address):
        if any(address in network for network in _IPV4_IN_IPV6):
            address = ipaddress.IPv4Address(address.packed[-4:])
        elif address not in _PUBLIC_IPV6:
            return False
        else:
            address = address.sixtofour or address
    return address.is_global and not address.is_multicast
