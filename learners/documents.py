"""Reads YAML that people have written: bounded, with every word as typed, and faults by line."""

import re
from collections.abc import Sequence
from typing import Generic, TypeVar

import msgspec
import yaml

from learners.remarks import InputError, brief, fault

MAX_NESTING = 12
MAX_NODES = 1_000_000  # with every alias written out
MAX_CHARACTERS = 600_000_000
Shape = TypeVar("Shape")


class Document(Generic[Shape]):
    def __init__(self, text: str, shape: type[Shape]) -> None:
        try:
            _check_size(text)
            root = yaml.compose(text, yaml.CBaseLoader)
        except yaml.MarkedYAMLError as error:
            mark = error.context_mark or error.problem_mark
            raise fault("yaml", line=mark.line + 1 if mark else 1, cause=error.problem) from None
        except yaml.YAMLError:
            raise fault("binary") from None
        if root is None:
            raise fault("empty")
        self._root: yaml.Node = root
        try:
            self.content = msgspec.convert(_plain(self._root), shape, strict=False)
        except msgspec.ValidationError as error:
            cause, _, place = str(error).partition(" - at `$")
            path = [int(s) if s.isdigit() else s for s in re.findall(r"\w+", place)]
            path += re.findall(r"unknown field `(.*)`", cause)
            raise self.fault("yaml", path, cause=cause[:200]) from None

    def line_of(self, path: Sequence[str | int]) -> int:
        """The line of the entry that these keys and places lead to, or of its nearest parent."""
        node, line = self._root, self._root.start_mark.line
        for step in path:
            if isinstance(node, yaml.MappingNode):
                key, node = next(((k, v) for k, v in node.value if k.value == step), (node, node))
                line = key.start_mark.line
            elif isinstance(node, yaml.SequenceNode) and isinstance(step, int):
                node = node.value[step]
                line = node.start_mark.line
        return int(line) + 1

    def fault(self, kind: str, path: Sequence[str | int], **facts: object) -> InputError:
        return fault(kind, line=self.line_of(path), **facts)


def _check_size(text: str) -> None:
    """Count before building: an alias costs nothing to write, and nesting overflows C's stack."""
    nodes = characters = 0
    anchored: dict[str | None, tuple[int, int, int]] = {}
    opened: list[list[int]] = []  # the counts when each was opened, and the depth within it
    anchors: list[str | None] = []
    for event in yaml.parse(text, yaml.CBaseLoader):
        size = 0, 0, 0
        if isinstance(event, yaml.CollectionStartEvent):
            opened.append([nodes, characters, 0])
            anchors.append(event.anchor)
            size = 1, 0, 0
        elif isinstance(event, yaml.CollectionEndEvent):
            nodes_then, characters_then, depth = opened.pop()
            anchored[anchors.pop()] = nodes - nodes_then, characters - characters_then, depth + 1
            size = 0, 0, depth + 1
        elif isinstance(event, yaml.ScalarEvent):
            size = anchored[event.anchor] = 1, len(event.value), 0
        elif isinstance(event, yaml.AliasEvent):
            endless = event.anchor in anchors
            size = (MAX_NODES, 0, 0) if endless else anchored.get(event.anchor, size)
        nodes, characters = nodes + size[0], characters + size[1]
        if opened:
            opened[-1][2] = max(opened[-1][2], size[2])
        if len(opened) + size[2] > MAX_NESTING:
            raise fault("too_deep", limit=MAX_NESTING)
        if nodes > MAX_NODES or characters > MAX_CHARACTERS:
            raise fault("expands", limit=MAX_NODES)


def _plain(node: yaml.Node) -> object:
    if isinstance(node, yaml.SequenceNode):
        return [_plain(item) for item in node.value]
    if not isinstance(node, yaml.MappingNode):
        return node.value
    entries: dict[str, object] = {}
    for key, value in node.value:
        name = brief(str(key.value)) if not isinstance(key.value, str) else key.value
        if name in entries:
            raise fault("repeated_key", line=key.start_mark.line + 1, name=brief(name))
        entries[name] = _plain(value)
    return entries
