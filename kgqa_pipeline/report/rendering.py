"""Rendering a self-contained page. A template may extend base.html and import charts.html from `assets`."""

from functools import cache
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

ASSETS = Path(__file__).parent / "assets"


def render(template: Path, **values: object) -> bytes:
    """Every value is escaped. The filter `number` groups digits."""
    return _environment(template.parent).get_template(template.name).render(values).encode()


@cache
def _environment(folder: Path) -> Environment:
    """It keeps the templates, which take longer to compile than a small corpus takes to build or to score."""
    environment = Environment(
        loader=FileSystemLoader([folder, ASSETS]),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.policies["json.dumps_kwargs"] = {}  # Keys stay in their order.
    environment.filters["number"] = "{:,}".format
    return environment
