"""Prints the licences of the crates that are linked into a build. Each text is given once.

Usage: python3 scripts/notices.py TARGET [CARGO'S FLAGS FOR FEATURES]
"""

import json
import re
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
NOTICE = re.compile("licen[cs]e|copying|copyright|notice", re.IGNORECASE)


def output(*command: str | Path) -> str:
    return subprocess.check_output(command, cwd=ROOT, encoding="utf-8")


def notices(target: str, *features: str) -> str:
    flags = ["--locked", *features]
    shape = ["--edges=normal,no-proc-macro", "--prefix=none"]
    tree = output("cargo", "tree", *flags, *shape, f"--target={target}")
    linked = {tuple(line.split()[:2]) for line in tree.splitlines()[1:]}
    query = ["metadata", *flags, "--format-version=1", f"--filter-platform={target}"]
    crates_of: dict[str, list[str]] = defaultdict(list)
    for package in json.loads(output("cargo", *query))["packages"]:
        name, version = package["name"], "v" + package["version"]
        if (name, version) not in linked:
            continue
        folder = Path(package["manifest_path"]).parent
        files = sorted(file for file in folder.iterdir() if NOTICE.search(file.name))
        if not files:
            raise SystemExit(f"{name} {version} has no licence file")
        # The Mozilla licence asks us to say where the source is.
        crate = f"{name} {version} ({package['license']}), {package['repository']}"
        for file in files:
            crates_of[file.read_text(encoding="utf-8").strip()].append(crate)
    rule = "=" * 80
    return "\n".join(
        "\n".join([rule, *crates, rule, "", text, ""]) for text, crates in crates_of.items()
    )


if __name__ == "__main__":
    sys.stdout.buffer.write(notices(*sys.argv[1:]).encode())
