import pytest

from campaigns.management.open_files import connection_limit

resource = pytest.importorskip("resource")


@pytest.mark.parametrize(
    ("soft", "hard", "raised_to", "connections"),
    [
        (256, 256, 256, 160),
        (256, 600, 600, 504),
        (256, resource.RLIM_INFINITY, 1896, 900),
        (9000, 9000, 9000, 900),
        (64, 64, 64, 16),
    ],
)
def test_connections_leave_files_for_the_rest(monkeypatch, soft, hard, raised_to, connections):
    limits = {resource.RLIMIT_NOFILE: (soft, hard)}
    monkeypatch.setattr(resource, "getrlimit", limits.get)
    monkeypatch.setattr(resource, "setrlimit", limits.__setitem__)
    assert connection_limit() == connections
    assert limits[resource.RLIMIT_NOFILE] == (raised_to, hard)
