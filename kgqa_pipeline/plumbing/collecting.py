"""How often garbage is collected."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def collecting_after(objects: int) -> Iterator[None]:
    """A stage makes millions of small objects and few cycles, so collecting at the usual rate is wasted. 0 is never."""
    usual = gc.get_threshold()
    gc.set_threshold(objects)
    try:
        yield
    finally:
        gc.set_threshold(*usual)
