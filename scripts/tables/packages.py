"""Downloads published packages with their registries' own tools, and unpacks them."""

import functools
import json
import subprocess
import sys
import tarfile
import zipfile
from pathlib import Path


class Packages:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    @functools.cache
    def npm(self, name: str, version: str) -> Path:
        archive = self.run("npm", "pack", "--silent", f"{name}@{version}").strip()
        unpacked = self.folder / f"{name}-{version}"
        with tarfile.open(self.folder / archive) as package:
            package.extractall(unpacked, filter="data")
        return unpacked / "package"

    @functools.cache
    def wheel(self, name: str, version: str) -> Path:
        """It is only read, so it may be made for a later Python than this one."""
        unpacked = self.folder / f"{name}-{version}"
        options = ["--quiet", "--no-deps", "--ignore-requires-python", "--dest", str(unpacked)]
        self.run(sys.executable, "-m", "pip", "download", *options, f"{name}=={version}")
        with zipfile.ZipFile(next(unpacked.glob("*.whl"))) as package:
            package.extractall(unpacked)
        return unpacked

    @functools.cache
    def crate(self, name: str, version: str) -> Path:
        """Cargo downloads only dependencies, so an empty project is made to depend on it."""
        project = self.folder / f"{name}-{version}"
        self.run("cargo", "new", "--quiet", "--vcs=none", "--name=reader", str(project))
        manifest = f"--manifest-path={project}/Cargo.toml"
        self.run("cargo", "add", "--quiet", manifest, f"{name}@={version.split('+')[0]}")
        metadata = json.loads(self.run("cargo", "metadata", "-q", "--format-version=1", manifest))
        package = next(it for it in metadata["packages"] if it["name"] == name)
        return Path(package["manifest_path"]).parent

    def run(self, *command: str) -> str:
        return subprocess.check_output(command, cwd=self.folder, text=True)
