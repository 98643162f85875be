"""A faster `_replace` for named tuples. A turn copies its state several times."""

from typing import Any, NamedTuple, TypeVar

T = TypeVar("T", bound=NamedTuple)


def quick_replace(cls: type[T]) -> type[T]:
    """Give a named tuple a `_replace` that looks only at the fields that change."""
    places = {name: place for place, name in enumerate(cls._fields)}

    def _replace(self: T, /, **changes: Any) -> T:
        values = list(self)
        for name in changes:
            values[places[name]] = changes[name]
        return tuple.__new__(cls, values)

    cls._replace = _replace  # type: ignore[misc, assignment]
    return cls
