"""importers.py SITE PATH [FLAG...]: a small model of the rules by which a site reads an upload.
Prints what it would store as JSON, and fails where the site would refuse or erase something.

SITE is moodle, canvas, or moodle-files for a folder of feedback. For moodle, a number among the
flags is a participant who has a grade record, and `ticked` is the box that allows updating."""
import csv
import html
import json
import re
import sys
from pathlib import Path


def lines_of(path):
    return path.read_bytes().decode("utf-8").splitlines(True)


def moodle(path, flags):
    lines = lines_of(path)
    assert "\\" not in "".join(lines), "PHP's reader takes a backslash for an escape"
    header, *rows = csv.reader(lines, strict=True)
    stored = {}
    for row in rows:
        assert len(row) == len(header)
        cell = dict(zip(header, row))
        number = cell["Identifier"][len("Participant "):]
        assert cell["Last modified (grade)"] == "-"
        if number in flags and "ticked" not in flags:
            continue  # "-" is no date, so any record is newer
        comment = re.fullmatch(r"<pre>([^<>]+)</pre>", cell["Feedback comments"])
        grade = float(cell["Grade"])
        # The newest importer passes over a zero, and the database keeps five decimals.
        kept = json.loads(f"{round(grade, 5):g}") if grade else None
        stored[number] = {"grade": kept, "comment": html.unescape(comment[1])}
    return stored


def moodle_files(path, _flags):
    stored = {}
    for folder in sorted(path.iterdir()):
        _, number, kind, plugin, *rest = folder.name.split("_", 4)
        assert kind == "assignsubmission" and plugin in ("file", "onlinetext")
        assert not any(rest), "the rest becomes a path with no leading slash, which ends the import"
        stored[number] = sorted(file.name for file in folder.iterdir())
    return stored


def canvas(path, _flags):
    header, *rows = csv.reader(lines_of(path), strict=True)
    assert header[:3] == ["Student", "ID", "Section"] and len(header) == 4
    return {int(number): json.loads(mark) for _, number, _, mark in rows}


sites = {"moodle": moodle, "moodle-files": moodle_files, "canvas": canvas}
print(json.dumps(sites[sys.argv[1]](Path(sys.argv[2]), sys.argv[3:])))
