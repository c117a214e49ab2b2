"""Usage: check_catalogs.py LUPDATE_COMMAND...

Fails if a string of the source code has no translation in one of the catalogs, or one with other placeholders.
"""

import re
import subprocess
import sys
import tempfile
from pathlib import Path
from xml.etree import ElementTree

PLACEHOLDER = re.compile(r"%L?\d+|%n|\{\d*(?::[^}]*)?\}")


def read_catalog(path: Path) -> dict[tuple[str, str], str]:
    """By class and source, since versions of lupdate differ on its namespaces. An unfinished translation is empty."""
    messages = {}
    for context in ElementTree.parse(path).iter("context"):
        for message in context.iter("message"):
            key = (context.findtext("name", "").split("::")[-1], message.findtext("source", ""))
            finished = message.find("translation[@type]") is None
            messages[key] = message.findtext("translation", "") if finished else ""
    return messages


def main(collect: list[str]) -> int:
    with tempfile.TemporaryDirectory() as folder:
        template = Path(folder, "template.ts")
        subprocess.run([*collect, str(template)], check=True)
        wanted = read_catalog(template)
    faults = [] if wanted else ["lupdate found no strings"]
    for path in sorted(Path(__file__).parent.glob("*.ts")):
        catalog = read_catalog(path)
        for context, source in wanted:
            translation = catalog.get((context, source))
            if not translation:
                faults.append(f"{path.name}: {context}: {source!a} is not translated")
            elif sorted(PLACEHOLDER.findall(translation)) != sorted(PLACEHOLDER.findall(source)):
                faults.append(f"{path.name}: {context}: {source!a} has other placeholders in its translation")
    if faults:
        print(*faults, "Build the target update_translations, and finish each catalog in Qt Linguist.", sep="\n")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
