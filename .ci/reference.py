"""Usage: reference.py SHARED_FOLDER CLI

Runs the shared folder's check-cases and check-indicators on the features that Glassbox has.
"""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

# These need hold rules or the structure indicators.
SKIPPED_CASES = ("hold-", "smc-")
INDICATORS = ["ADX", "ATR", "Bollinger", "CCI", "EMA", "MACD", "RSI", "SMA", "Stochastic", "WilliamsR"]


def check_cases(shared: Path, cli: str) -> int:
    folders = sorted(case.parent for case in shared.glob("cases/*/case.json"))
    chosen = [folder for folder in folders if not folder.name.startswith(SKIPPED_CASES)]
    print(f"Reference cases; skipping {', '.join(each.name for each in folders if each not in chosen)}", flush=True)
    return subprocess.call([shared / "check-cases", cli, *chosen])


def check_indicators(shared: Path, cli: str) -> int:
    source = shared / "cases/indicators"
    index = json.loads((source / "index.json").read_text(encoding="utf-8"))
    print(f"Reference indicators; skipping {', '.join(name for name in index if name not in INDICATORS)}", flush=True)
    # The checker takes a whole folder, so it gets one with only these in its index.
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "index.json").write_text(json.dumps({name: index[name] for name in INDICATORS}), encoding="utf-8")
        for name in INDICATORS:
            Path(folder, f"{name}.csv").symlink_to(source / f"{name}.csv")
        return subprocess.call([shared / "check-indicators", cli, folder])


if __name__ == "__main__":
    statuses = [check(Path(sys.argv[1]).resolve(), sys.argv[2]) for check in (check_cases, check_indicators)]
    sys.exit(1 if any(statuses) else 0)
