"""Compresses pages and fragments. Static files are compressed ahead of time."""

from django.middleware.gzip import GZipMiddleware


class CompressionMiddleware(GZipMiddleware):
    # Django pads responses at random against BREACH. Our one secret, the CSRF token, is masked
    # afresh on every GET already, and padding would make cached pages differ between readers.
    max_random_bytes = 0
