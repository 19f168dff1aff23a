"""Slows down whoever guesses at codes, and nobody else."""

import ipaddress
import math
import threading
import time
from collections import OrderedDict
from collections.abc import Callable
from dataclasses import dataclass, field

FREE_GUESSES = 8
SECONDS_A_GUESS = 3
_MOST_CALLERS = 4096
_MOST_REMEMBERED = 2048


@dataclass
class _Caller:
    #: Each wrong guess adds `SECONDS_A_GUESS`. By this time, all of them are forgotten.
    clear_at: float = 0.0
    #: What it has tried before. To try that again tells it nothing new.
    tried: set[str] = field(default_factory=set)


def _network_of(address: str) -> str:
    """One machine can give itself any number of IPv6 addresses."""
    try:
        parsed = ipaddress.IPv6Address(address)
    except ValueError:
        return address
    return str(parsed.ipv4_mapped or int(parsed) >> 64)


class Guesses:
    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock, self._lock = clock, threading.Lock()
        self._callers: OrderedDict[str, _Caller] = OrderedDict()

    def wait_for(self, address: str, attempt: str, is_right: bool) -> int:
        """The seconds until this attempt may be answered. A right one must wait like any other."""
        with self._lock:
            network, now = _network_of(address), self._clock()
            caller = self._callers.setdefault(network, _Caller())
            self._callers.move_to_end(network)
            if len(self._callers) > _MOST_CALLERS:
                self._callers.popitem(last=False)
            if attempt in caller.tried:
                return 0
            wait = caller.clear_at - now - (FREE_GUESSES - 1) * SECONDS_A_GUESS
            if wait > 0:
                return math.ceil(wait)
            if not is_right:
                caller.clear_at = max(caller.clear_at, now) + SECONDS_A_GUESS
            if len(caller.tried) < _MOST_REMEMBERED:
                caller.tried.add(attempt)
            return 0
