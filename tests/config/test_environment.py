import stat
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.core.exceptions import ImproperlyConfigured

from config import environment
from config.secret_key import stored_secret_key


@pytest.mark.parametrize(
    ("typed", "origin"),
    [
        ("https://Weather.Example.org/", "https://weather.example.org"),
        ("https://example.org:443", "https://example.org"),
        ("https://example.org:8443", "https://example.org:8443"),
        (" http://[::1]:80 ", "http://[::1]"),
        ("https://würfel.example", "https://xn--wrfel-kva.example"),
    ],
)
def test_a_public_url_is_read_as_browsers_write_its_origin(typed, origin):
    assert environment.public_origin(typed) == origin


@pytest.mark.parametrize(
    "typed", ["example.org", "ftp://example.org", "https://", "https://example.org/app", "https://a:port"]
)
def test_a_public_url_that_cannot_work_is_refused(typed):
    with pytest.raises(ImproperlyConfigured, match="HEXCAST_PUBLIC_URL"):
        environment.public_origin(typed)


def test_a_proxy_must_be_named_by_its_address():
    with pytest.raises(ImproperlyConfigured, match="HEXCAST_TRUSTED_PROXY"):
        environment.trusted_proxy("proxy.internal")


def test_a_database_url_keeps_its_password_and_options(tmp_path):
    config = environment.database("postgresql://gm:p%40ss@db:5433/club?sslmode=require", tmp_path)
    assert (config["PASSWORD"], config["HOST"], config["PORT"], config["NAME"]) == (
        "p@ss",
        "db",
        5433,
        "club",
    )
    assert config["OPTIONS"] == {"sslmode": "require", "connect_timeout": 5}


@pytest.mark.parametrize(
    "url", ["hunter2", "mysql://a:hunter2@b/c", "postgres://a:hunter2@b", "postgres://a:hunter2@b:port/c"]
)
def test_a_bad_database_url_is_refused_without_repeating_its_password(url, tmp_path):
    with pytest.raises(ImproperlyConfigured, match="DATABASE_URL") as refusal:
        environment.database(url, tmp_path)
    assert "hunter2" not in str(refusal.value)


def test_the_secret_key_is_made_once_and_kept_private(tmp_path):
    with ThreadPoolExecutor(8) as pool:
        (key,) = set(pool.map(stored_secret_key.__wrapped__, [tmp_path / "new"] * 8))
    assert len(key) >= 50
    assert stat.S_IMODE((tmp_path / "new" / "secret_key").stat().st_mode) == 0o600


def test_a_secret_key_left_empty_by_a_crash_is_made_again(tmp_path):
    (tmp_path / "secret_key").touch()
    assert len(stored_secret_key(tmp_path)) >= 50


def test_a_data_folder_that_cannot_hold_the_key_names_the_cure(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(ImproperlyConfigured, match="Set HEXCAST_SECRET_KEY"):
        stored_secret_key(tmp_path / "file")
