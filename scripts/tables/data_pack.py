"""Reads the names of registry entries and tags from vanilla-mcdoc, which restates the data pack.

Each file of the pack is an assignment there, and each folder a module. Nothing is run.
"""

import ast
from pathlib import Path


def files(package: Path, folder: str) -> dict[str, ast.expr]:
    root = package / "vanilla_mcdoc/vanilla/data" / folder
    found = {}
    for module in root.rglob("__init__.py"):
        for statement in ast.parse(module.read_text()).body:
            match statement:
                case ast.Assign([ast.Name(name)], value) | ast.AnnAssign(ast.Name(name), _, value):
                    path = module.parent.relative_to(root) / name.lower().lstrip("_")
                    if value is not None:
                        found[path.as_posix()] = value
    return dict(sorted(found.items()))


def entries(package: Path, registry: str) -> list[str]:
    return list(files(package, registry))


def tags(package: Path, registry: str) -> dict[str, list[str]]:
    """With the tags inside a tag replaced by their members."""
    written = {name: strings(tag) for name, tag in files(package, f"tags/{registry}").items()}

    def members(tag: str) -> list[str]:
        found = []
        for value in written[tag]:
            found += members(value[1:]) if value.startswith("#") else [value]
        return list(dict.fromkeys(found))

    return {tag: members(tag) for tag in written}


def strings(tag: ast.expr) -> list[str]:
    constants = [node.value for node in ast.walk(tag) if isinstance(node, ast.Constant)]
    return [it.replace("minecraft:", "") for it in constants if isinstance(it, str)]
