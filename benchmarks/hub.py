"""Writes a shop's graph in which one customer, one product and one status have nearly all of the orders.

python benchmarks/hub.py ORDERS FOLDER
"""

import random
import sys
from collections.abc import Iterator
from datetime import date, timedelta
from pathlib import Path

PREFIXES = """@prefix : <http://example.org/id/> .
@prefix shop: <http://example.org/shop#> .
@prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
@prefix xsd: <http://www.w3.org/2001/XMLSchema#> .
"""
CITIES, CUSTOMERS, PRODUCTS = 20, 2_000, 300


def statements(orders: int) -> Iterator[str]:
    draw = random.Random(0)
    for n in range(CITIES):
        yield f':city{n} a shop:City ; rdfs:label "Town T{n}" .\n'
    for n in range(CUSTOMERS):
        yield f':customer{n} a shop:Customer ; rdfs:label "Firm F{n}" ; shop:city :city{draw.randrange(CITIES)} .\n'
    for n in range(PRODUCTS):
        yield f':product{n} a shop:Product ; rdfs:label "Model M{n}" ; shop:price {draw.randrange(5, 900)} .\n'
    for n in range(orders + 10 * CUSTOMERS):
        customer, product = (0, 0) if n < orders else (draw.randrange(CUSTOMERS), draw.randrange(PRODUCTS))
        day = date(2020, 1, 1) + timedelta(draw.randrange(2_000))
        yield (
            f':order{n} a shop:Order ; rdfs:label "Order N{n}" ; shop:customer :customer{customer} ; '
            f"shop:product :product{product} ; shop:quantity {draw.randrange(1, 50)} ; "
            f'shop:orderDate "{day}"^^xsd:date ; shop:status "{"shipped" if n < orders or n % 3 else "open"}" .\n'
        )


if __name__ == "__main__":
    (folder := Path(sys.argv[2])).mkdir(parents=True, exist_ok=True)
    with (folder / "shop.ttl").open("w") as stream:
        stream.writelines([PREFIXES, *statements(int(sys.argv[1]))])
