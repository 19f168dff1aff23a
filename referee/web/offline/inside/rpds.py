"""Stands in for rpds, which jsonschema needs and which has no build for the browser.

These are its three containers, as far as jsonschema uses them. A change gives a changed copy.
"""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, Generic, TypeVar

Key = TypeVar("Key")
Value = TypeVar("Value")


class HashTrieMap(Mapping[Key, Value]):
    def __init__(self, items: Any = ()) -> None:
        self._items: dict[Key, Value] = dict(items)

    @classmethod
    def convert(cls, items: Any) -> "HashTrieMap[Key, Value]":
        return items if isinstance(items, cls) else cls(items)

    def __getitem__(self, key: Key) -> Value:
        return self._items[key]

    def __iter__(self) -> Iterator[Key]:
        return iter(self._items)

    def __len__(self) -> int:
        return len(self._items)

    def __hash__(self) -> int:
        return hash(frozenset(self._items))

    def insert(self, key: Key, value: Value) -> "HashTrieMap[Key, Value]":
        return HashTrieMap(self._items | {key: value})

    def update(self, items: Any) -> "HashTrieMap[Key, Value]":
        return HashTrieMap(self._items | dict(items))

    def remove(self, key: Key) -> "HashTrieMap[Key, Value]":
        rest = dict(self._items)
        del rest[key]
        return HashTrieMap(rest)


class HashTrieSet(frozenset[Key]):
    def insert(self, key: Key) -> "HashTrieSet[Key]":
        return HashTrieSet(self | {key})

    def discard(self, key: Key) -> "HashTrieSet[Key]":
        return HashTrieSet(self - {key})

    def update(self, keys: Iterable[Key]) -> "HashTrieSet[Key]":
        return HashTrieSet(self.union(keys))


class List(tuple[Value, ...], Generic[Value]):
    def push_front(self, value: Value) -> "List[Value]":
        return List((value, *self))
