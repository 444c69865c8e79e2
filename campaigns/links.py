"""Builds the full address of a link that is to be shared with another device."""

import ipaddress
from urllib.parse import urlsplit

import ifaddr
from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port

# Home routers hand out the first; the last is mostly containers' and virtual machines'.
LIKELIEST_NETWORKS = [
    ipaddress.ip_network(text) for text in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")
]


def shareable_url(request: HttpRequest, path: str) -> str:
    """The full address of a page, as someone on another device must write it."""
    if settings.PUBLIC_URL:
        return f"{settings.PUBLIC_URL}{path}"
    url = request.build_absolute_uri(path)
    return f"{settings.LAN_URL}{path}" if settings.LAN_URL and is_local(url) else url


def is_local(url: str) -> bool:
    """Whether the address works on this machine only."""
    return split_domain_port(urlsplit(url).netloc)[0] in settings.LOOPBACK_HOSTS


def lan_url(port: int | str) -> str:
    """It is empty if the machine is on no network."""
    return next((f"http://{address}:{port}" for address in lan_addresses()), "")


def lan_addresses() -> list[str]:
    """This machine's IPv4 addresses, the one that a phone is likeliest to reach first."""
    found = [ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips if isinstance(ip.ip, str)]
    addresses = [ipaddress.ip_address(text) for text in dict.fromkeys(found)]
    usable = [address for address in addresses if not (address.is_loopback or address.is_link_local)]
    usable.sort(key=lambda address: [address not in network for network in LIKELIEST_NETWORKS])
    return [str(address) for address in usable]
