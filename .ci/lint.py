"""Runs clang-format and clang-tidy over the source and the tests.

clang-tidy reads the source in the units that the compiler does, since most of its time goes into
the libraries' headers. A clean result is remembered under a hash of the tool, its settings, the
compile command, and the content of every file that the compiler read.
"""

import functools
import hashlib
import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT: Path = Path(__file__).resolve().parent.parent
FOLDERS: list[Path] = [ROOT / name for name in ("app", "core", "ui", "tests")]
CACHE: Path = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "ballast-lint"


def output_of(command: list[str]) -> str:
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


@functools.cache
def digest(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()


def inputs_by_source(build: Path) -> dict[Path, list[Path]]:
    """Ninja lists what each object was made from, its source first."""
    if not (build / "build.ninja").exists():
        return {}
    blocks = output_of(["ninja", "-C", str(build), "-t", "deps"]).strip().split("\n\n")
    lists = [
        [Path(os.path.normpath(build / line.strip())) for line in block.splitlines()[1:]]
        for block in blocks
    ]
    # An object that has not been rebuilt may list files that have gone.
    return {paths[0]: paths for paths in lists if paths and all(path.exists() for path in paths)}


def is_tidy(source: Path, command: str, inputs: list[Path], build: Path) -> bool:
    key = command.replace(str(ROOT), "") + "".join(map(digest, [ROOT / ".clang-tidy", *inputs]))
    stamp = CACHE / hashlib.sha256(key.encode()).hexdigest()
    if inputs and stamp.exists():
        return True
    # Warnings are the compiler's job, and clang does not know all of GCC's.
    arguments = ["clang-tidy", "--quiet", "--extra-arg=-w", "-p", str(build), str(source)]
    result = subprocess.run(arguments, check=False, capture_output=True, text=True)
    if result.returncode != 0:
        print(result.stdout or result.stderr, flush=True)
        return False
    stamp.touch()
    return True


def main(build: Path) -> int:
    files = [path for folder in FOLDERS for kind in ("*.cpp", "*.h") for path in folder.rglob(kind)]
    formatting = subprocess.run(["clang-format", "--dry-run", "--Werror", *files], check=False)

    CACHE.mkdir(parents=True, exist_ok=True)
    version = output_of(["clang-tidy", "--version"]).splitlines()[0]
    entries = json.loads((build / "compile_commands.json").read_text())
    commands = {Path(entry["file"]).resolve(): entry["command"] for entry in entries}
    inputs = inputs_by_source(build)

    def check(source: Path) -> bool:
        return is_tidy(source, version + commands.get(source, ""), inputs.get(source, []), build)

    units = [path for path in commands if path.parent.name == "Unity"]
    included = {path for unit in units for path in inputs.get(unit, [])}
    # Windows' headers are not here. `./run package windows` compiles that file with warnings as errors.
    included.add(ROOT / "core/base/platform_windows.cpp")
    # `./run python` has the headers for these, and lints them.
    included.update((ROOT / "app/python").glob("*.cpp"))
    single = sorted(path for path in files if path.suffix == ".cpp" and path not in included)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(check, units + single))
    print(f"clang-tidy: {results.count(True)} of {len(results)} units are clean")
    return 0 if formatting.returncode == 0 and all(results) else 1


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]).resolve()))
