"""importers.py moodle|canvas FILE: a small model of the rules by which that site reads an upload.
Prints what it would store as JSON, and fails where the site would refuse or erase something."""
import csv
import html
import json
import re
import sys


def moodle(text):
    assert "\\" not in text, "PHP's reader takes a backslash for an escape"
    header, *rows = csv.reader(text.lstrip("\ufeff").splitlines(True), strict=True)
    stored = {}
    for row in rows:
        assert len(row) == len(header)
        cell = dict(zip(header, row))
        assert cell["Last modified (grade)"] == "-", "which is no date, so no mark is newer"
        comment = re.fullmatch(r"<pre>([^<>]+)</pre>", cell["Feedback comments"])
        number = int(cell["Identifier"][len("Participant "):])
        stored[number] = {"grade": json.loads(cell["Grade"]), "comment": html.unescape(comment[1])}
    return stored


def canvas(text):
    header, *rows = csv.reader(text.splitlines(True), strict=True)
    assert header[:3] == ["Student", "ID", "Section"] and len(header) == 4
    return {int(number): json.loads(mark) for _, number, _, mark in rows}


with open(sys.argv[2], encoding="utf-8", newline="") as upload:
    print(json.dumps({"moodle": moodle, "canvas": canvas}[sys.argv[1]](upload.read())))
