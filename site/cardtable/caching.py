"""A Redis cache that the site can live without."""

import logging
import time
from collections.abc import Callable
from typing import Any

from django.core.cache.backends.redis import RedisCache
from redis import RedisError

RETRY_AFTER_SECONDS = 10

logger = logging.getLogger(__name__)


class OptionalRedisCache(RedisCache):
    """While Redis is down, every `get` misses and every `set` is dropped."""

    # On the class, since Django makes one instance for each thread.
    down_until = 0.0

    def get(self, key: Any, default: Any = None, version: int | None = None) -> Any:
        found = self._if_up(super().get, key, None, version)
        return default if found is None else found

    def set(self, *args: Any, **kwargs: Any) -> None:
        self._if_up(super().set, *args, **kwargs)

    def _if_up(self, operation: Callable[..., Any], *args: Any, **kwargs: Any) -> Any:
        if time.monotonic() < OptionalRedisCache.down_until:
            return None
        try:
            return operation(*args, **kwargs)
        except RedisError as why:
            OptionalRedisCache.down_until = time.monotonic() + RETRY_AFTER_SECONDS
            logger.error("Redis is not answering (%s); carrying on without it.", type(why).__name__)
            return None
