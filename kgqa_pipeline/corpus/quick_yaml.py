"""Reading and writing a corpus's YAML by events. PyYAML spends most of its time on the nodes in between."""

from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from io import StringIO
from pathlib import Path
from typing import Any

import yaml

from kgqa_pipeline.user_files import parse_yaml

_TEXT = "tag:yaml.org,2002:str"
_DEEPEST = 100
_tag_of: Any = yaml.resolver.Resolver().resolve


class _NotPlainError(Exception):
    """There are tags, anchors, several documents, or keys that are repeated or not text."""


def load_yaml(text: str, path: Path) -> Any:
    """What `parse_yaml` gives, which is left to read anything unusual and to word the errors."""
    with suppress(_NotPlainError, yaml.YAMLError, ValueError):
        return _plain_document(yaml.CSafeLoader(text))
    return parse_yaml(text, path)


def _plain_document(loader: Any) -> Any:
    next_event = loader.get_event

    @lru_cache(maxsize=1 << 12)
    def unquoted(text: str) -> Any:
        tag = _tag_of(yaml.ScalarNode, text, (True, False))
        return text if tag == _TEXT else loader.construct_object(yaml.ScalarNode(tag, text))

    def value(event: Any, depth: int) -> Any:
        kind = type(event)
        if kind is yaml.AliasEvent or event.anchor or event.tag or depth > _DEEPEST:
            raise _NotPlainError
        if kind is yaml.ScalarEvent:
            return unquoted(event.value) if event.implicit[0] else event.value
        if kind is yaml.SequenceStartEvent:
            items = []
            while type(event := next_event()) is not yaml.SequenceEndEvent:
                items.append(value(event, depth + 1))
            return items
        found = {}
        while type(event := next_event()) is not yaml.MappingEndEvent:
            if type(key := value(event, depth + 1)) is not str or key in found:
                raise _NotPlainError
            found[key] = value(next_event(), depth + 1)
        return found

    next_event()
    if type(next_event()) is not yaml.DocumentStartEvent:
        raise _NotPlainError
    document = value(next_event(), 0)
    next_event()
    if type(next_event()) is not yaml.StreamEndEvent:
        raise _NotPlainError
    return document


def dump_yaml(content: object) -> str:
    """In block style, with no anchors, no wrapped lines, and a text of several lines as it stands."""
    dumper: Any = yaml.CSafeDumper(stream := StringIO(), allow_unicode=True, width=2**30)
    ends = yaml.DocumentEndEvent(), yaml.StreamEndEvent()
    for event in (yaml.StreamStartEvent(), yaml.DocumentStartEvent(), *_events(content), *ends):
        dumper.emit(event)
    return stream.getvalue().removesuffix("...\n")


def _events(content: object) -> Iterator[yaml.Event]:
    if isinstance(content, str):
        yield _text_event(content)
    elif isinstance(content, dict | set):
        is_set = isinstance(content, set)
        yield yaml.MappingStartEvent(None, "tag:yaml.org,2002:set" if is_set else None, not is_set, flow_style=False)
        for key, each in (content if isinstance(content, dict) else dict.fromkeys(content)).items():
            yield from _events(key)
            yield from _events(each)
        yield yaml.MappingEndEvent()
    elif isinstance(content, list | tuple):
        yield yaml.SequenceStartEvent(None, None, True, flow_style=False)
        for each in content:
            yield from _events(each)
        yield yaml.SequenceEndEvent()
    else:
        node: Any = yaml.representer.SafeRepresenter().represent_data(content)
        yield _scalar_event(node.tag, node.value, node.style)


@lru_cache(maxsize=1 << 10)
def _text_event(text: str) -> yaml.ScalarEvent:
    return _scalar_event(_TEXT, text, "|" if "\n" in text else None)


def _scalar_event(tag: str, text: str, style: str | None) -> yaml.ScalarEvent:
    return yaml.ScalarEvent(
        None, tag, (_tag_of(yaml.ScalarNode, text, (True, False)) == tag, tag == _TEXT), text, style=style
    )
