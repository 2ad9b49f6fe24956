"""Reads a Jupyter notebook from standard input. Prints a line with the number of lines in each code
cell, and then the Python of those cells. Every line keeps its place within its cell.
The exit status is 3 if the input is no notebook."""
import ast
import json
import re
import sys

# A line for the shell, a magic or a call for help, perhaps assigned to a name.
NOT_PYTHON = re.compile(r"(\s*)(([\w, ]+=\s*)?[!%].*|\?.*|[\w.]+\?\??\s*)$")
# The cell magics under which the rest of the cell is Python.
OVER_PYTHON = re.compile(r"%%(time|timeit|capture|prun|python3?|(write)?file\s.*\.py)\b")


def python_of(source: str) -> "list[str]":
    """Only a line that Python rejects is taken for a magic: a % may also continue a formula."""
    lines = re.split(r"\r\n?|\n", source)
    if source.lstrip().startswith("%%") and not OVER_PYTHON.match(source.lstrip()):
        return [""]
    while True:
        try:
            ast.parse("\n".join(lines))
        except SyntaxError as error:
            index = min(error.lineno or 1, len(lines)) - 1
            found = NOT_PYTHON.match(lines[index])
            if found:
                lines[index] = found[1] + "pass"
                continue
        return lines


def main() -> None:
    try:
        notebook = json.load(sys.stdin.buffer)
        code = [cell for cell in notebook["cells"] if cell["cell_type"] == "code"]
        cells = [python_of("".join(cell["source"])) for cell in code]
    except (ValueError, KeyError, TypeError, RecursionError, MemoryError):
        sys.exit(3)
    lengths = " ".join(str(len(cell)) for cell in cells)
    lines = [lengths] + [line for cell in cells for line in cell]
    sys.stdout.buffer.write("\n".join(lines).encode(errors="replace") + b"\n")


main()
