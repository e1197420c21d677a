"""Input past a limit is refused before it fills the memory, and input near one is read."""

import io
import json
import re
import subprocess
import sys
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import openpyxl
import pytest
import xlwt
from PIL import Image

import perceptron_anim as pa
from perceptron_anim import limits

capped = pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces a cap on memory")
# The cap is over what the libraries reserve, which grows with the number of processors.
CAPPED = """
import resource, sys, psutil, perceptron_anim.api
from perceptron_anim.apps.cli import main
cap = psutil.Process().memory_info().vms + int(sys.argv[1]) * 10**6
resource.setrlimit(resource.RLIMIT_AS, (cap, cap))
resource.setrlimit(resource.RLIMIT_CPU, (60, 60))
sys.exit(main(sys.argv[2:]))
"""
TABLE = [["a", "b", "y"], [1, 2, 0], [2, 1, 0], [4, 5, 1]]
CELLS = {(r, c): value for r, row in enumerate(TABLE, 1) for c, value in enumerate(row, 1)}


def within(megabytes, command):
    arguments = [sys.executable, "-c", CAPPED, str(megabytes), *command.split()]
    done = subprocess.run(arguments, capture_output=True, text=True, check=False)
    return done.returncode, done.stderr


def xlsx(*sheets):
    book, file = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for cells in sheets:
        sheet = book.create_sheet()
        for (row, column), value in cells.items():
            sheet.cell(row, column, value).number_format = "0.0"
    book.save(file)
    return file.getvalue()


def xls(*sheets):
    book, file = xlwt.Workbook(), io.BytesIO()
    for number, cells in enumerate(sheets):
        sheet = book.add_sheet(f"s{number}")
        for (row, column), value in cells.items():
            sheet.write(row - 1, column - 1, value)
    book.save(file)
    return file.getvalue()


def ods(further):
    """The table, and then these rows."""
    rows = "".join(ods_row("".join(map(ods_cell, row))) for row in TABLE)
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text")
    )
    file = io.BytesIO()
    with ZipFile(file, "w", ZIP_DEFLATED) as book:
        book.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        book.writestr("META-INF/manifest.xml", "<manifest/>")
        book.writestr(
            "content.xml",
            f"<office:document-content {spaces}><office:body><office:spreadsheet>"
            f'<table:table table:name="s">{rows}{further}</table:table>'
            "</office:spreadsheet></office:body></office:document-content>",
        )
    return file.getvalue()


def ods_row(cells, times=1):
    return f'<table:table-row table:number-rows-repeated="{times}">{cells}</table:table-row>'


def ods_cell(value, times=1):
    start = f'<table:table-cell table:number-columns-repeated="{times}"'
    if value is None:
        return f"{start}/>"
    kind = '"string"' if isinstance(value, str) else f'"float" office:value="{value}"'
    return f"{start} office:value-type={kind}><text:p>{value}</text:p></table:table-cell>"


def points(rows, columns):
    return ("1.5," * (columns - 1) + "0\n" + "2.5," * (columns - 1) + "1\n") * (rows // 2)


def arff(columns):
    return "@relation r\n" + "".join(f"@attribute x{k} real\n" for k in range(columns)) + "@data\n"


def png(width, height):
    file = io.BytesIO()
    Image.new("1", (width, height)).save(file, "PNG")
    return file.getvalue()


def trace(size):
    found = {"format": 1, "features": ["a", "b"], "points": [[1.5, 2.5]] * size}
    return json.dumps(found | {"targets": [0] * size})


STRAY = "reaches to row 1,048,576 and column Z"
PAST = {
    "line.csv": (lambda: "1," * 49_500_000, "row 1 is longer than 1,000,000 characters"),
    "quoted.csv": (lambda: points(900, 3) + ('"\n",' + "12," * 30) * 900_000, "row 901 is longer"),
    "cells.csv": (lambda: points(20_000, 1000) + points(2, 1000)[:3998], "20,000,000 cells"),
    "rows.csv": (lambda: "a,b,y\n" + points(1_000_002, 12), "1,000,000 rows"),
    "columns.csv": (lambda: points(10_000, 1001), "1,000 columns"),
    "cells.arff": (lambda: arff(1000) + points(20_002, 1000), "20,000,000 cells"),
    "line.arff": (lambda: arff(2) + "1," * 49_000_000, "row 5 is longer"),
    "stray.xlsx": (lambda: xlsx(CELLS | {(1_048_576, 26): "x"}), STRAY),
    "within.xlsx": (lambda: xlsx(CELLS | {(700_000, 28): 1}), "row 700,000 and column AB"),
    "other.xlsx": (lambda: xlsx(CELLS, {(1, 1): 1, (1_048_576, 26): 1}), STRAY),
    "stray.xls": (lambda: xls(*[CELLS | {(65_536, 256): 1}] * 3), "row 65,536 and column IV"),
    "stray.ods": (
        lambda: ods(ods_row(ods_cell(None), 1_048_571) + ods_row(ods_cell(None, 25) + ods_cell(1))),
        STRAY,
    ),
    "repeated.ods": (lambda: ods(ods_row(ods_cell(1, 90), 900_000)), "20,000,000 cells"),
    "points.json": (lambda: trace(3_000_000), "1,000,000 rows"),
    "other.json": (lambda: "[" + "[1.5]," * 15_000_000 + "0]", "it has no 'format'"),
    "weights.csv": (lambda: "1," * 49_500_000, "row 1 is longer"),
    "words.toml": (lambda: "#" * (limits.WORDS_BYTES + 1), "larger than 1 MB"),
    "course.toml": (lambda: '[[clip]]\ndata = "or"\n' * 4_000_000, "larger than 5 MB"),
    "logo.png": (lambda: png(12_000, 12_000), "25,000,000 pixels"),
}
COMMANDS = {
    "weights.csv": "render or --history weights.csv -o a.md",
    "words.toml": "render or --words words.toml -o a.md",
    "course.toml": "batch course.toml",
    "logo.png": "render or --logo logo.png -o a.png",
}


@capped
@pytest.mark.parametrize("name", PAST)
def test_what_is_past_a_limit_is_refused_in_little_memory(name):
    make, message = PAST[name]
    content = make()
    Path(name).write_bytes(content.encode() if isinstance(content, str) else content)
    status, said = within(300, COMMANDS.get(name, f"render {name} -o a.md"))
    Path(name).unlink()
    assert status == 2 and re.search(message, said), said


@capped
def test_a_tenth_of_the_most_cells_is_read_in_little_memory():
    Path("t.csv").write_text(points(100_000, 20))
    status, said = within(250, "render t.csv --max-steps 5 -o a.md")
    assert status == 0, said


@pytest.mark.parametrize("top", ["", "a,b,y\n", "0,1,2\n", "Marks, autumn\n\n# raw\na,b,y\n"])
@pytest.mark.parametrize(("limit", "most"), [("ROWS", 400), ("CELLS", 1200)])
@pytest.mark.filterwarnings("ignore::perceptron_anim.Notice")
def test_a_limit_counts_only_the_points(monkeypatch, top, limit, most):
    monkeypatch.setattr(limits, limit, most)
    Path("t.csv").write_text(top + points(400, 3).replace("\n", ",,\n", 50))
    assert len(pa.train("t.csv", max_steps=0).data.points) == 400
    Path("t.csv").write_text(top + points(400, 3) + "1,2,0\n")
    with pytest.raises(pa.InputError, match=f"more than {most:,}"):
        pa.train("t.csv")


@pytest.mark.parametrize(
    ("name", "content", "options"),
    [
        ("formatted.xlsx", xlsx(CELLS | {(1_048_576, 26): None}), {}),
        ("chosen.xlsx", xlsx({(1, 1): 1, (1_048_576, 26): 1}, CELLS), {"sheet": 2}),
        ("plain.xls", xls(CELLS), {}),
        ("padded.ods", ods(ods_row(ods_cell(None, 16_384), 1_048_572)), {}),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_not_loaded_does_not_count(name, content, options):
    Path(name).write_bytes(content)
    assert pa.train(name, **options).data.original.units.tolist() == [[1, 2], [2, 1], [4, 5]]


@pytest.mark.parametrize("content", [xlsx(CELLS), xls(CELLS), ods("")], ids=["xlsx", "xls", "ods"])
def test_a_workbook_that_was_cut_short_is_named(content):
    Path("t.xls").write_bytes(content[: len(content) // 4])
    with pytest.raises(pa.InputError, match="not a readable workbook"):
        pa.train("t.xls")


@pytest.mark.parametrize("table", [range(10**12), {"a": range(10**12)}, [range(10**12)]])
def test_data_in_memory_is_measured_before_it_is_copied(table):
    with pytest.raises(pa.InputError, match="the limit"):
        pa.train(table)
