"""Reads a Jupyter notebook from standard input, by the rules of IPython's inputtransformer2.py.

It prints three lines and then the program, in which every line keeps its place within its cell:
  1. the number of lines that stand before the first cell;
  2. the number of lines of each code cell;
  3. why the program may not be the one that was meant, or nothing.
The modules that %%writefile makes are written to the current folder. The exit status is 3 if the
input is no notebook."""
import ast
import json
import os
import re
import sys
from typing import Dict, List, Optional, Set

# A line for the shell, a magic or a call for help, perhaps assigned to a name.
NOT_PYTHON = re.compile(r"(?P<indent>\s*)(?P<target>[\w, ]+=\s*)?(?P<rest>[!%?].*|[\w.]+\?\??\s*)$")
# In a cell of one line, IPython needs no % before a magic.
BARE_MAGIC = re.compile(r"(cat|cd|clear|conda|cp|env|history|load_ext|ls|matplotlib|mkdir|mv|pip"
                        r"|pwd|reset|rm|rmdir|run|time|timeit|who|whos)(\s+(?!\S?=|\().*)?$")
RUNS_STATEMENT = re.compile(r"%(time|prun)\s+(?P<statement>[^-\s].*)")
RUNS_FILE = re.compile(r"(python[\d.]*|%run)\s+(-\S+\s+)*\S*?(?P<name>[\w-]+)\.py\b")
PROMPT = re.compile(r"(>>>|\.\.\.)( |$)|In \[\d+\]: |\s*\.{3,}: ?")
WRITES_FILE = re.compile(r"%%(write)?file\s+(?P<appends>(-a|--append)\s+)?(?P<path>.*\S)")
OVER_PYTHON = re.compile(r"%%(time|timeit|capture|prun|python3?)\b")
OVER_TEXT = re.compile(r"%%(html|HTML|latex|markdown|svg|SVG)\b")
OVER_SHELL = re.compile(r"%%(bash|sh|shell)\b")
SHELL_PROGRAM = re.compile(r"<<|\b(awk|read)\b|\s-[ce]\s")
DATA_FILE = re.compile(r"[^.]*$|.*\.(ans|csv|dat|in|json|md|out|txt)$")
READS_INPUT = re.compile(r"\binput\s*\(|\bstdin\b|\bopen\s*\(\s*(0|.(input|in)\.txt|.\w+\.in\b)")
ONLY_IN_A_NOTEBOOK = ("google.colab", "IPython")


def as_ipython_sees(source: str) -> List[str]:
    """The first line that is not blank decides the indent, and whether prompts were pasted."""
    lines = re.split(r"\r\n?|\n", source)
    first = next((line for line in lines if line.strip()), "")
    indent = first[:len(first) - len(first.lstrip())]
    lines = [line[len(indent):] if line.startswith(indent) else line for line in lines]
    if first.lstrip().startswith((">>>", "In [")):
        prompts = [PROMPT.match(line) for line in lines]
        lines = [line[found.end():] if found else line for line, found in zip(lines, prompts)]
    if sum(bool(line.strip()) for line in lines) == 1:
        lines = ["%" + line if BARE_MAGIC.match(line) else line for line in lines]
    return lines


class Cell:
    """A code cell, as lines of plain Python."""

    def __init__(self, number: int, source: str) -> None:
        self.number = number
        self.lines = as_ipython_sees(source)
        self.module: Optional[str] = None  # that it is written to, instead of being run
        self.appends = False
        self.doubt = ""  # what was left out of it, if that may be the program
        self.files_run: List[str] = []
        first = next((index for index, line in enumerate(self.lines) if line.strip()), 0)
        if self.lines[first].startswith("%%"):
            self.take_cell_magic(first)
        while self.replace_a_magic():
            pass

    def text(self) -> str:
        return "\n".join(self.lines)

    def take_cell_magic(self, index: int) -> None:
        magic, self.lines[index] = self.lines[index], ""
        written = WRITES_FILE.match(magic)
        path = written["path"].strip("'\"") if written else ""
        if written and path.endswith(".py"):
            self.module, self.appends = os.path.basename(path)[:-3], bool(written["appends"])
            return
        if OVER_PYTHON.match(magic):
            return
        if written:
            is_harmless = bool(DATA_FILE.match(os.path.basename(path)))
        elif OVER_SHELL.match(magic):
            is_harmless = not SHELL_PROGRAM.search(self.text())
            self.files_run += [found["name"] for found in RUNS_FILE.finditer(self.text())]
        else:
            is_harmless = bool(OVER_TEXT.match(magic))
        if not is_harmless:
            self.doubt = "is not Python"
        self.lines = [""] * len(self.lines)

    def replace_a_magic(self) -> bool:
        """Only a line that Python rejects is taken for one: a % may also continue a formula."""
        try:
            ast.parse(self.text())
            return False
        except SyntaxError as error:
            index = min(error.lineno or 1, len(self.lines)) - 1
        found = NOT_PYTHON.match(self.lines[index])
        if not found:
            return False
        magic, last = found["rest"], index
        while magic.endswith("\\") and last + 1 < len(self.lines):
            last += 1
            magic, self.lines[last] = magic[:-1] + " " + self.lines[last], ""
        self.files_run += [run["name"] for run in RUNS_FILE.finditer(magic)]
        timed = RUNS_STATEMENT.match(magic)
        if not timed and magic.startswith("%") and "print(" in magic:
            self.doubt = "prints within a magic"
        target = found["target"] or ""
        if target and not timed:
            self.doubt = "takes a value from the shell or a magic"
        self.lines[index] = found["indent"] + target + (timed["statement"] if timed else "[]")
        return True

    def statements(self) -> List[ast.stmt]:
        """All that hold no others. None if it has a syntax error, which the build will name."""
        try:
            nodes = list(ast.walk(ast.parse(self.text())))
        except SyntaxError:
            return []
        simple = (ast.Import, ast.ImportFrom, ast.Expr, ast.Assign)
        found: List[ast.stmt] = [node for node in nodes if isinstance(node, simple)]
        return sorted(found, key=lambda node: (node.lineno, node.col_offset))

    def leave_out(self, statement: ast.stmt) -> None:
        """With a value of the same width, since another statement may follow on its line."""
        first, last = statement.lineno - 1, (statement.end_lineno or statement.lineno) - 1
        before = self.lines[first].encode()[:statement.col_offset]
        after = self.lines[last].encode()[statement.end_col_offset:]
        width = len(self.lines[first].encode()) - len(before) - len(after)
        self.lines[first:last + 1] = [""] * (last + 1 - first)
        self.lines[first] = (before + b"0".ljust(width) + after).decode()


def imported_by(statement: ast.stmt) -> List[str]:
    """Each as a whole name, such as google.colab.drive."""
    if isinstance(statement, ast.ImportFrom):
        return [f"{statement.module}.{alias.name}" for alias in statement.names]
    return [alias.name for alias in statement.names] if isinstance(statement, ast.Import) else []


def modules_of(cells: List[Cell]) -> Set[str]:
    statements = [statement for cell in cells for statement in cell.statements()]
    return {name.split(".")[0] for statement in statements for name in imported_by(statement)}


def leave_out_the_notebooks_own(cells: List[Cell]) -> None:
    """Colab's drive and uploads, IPython's displays, and whatever is made from those."""
    names = {"get_ipython"}
    for cell in cells:
        for statement in cell.statements():
            nodes = list(ast.walk(statement))
            named = [node for node in nodes if isinstance(node, ast.Name)]
            moves_to_drive = re.search(r"'chdir'.*'/content", ast.dump(statement))
            if any(name.startswith(ONLY_IN_A_NOTEBOOK) for name in imported_by(statement)):
                aliases = [node for node in nodes if isinstance(node, ast.alias)]
                names |= {alias.asname or alias.name.split(".")[0] for alias in aliases}
                cell.leave_out(statement)
            elif any(node.id in names and isinstance(node.ctx, ast.Store) for node in named):
                names -= {node.id for node in named}
            elif moves_to_drive or any(node.id in names for node in named):
                if isinstance(statement, ast.Assign) or any(node.id == "print" for node in named):
                    cell.doubt = cell.doubt or "has a line that needs Jupyter or Colab"
                cell.leave_out(statement)


def gather_futures(cells: List[Cell]) -> List[str]:
    """Any cell may begin with these, but a file may have them only at its top."""
    features: List[str] = []
    for cell in cells:
        for statement in cell.statements():
            if isinstance(statement, ast.ImportFrom) and statement.module == "__future__":
                features += [alias.name for alias in statement.names]
                cell.leave_out(statement)
    return [f"from __future__ import {', '.join(features)}"] if features else []


def written_modules(cells: List[Cell]) -> Dict[str, List[Cell]]:
    """The last writing of each, with what was appended to it."""
    modules: Dict[str, List[Cell]] = {}
    for cell in cells:
        if cell.module:
            earlier = modules.pop(cell.module, [])
            modules[cell.module] = earlier + [cell] if cell.appends else [cell]
    return modules


def reads_input(cells: List[Cell]) -> bool:
    return any(READS_INPUT.search(cell.text()) for cell in cells)


def choose_program(cells: List[Cell], modules: Dict[str, List[Cell]]) -> List[Cell]:
    """The cells that are run, if they read the input themselves; or else a file that they run."""
    plain = [cell for cell in cells if not cell.module]
    imported = modules_of(cells)
    run = [name for cell in plain for name in cell.files_run if name in modules]
    unused = [name for name in modules if name not in imported]
    scripts = [modules[name] for name in run or unused]
    solving = [one for one in scripts if reads_input(one) or modules_of(one) & set(modules)]
    if reads_input(plain) or (not run and modules_of(plain) & set(modules)):
        return plain
    return (solving or scripts or [plain])[-1]


def doubt_about(cells: List[Cell], modules: Dict[str, List[Cell]], program: List[Cell]) -> str:
    for cell in cells:
        if cell.doubt:
            return f"code cell {cell.number} {cell.doubt}"
        if not reads_input(program) and any(name not in modules for name in cell.files_run):
            return f"code cell {cell.number} runs another file"
    imported = modules_of(program + [cell for cell in cells if cell.module])
    for name, written in modules.items():
        if written != program and name not in imported and reads_input(written):
            return f"code cell {written[0].number} writes another program"
    return ""


def kernel_of(metadata: Dict[str, Dict[str, str]]) -> str:
    named = metadata.get("kernelspec", {}).get("language")
    return str(named or metadata.get("language_info", {}).get("name") or "python")


def main() -> None:
    try:
        notebook = json.load(sys.stdin.buffer)
        code = ["".join(one["source"]) for one in notebook["cells"] if one["cell_type"] == "code"]
        cells = [Cell(number, source) for number, source in enumerate(code, 1)]
        kernel = kernel_of(notebook.get("metadata") or {})
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError, MemoryError):
        sys.exit(3)
    leave_out_the_notebooks_own(cells)
    modules = written_modules(cells)
    program = choose_program(cells, modules)
    doubt = doubt_about(cells, modules, program)
    if not kernel.lower().startswith("python"):
        doubt = f"code cell 1 and the rest are for a kernel of {ascii(kernel[:20])}, not Python"
    for name, written in modules.items():
        if written != program and name.isidentifier() and len(name.encode()) < 200:
            with open(name + ".py", "w", encoding="utf-8", errors="replace") as module:
                module.write("\n".join(cell.text() for cell in written) + "\n")
    heading = gather_futures(program)
    lines = [str(len(heading)), " ".join(str(len(cell.lines)) for cell in cells), doubt] + heading
    for cell in cells:
        lines += cell.lines if cell in program else [""] * len(cell.lines)
    sys.stdout.buffer.write("\n".join(lines).encode(errors="replace") + b"\n")


main()
