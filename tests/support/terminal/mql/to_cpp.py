"""Usage: to_cpp.py PROGRAM.mq5 OUTPUT

Rewrites an MQL5 program, token by token, as the body of a C++ class, keeping its file names and line numbers.
C++ accepts more than MQL5 does, so whatever is known to compile only in C++ is rejected.
"""

import re
import sys
from pathlib import Path

LEXEME = re.compile(r"""//.*|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])'""")
TYPE = r"\b(?:void|bool|u?char|u?short|u?int|u?long|double|string|datetime|[A-Z]\w*[a-z]\w*|ENUM_\w+)"
ARRAY = re.compile(rf"({TYPE}) (&?)(\w+)\[\]")
GLOBAL = re.compile(r"\b(?:g_|Inp[A-Z])\w+")
REJECTED = {
    r"\b(auto|nullptr|constexpr|using|unsigned|signed|size_t|\w+_cast|try|throw|goto|and|or|not)\b": "is C++ only",
    r"::|->|\blong long\b|\b\d+[uUlL]+\b|/\*": "is outside the subset that is checked",
    r"\b(class|template|static|new|delete|union)\b": "is outside the subset that is checked",
    r"\b(group|color|matrix|vector|complex|pack|sinput|extern|interface|Symbol|Period|Digits|Point|Bars)\b": "is taken",
    r"[=(,]\s*\[": "starts a lambda",
    r"\bfor \([^;]*:[^;]*\)": "is a range-for",
    rf"{TYPE} ?\*(?:\w|\s*\w+\s*[=;])|[=(,]\s*[&*]\w": "is a pointer",
    rf"^\s+(?:const )?{TYPE} &\w+ =": "is a reference outside a parameter list",
    r"\bconst (?:string|bool|int|long|double) &\w+\b(?!\[)": "takes no literal or temporary in MQL5",
    rf"[(,]\s*(?:const )?{TYPE} \w+\[\]": "passes an array by value",
    r"[(,]\s*(?:const )?(?!ValueKind)[A-Z]\w*[a-z]\w* \w+\s*[,)]": "passes a struct by value",
    rf"{TYPE} \w+\[\w+\]": "is a fixed array, which the shim does not check",
    r"(?:=|return|[(,])\s*\{": "is a braced value",
    r"\w\([^;]*(?:\+\+|--)[^;]*[,)]": "has a side effect in an argument, and MQL5 evaluates from right to left",
}


class Rejected(Exception):
    pass


def rewrite_code(code: str) -> str:
    code = ARRAY.sub(r"Array<\1> \2\3", code)
    return re.sub(r"\b(u?)long\b", r"\1int64_t", code)


def rewrite_line(line: str) -> str:
    pieces = []
    done = 0
    for lexeme in LEXEME.finditer(line):
        text = lexeme[0]
        pieces += [rewrite_code(line[done : lexeme.start()]), f"string(u{text})" if text[0] == '"' else text]
        done = lexeme.end()
    return "".join(pieces) + rewrite_code(line[done:])


def check_line(line: str, declared: set[str]) -> None:
    if not line.isascii():
        raise Rejected("MetaEditor may read a file that is not ASCII in another encoding")
    code = LEXEME.sub("0", line)
    for pattern, fault in REJECTED.items():
        if found := re.search(pattern, code):
            raise Rejected(f"`{found[0].strip()}` {fault}")
    # A member of a class can be used above its declaration, but a global of MQL5 cannot.
    if declaration := re.match(rf"(?:input )?{TYPE} ({GLOBAL.pattern})", code):
        declared.add(declaration[1])
    if early := set(GLOBAL.findall(code)) - declared:
        raise Rejected(f"`{min(early)}` is used before it is declared")


def import_check(line: str) -> str:
    """The shim implements the imports; this holds it to what the program declares."""
    parts = re.fullmatch(r"(\w+) (\w+)(\(.*\));", rewrite_line(line))
    if not parts:
        raise Rejected("an import must be one declaration on one line")
    return f"static_assert(std::is_same_v<decltype(&Api::{parts[2]}), {parts[1]} (Api::*){parts[3]}>);"


def translate(file: Path, declared: set[str]) -> list[str]:
    lines = [f'#line 1 "{file.as_posix()}"']
    importing = False
    for number, line in enumerate(file.read_text(encoding="utf-8").splitlines(), 1):
        if include := re.fullmatch(r'#include "(.+)"', line):
            lines += [*translate(file.parent / include[1], declared), f'#line {number + 1} "{file.as_posix()}"']
        elif line.startswith(("#property", "#import")):
            importing = line.startswith('#import "')
            lines.append("")
        else:
            try:
                check_line(line, declared)
                lines.append(import_check(line) if importing else rewrite_line(line.removeprefix("input ")))
            except Rejected as fault:
                raise Rejected(f"{file}:{number}: {fault}") from None
    return lines


def main(program: Path, output: Path) -> str | None:
    try:
        text = "\n".join(translate(program, set())) + "\n"
    except Rejected as fault:
        return str(fault)
    if not output.is_file() or output.read_text(encoding="utf-8") != text:
        output.write_text(text, encoding="utf-8")
    return None


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]), Path(sys.argv[2])))
