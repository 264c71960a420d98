"""How long work tells how far it has come."""

from collections.abc import Callable

# Told what is under way, how much of it is done, and how much there is.
Progress = Callable[[str, int, int], None]
