"""Builds the Lambda packages and the large inputs under .tools/bench, each again only when its sources change."""

import hashlib
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterable
from functools import cache
from pathlib import Path

from frontdesk.deploying import libraries
from frontdesk.deploying import package as lambda_package
from frontdesk.deploying.libraries import UV
from harness import ROOT

HOME = ROOT / ".tools" / "bench"
BENCH = Path(__file__).parent


@cache
def runtime_python() -> str:
    version = lambda_package.runtime_version(ROOT)
    return libraries.find_python(version) or sys.exit(
        f"The benchmark needs Python {version}, as Lambda has. Run: {UV} python install {version}"
    )


@cache
def frontdesk(function: str) -> Path:
    """What `sam build` makes, by the same script. Checkouts that share HOME each have their own."""
    inputs = [ROOT / "requirements" / f"{function}.txt", *lambda_package.sources(ROOT, function)]
    return built(f"{function}-{ROOT.name}", inputs, lambda folder: lambda_package.build(ROOT, function, folder))


@cache
def peer(name: str) -> Path:
    """Trimmed and compiled as Frontdesk's packages are."""
    lock, source = BENCH / "requirements" / f"{name}.txt", BENCH / "peers"

    def build(folder: Path) -> None:
        install(folder, "-r", str(lock))
        shutil.copytree(source, folder / "peers", ignore=shutil.ignore_patterns("__pycache__"))
        libraries.trim(folder, lambda_package.AWS_SERVICES)
        libraries.compile_bytecode(folder, runtime_python())

    return built(name, [lock, source, Path(libraries.__file__)], build)


def install(folder: Path, *requirements: str) -> None:
    options = ["--quiet", "--no-deps", "--link-mode", "copy", "--python", runtime_python()]
    subprocess.run([str(UV), "pip", "install", *options, "--target", str(folder), *requirements], check=True)


def built(name: str, inputs: Iterable[Path], build: Callable[[Path], None]) -> Path:
    folder, stamp = HOME / name, HOME / f"{name}.stamp"
    fingerprint = _fingerprint(inputs)
    if not (folder.exists() and stamp.exists() and stamp.read_text() == fingerprint):
        print(f"Building {name}", file=sys.stderr)
        stamp.unlink(missing_ok=True)
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(parents=True)
        build(folder)
        stamp.write_text(fingerprint)
    return folder


def _fingerprint(inputs: Iterable[Path]) -> str:
    digest = hashlib.sha256(runtime_python().encode())
    for path in sorted(path for top in inputs for path in [top, *top.rglob("*")]):
        if path.is_file() and "__pycache__" not in path.parts:
            digest.update(bytes(path.relative_to(ROOT)) + path.read_bytes())
    return digest.hexdigest()
