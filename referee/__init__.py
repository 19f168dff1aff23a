"""The referee for Casino: judges the games that `casino_notation` reads."""

from .engine.verdict import Verdict
from .judging import judge

__all__ = ["Verdict", "judge"]
