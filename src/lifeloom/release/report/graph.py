"""Lays out the lineage graph: sources, the stages that read them, their tables, and the SQL models over those."""

from dataclasses import dataclass

from lifeloom.release.reader import Release
from lifeloom.release.sql_files import sql_models, tables_behind

_LINE = 30  # pixels from one node to the next
_HEAD = 30
_GAP = 64
_LETTER = 7  # a generous width for one character


@dataclass(frozen=True)
class Node:
    key: str
    label: str
    note: str
    x: int
    y: int
    width: int


@dataclass(frozen=True)
class Graph:
    width: int
    height: int
    headings: list[tuple[str, int]]
    nodes: list[Node]
    edges: list[tuple[str, str, str]]  # from, to, and the SVG path


def lineage_graph(release: Release) -> Graph:
    columns, links = _contents(release)
    columns = {heading: nodes for heading, nodes in columns.items() if nodes}
    height = _LINE * max(map(len, columns.values()))
    nodes, headings, x = {}, [], 1
    for heading, contents in columns.items():
        width = 28 + _LETTER * max(len(label + note) for label, note in contents.values())
        for number, (key, (label, note)) in enumerate(contents.items()):
            nodes[key] = Node(key, label, note, x, _HEAD + round(height * (number + 0.5) / len(contents)), width)
        headings.append((heading, x))
        x += width + _GAP
    edges = [(a, b, _curve(nodes[a], nodes[b])) for a, b in links if a in nodes and b in nodes]
    return Graph(x - _GAP + 1, _HEAD + height, headings, list(nodes.values()), edges)


def _contents(release: Release) -> tuple[dict[str, dict[str, tuple[str, str]]], list[tuple[str, str]]]:
    manifest, every_model = release.manifest, sql_models(release.kind)
    stages = manifest.stages
    models = [model for model in every_model if tables_behind(model, every_model) <= set(release.tables)]
    files = {
        place: sum(f"{name}/".startswith(f"{place}/") for name in manifest.sources)
        for stage in stages.values()
        for place in stage.sources
    }
    made = [table for stage in stages.values() for table in stage.outputs if table in release.tables]
    columns = {
        "Source files": {f"source:{p}": (p.removeprefix("assets/"), str(n)) for p, n in files.items() if n},
        "Stages": {f"stage:{name}": (name, "") for name in stages},
        "Tables": {table: (table, f"{manifest.tables[table].rows:,}") for table in (*made, *release.tables)},
        "Staging views": {model.name: (model.name, "") for model in models if model.layer == "staging"},
        "Marts": {model.name: (model.name, "") for model in models if model.layer == "marts"},
    }
    links = [(read, model.name) for model in models for read in sorted(model.reads)]
    for (name, stage), before in zip(stages.items(), (None, *stages), strict=False):
        links += [(f"source:{place}", f"stage:{name}") for place in stage.sources]
        links += [(f"stage:{name}", table) for table in stage.outputs]
        links.append((f"stage:{before}", f"stage:{name}"))
    return columns, links


def _curve(a: Node, b: Node) -> str:
    if a.x == b.x:
        middle, half = a.x + a.width // 2, 12 if b.y > a.y else -12
        return f"M{middle} {a.y + half}V{b.y - half}"
    start, middle = a.x + a.width, (a.x + a.width + b.x) // 2
    return f"M{start} {a.y}C{middle} {a.y} {middle} {b.y} {b.x} {b.y}"
