"""Joins source files into one text, so that clang-tidy parses the headers that they share once."""

import bisect
import re
from dataclasses import dataclass

FILES_IN_A_BATCH = 20
LOCAL_BLOCK = re.compile(r"^namespace \{$(.*?)^\} // namespace$", re.MULTILINE | re.DOTALL)
TYPE_NAME = re.compile(r"^(?:struct|class|enum class|enum|using) (?!namespace)(\w+)(?![\w:])", re.MULTILINE)
OTHER_NAME = re.compile(r"^(?!(?:struct|class|enum|using|template) )\w[^\n(={]*?\b(\w+) ?[(={]", re.MULTILINE)


def local_names(text: str) -> set[str]:
    """What a formatted file's unnamed namespaces define. A name that is missed costs time and changes no verdict."""
    local = "\n".join(LOCAL_BLOCK.findall(text))
    return {*TYPE_NAME.findall(local), *OTHER_NAME.findall(local)}


def split_into_batches(texts: list[str]) -> list[list[int]]:
    """The texts' indices, in batches within which no local name stands twice."""
    batches: list[tuple[list[int], set[str]]] = []
    for index, text in enumerate(texts):
        names = local_names(text)
        for members, taken in batches:
            if len(members) < FILES_IN_A_BATCH and taken.isdisjoint(names):
                members.append(index)
                taken.update(names)
                break
        else:
            batches.append(([index], names))
    return [members for members, _ in batches]


@dataclass
class Joined:
    """Several files as one main file, since some checks look only there."""

    text: str
    first_lines: list[int]

    def file_at(self, line: int) -> int:
        return bisect.bisect_right(self.first_lines, line) - 1


def join(texts: list[str]) -> Joined:
    """An include that an earlier file made is blanked once, so that only a file's own repeat is reported."""
    lines: list[str] = []
    first_lines = []
    for text in texts:
        earlier = {line for line in lines if line.startswith("#include")}
        first_lines.append(len(lines) + 1)
        for line in text.split("\n"):
            lines.append("" if line in earlier else line)
            earlier.discard(line)
    return Joined("\n".join(lines), first_lines)
