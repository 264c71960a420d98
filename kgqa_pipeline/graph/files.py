"""Finding RDF files."""

import zipfile
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path, PurePath

import pyoxigraph as ox

from kgqa_pipeline.errors import InputError

FORMATS = {
    ".ttl": ox.RdfFormat.TURTLE,
    ".trig": ox.RdfFormat.TRIG,
    ".nt": ox.RdfFormat.N_TRIPLES,
    ".nq": ox.RdfFormat.N_QUADS,
    ".rdf": ox.RdfFormat.RDF_XML,
    ".rdfs": ox.RdfFormat.RDF_XML,
    ".owl": ox.RdfFormat.RDF_XML,
    ".xml": ox.RdfFormat.RDF_XML,
    ".jsonld": ox.RdfFormat.JSON_LD,
}


@dataclass(frozen=True)
class SourceFiles:
    rdf: tuple[Path, ...]
    passed_over: tuple[Path, ...]


def is_archive(path: PurePath) -> bool:
    return path.suffix.lower() == ".zip"


def format_of(path: PurePath) -> ox.RdfFormat | None:
    return FORMATS.get(Path(path.name.lower().removesuffix(".gz")).suffix)


def find_files(paths: Iterable[Path], output_folder: Path) -> SourceFiles:
    rdf, other = set(), set()
    endings = f"RDF files end in {', '.join(FORMATS)}, with or without .gz, or are in a .zip."
    for path in paths:
        if path.is_dir():
            found = set(_visible_files(path, output_folder))
            readable = {file for file in found if format_of(file) or (is_archive(file) and _holds_rdf(file))}
            if not readable:
                raise InputError(f"{path}: the folder holds no RDF file. {endings}")
            rdf |= readable
            other |= found - readable
        elif not path.exists():
            remedy = " Give a SPARQL endpoint with --endpoint." * bool({"http:", "https:"} & set(path.parts))
            raise InputError(f"{path}: no such file or folder.{remedy}")
        elif format_of(path) or is_archive(path):
            rdf.add(path)
        else:
            remedy = " Give a settings file with --config." * (path.suffix.lower() in (".yaml", ".yml"))
            raise InputError(f"{path}: unknown format. {endings}{remedy}")
    return SourceFiles(tuple(sorted(rdf)), tuple(sorted(other)))


def _holds_rdf(archive: Path) -> bool:
    try:
        with zipfile.ZipFile(archive) as opened:
            return any(format_of(path) or is_archive(path) for path in map(PurePath, opened.namelist()))
    except (OSError, zipfile.BadZipFile):
        return True  # It may have, so it is not passed over: reading it will report the damage.


def _visible_files(folder: Path, output_folder: Path) -> Iterator[Path]:
    for path in folder.iterdir():
        if path.name.startswith(".") or path == output_folder:
            continue
        if not path.is_dir():
            yield path
        elif not (path.is_symlink() and folder.resolve().is_relative_to(path.resolve())):
            yield from _visible_files(path, output_folder)
