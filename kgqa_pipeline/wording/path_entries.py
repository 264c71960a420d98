"""The lexicons' entries for paths, by the steps that they take in one graph."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import product

from kgqa_pipeline.graph.vocabulary import SUBCLASS, local_name
from kgqa_pipeline.ontology.inventory import Inventory
from kgqa_pipeline.wording.entries import LexiconFile, PathEntry, Route


class PathEntries:
    def __init__(self, inventory: Inventory, files: Iterable[LexiconFile]) -> None:
        """Later files win, key by key."""
        self._inventory = inventory
        named = defaultdict(list)
        for iri in sorted(inventory.known_terms):
            for name in {iri, local_name(iri)}:
                named[name].append(iri)
        self._by_route: dict[Route, dict[str | None, PathEntry]] = defaultdict(dict)
        for path in (path for file in files for path in file.paths):
            ways = ([(iri, backwards) for iri in named[name]] for name, backwards in path.route)
            for route, start in product(product(*ways), named[path.start] if path.start else [None]):
                earlier = self._by_route[route].get(start)
                self._by_route[route][start] = earlier.overridden_by(path) if earlier else path

    @property
    def routes(self) -> list[Route]:
        return sorted(self._by_route)

    def units(self) -> dict[str, str]:
        """Those that entries give, by the property that holds the numbers."""
        entries = ((route, entry) for route in self.routes for entry in self._by_route[route].values())
        return {route[-1][0]: entry.unit for route, entry in entries if entry.unit}

    def entry(self, class_iri: str, route: Route) -> PathEntry | None:
        """Of those that hold for the class, the one whose `start` has the fewest instances."""
        by_start, sizes = self._by_route.get(route, {}), self._inventory.typings.size_of
        classes = {class_iri, *self._inventory.ancestors(class_iri, SUBCLASS)} & by_start.keys()
        return by_start.get(min(sorted(classes), key=lambda iri: sizes.get(iri, 0), default=None))
