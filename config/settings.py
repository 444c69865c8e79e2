"""Settings, all from the environment (see docs/commands.md). Importing this touches no file."""

import os
from datetime import timedelta
from pathlib import Path

import django_stubs_ext
import platformdirs
from csp.constants import NONE, SELF
from django.http.request import split_domain_port
from django.utils.functional import lazy

from config import environment
from config.secret_key import stored_secret_key

# Lets annotations such as `ModelForm[Hex]` be evaluated at run time.
django_stubs_ext.monkeypatch()

# A wheel carries the templates, static files and manual inside this package; a checkout has them beside it.
PACKAGE_DIR = Path(__file__).resolve().parent
ASSETS_DIR = PACKAGE_DIR if (PACKAGE_DIR / "templates").is_dir() else PACKAGE_DIR.parent
MANUAL_DIR = ASSETS_DIR / "docs"
DATA_DIR = Path(os.environ.get("HEXCAST_DATA_DIR") or platformdirs.user_data_dir("hexcast", False))
DATA_DIR = DATA_DIR.expanduser().absolute()

DEBUG = os.environ.get("HEXCAST_DEBUG") == "1"
SECRET_KEY = os.environ.get("HEXCAST_SECRET_KEY") or lazy(stored_secret_key, str)(DATA_DIR)

PUBLIC_URL = environment.public_origin(os.environ.get("HEXCAST_PUBLIC_URL", ""))
TRUSTED_PROXY = environment.trusted_proxy(os.environ.get("HEXCAST_TRUSTED_PROXY") or "127.0.0.1")
WEBHOOK_ORIGINS = environment.webhook_origins(os.environ.get("HEXCAST_WEBHOOK_ORIGINS", ""))
# `serve` fills in these three, and adds to ALLOWED_HOSTS.
SERVE_HOST = "127.0.0.1"
SERVE_HOST_OPTION = ""
LAN_URL = ""
LOOPBACK_HOSTS = ["localhost", "127.0.0.1", "[::1]"]
ALLOWED_HOSTS = [*LOOPBACK_HOSTS]
if PUBLIC_URL:
    ALLOWED_HOSTS.append(split_domain_port(PUBLIC_URL.partition("://")[2])[0])
    CSRF_TRUSTED_ORIGINS = [PUBLIC_URL]
if PUBLIC_URL.startswith("https://"):
    SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = True
    SECURE_HSTS_SECONDS = int(timedelta(days=365).total_seconds())
    # These two ask for HSTS on subdomains and for preloading, which would bind sites that are not ours.
    SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]
SECURE_REFERRER_POLICY = "same-origin"

# The server refuses a larger request unread. Each upload form has a lower limit, with its own message.
MAX_REQUEST_BYTES = 256 * 1024 * 1024
# A map's preview carries its file, of up to 20 MB, in a field of the form.
DATA_UPLOAD_MAX_MEMORY_SIZE = 30 * 1024 * 1024
DATA_UPLOAD_MAX_NUMBER_FIELDS = 20_000

INSTALLED_APPS = [
    "campaigns",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.humanize",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "django.forms",
    "django_htmx",
    "template_partials",
    "axes",
]

MIDDLEWARE = [
    "config.middleware.health_check",
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    # Safe from BREACH: Django pads each answer at random, and other sites' requests carry no session.
    "django.middleware.gzip.GZipMiddleware",
    "config.middleware.private_pages",
    "config.middleware.forecast_for_any_site",
    "csp.middleware.CSPMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "axes.middleware.AxesMiddleware",
    "config.middleware.refuse_nul",
    "config.middleware.htmx_responses",
    "config.middleware.DatabaseOutage",
]

ROOT_URLCONF = "config.urls"
WSGI_APPLICATION = "config.wsgi.application"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ASSETS_DIR / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "builtins": ["template_partials.templatetags.partials"],
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "campaigns.reader.preferences",
            ],
        },
    }
]
FORM_RENDERER = "campaigns.forms.rendering.Renderer"

STATIC_URL = "/static/"
STATICFILES_DIRS = [ASSETS_DIR / "static", ("screenshots", MANUAL_DIR / "screenshots")]
WHITENOISE_USE_FINDERS = True

DATABASES = {"default": environment.database(os.environ.get("DATABASE_URL", ""), DATA_DIR)}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

USE_I18N = False
USE_TZ = True
TIME_ZONE = "UTC"

AUTHENTICATION_BACKENDS = ["axes.backends.AxesStandaloneBackend", "django.contrib.auth.backends.ModelBackend"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
LOGIN_URL = "login"
LOGIN_REDIRECT_URL = "home"
LOGOUT_REDIRECT_URL = "login"
AXES_LOCKOUT_PARAMETERS = [["username", "ip_address"]]
AXES_FAILURE_LIMIT = 5
AXES_COOLOFF_TIME = timedelta(minutes=15)
AXES_RESET_ON_SUCCESS = True
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = False
AXES_LOCKOUT_TEMPLATE = "accounts/locked_out.html"
AXES_ENABLE_RETRY_AFTER_HEADER = True
AXES_DISABLE_ACCESS_LOG = True
AXES_VERBOSE = False

# Cookies ignore ports, so the usual names would clash with other apps on this machine.
SESSION_COOKIE_NAME = "hexcast_session"
CSRF_COOKIE_NAME = "hexcast_csrf"
SESSION_COOKIE_AGE = int(timedelta(days=90).total_seconds())

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "img-src": [SELF, "data:"],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
    }
}

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"safe": {"()": "config.logs.Formatter", "fmt": "%(asctime)s %(levelname)s %(message)s"}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "safe"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {"django": {"level": "WARNING"}, "waitress.queue": {"level": "ERROR"}},
}
