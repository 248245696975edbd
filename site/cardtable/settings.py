"""A server's settings. docs/hosting.md lists the environment variables."""

from pathlib import Path

import environ
import platformdirs

from cardtable import base_settings, folders
from cardtable.base_settings import *  # noqa: F403

env = environ.Env()

DEBUG = env.bool("CARDTABLE_DEBUG", default=False)
ALLOWED_HOSTS = env.list("ALLOWED_HOSTS", default=["*"])
WSGI_APPLICATION = "cardtable.wsgi.application"

MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "cardtable.compression.CompressionMiddleware",
    "csp.middleware.CSPMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    *base_settings.MIDDLEWARE,
]

CACHE_FOLDER = Path(env.str("CACHE_FOLDER", default=platformdirs.user_cache_dir("cardtable")))
STATICFILES_DIRS = [folders.STATIC]
STATIC_ROOT = CACHE_FOLDER / "static" / folders.static_fingerprint()
STORAGES = {"staticfiles": {"BACKEND": "cardtable.assets.Storage"}}

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": ["'self'"],
        # Offline play compiles WebAssembly. This allows no eval of JavaScript.
        "script-src": ["'self'", "'wasm-unsafe-eval'"],
        "img-src": ["'self'", "data:"],
        "object-src": ["'none'"],
        "base-uri": ["'none'"],
        "form-action": ["'self'"],
        "frame-ancestors": ["'none'"],
    }
}

if env.bool("BEHIND_HTTPS_PROXY", default=False):
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = True
    SECURE_REDIRECT_EXEMPT = ["^healthz$"]
    SECURE_HSTS_SECONDS = 365 * 24 * 3600
    SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "handlers": {"console": {"class": "logging.StreamHandler", "level": "ERROR"}},
    "root": {"handlers": ["console"]},
}
