"""A cached property without the lock that makes `functools`' slow on Python 3.11."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

T = TypeVar("T")

_set = object.__setattr__  # Which a frozen dataclass allows too.


class lazy(Generic[T]):  # noqa: N801 - used as a decorator
    def __init__(self, compute: Callable[[Any], T]) -> None:
        self._compute = compute
        self._name = compute.__name__

    def __get__(self, instance: Any, owner: type | None = None) -> T:
        value = self._compute(instance)
        # Asking for its `__dict__` would slow down every later look at the instance.
        _set(instance, self._name, value)
        return value
