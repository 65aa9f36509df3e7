"""Writes crates/protocol/tables/ from the files in crates/protocol/versions/, and the table of
numbered blocks in crates/map/.

Run it as `python3 scripts/tables`. It needs Python 3.11, pip, npm and Cargo, which download the
published packages that the version files name.
"""

import gzip
import json
import tempfile
import tomllib
from pathlib import Path
from typing import Any

import nbt
import numeric_blocks
from original import Original
from packages import Packages
from version import Version

CRATES = Path(__file__).resolve().parents[2] / "crates"
PROTOCOL = CRATES / "protocol"


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        packages = Packages(Path(folder))
        (CRATES / "map/src/blocks/numeric.txt").write_text(numeric_blocks.table(packages))
        version = Version(Original(packages))
        for path in sorted((PROTOCOL / "versions").glob("*.toml"), key=lambda it: int(it.stem)):
            version.advance(int(path.stem), tomllib.loads(path.read_text()), packages)
            table = PROTOCOL / f"tables/{version.protocol}.json"
            table.write_text(one_list_a_line(version.table()) + "\n")
            if version.registry_data:
                packed = gzip.compress(nbt.root(version.registry_data), mtime=0)
                table.with_suffix(".nbt.gz").write_bytes(packed)
            print(f"wrote {table.name}")


def one_list_a_line(value: Any, indent: str = "") -> str:
    """JSON in which a changed list is one changed line."""
    if not isinstance(value, dict):
        return json.dumps(value, separators=(",", ":"))
    inner = indent + " "
    lines = [f'{inner}"{key}": {one_list_a_line(part, inner)}' for key, part in value.items()]
    return "{\n" + ",\n".join(lines) + f"\n{indent}}}"


main()
