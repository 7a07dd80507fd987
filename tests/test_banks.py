import csv
import json
import tracemalloc
from datetime import date, datetime
from fractions import Fraction

import openpyxl
import pyarrow
import pytest
from pyarrow import parquet
from xlsxwriter import Workbook

from modeling_athena.banks import check_bank, solve_bank
from modeling_athena.data import formats, load_problems, writing

HEADER = ["ID", "Problem", "Answer"]
BANK = [["007", "Zoë, 5 £", "5"], ["008", "Give 2.5", "2.50"], ["009", "Give 1250", "1250"]]
OURS = ["verdict", "athena_answer", "athena_equation", "athena_score", "athena_error"]


def stand_in(texts):
    """Answers with the text's first number. One that ends in "?0.5" is answered with that score."""

    def result(text):
        problem, _, score = text.partition("?")
        numbers = [word for word in problem.split() if word[-1].isdigit()]
        if not numbers:
            return {"answer": None, "exact": None, "expression": None, "score": 0.0, "error": "No quantity."}
        value = Fraction(numbers[0])
        found = {"answer": float(value), "exact": str(value), "expression": numbers[0]}
        return found | {"score": float(score or 0.95), "error": None}

    return [result(text) for text in texts]


def write_csv(path, rows, encoding="utf-8", **dialect):
    with path.open("w", encoding=encoding, newline="") as file:
        csv.writer(file, **dialect).writerows(rows)
    return path


def write_xlsx(path, **sheets):
    """A cell may be a pair of a number and its format."""
    with Workbook(path) as book:
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            for r, row in enumerate(rows):
                for c, cell in enumerate(row):
                    value, code = cell if isinstance(cell, tuple) else (cell, "General")
                    sheet.write(r, c, value, book.add_format({"num_format": code}))
    return path


def write(path, rows):
    records = [dict(zip(rows[0], row, strict=True)) for row in rows[1:]]
    if path.suffix == ".xlsx":
        write_xlsx(path, bank=rows)
    elif path.suffix == ".parquet":
        parquet.write_table(pyarrow.Table.from_pylist(records), path)
    elif path.suffix in (".json", ".jsonl"):
        path.write_text(
            json.dumps({"problems": records}) if path.suffix == ".json" else "\n".join(map(json.dumps, records))
        )
    else:
        write_csv(path, rows, delimiter="\t" if path.suffix == ".tsv" else ",")
    return path


def read(path):
    if path.suffix == ".xlsx":
        return [list(row) for row in openpyxl.load_workbook(path).active.values]
    if path.suffix == ".jsonl":
        records = [json.loads(line) for line in path.read_bytes().splitlines()]
        return [list(records[0]), *(list(record.values()) for record in records)]
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file))


def checked(path, suffix=".csv", **options):
    check_bank(path, path.with_name(f"checked{suffix}"), stand_in, **options)
    return read(path.with_name(f"checked{suffix}"))


def verdicts(path, **options):
    header, *rows = checked(path, **options)
    return [row[header.index("verdict")] for row in rows]


@pytest.mark.parametrize("target", [".csv", ".xlsx", ".jsonl"])
@pytest.mark.parametrize("source", [".csv", ".tsv", ".xlsx", ".json", ".jsonl", ".parquet"])
def test_every_column_comes_back_unchanged_and_in_order_with_ours_beside_it(tmp_path, source, target):
    header, *rows = checked(write(tmp_path / f"bank{source}", [HEADER, *BANK]), target)
    assert header == HEADER + OURS and [row[:4] for row in rows] == [[*row, "agrees"] for row in BANK]
    assert rows[1][5] == "2.5 = 2.5"


def test_a_text_file_has_a_problem_on_each_line_and_a_failure_keeps_its_place(tmp_path):
    (tmp_path / "bank.txt").write_bytes(b"Give 3\r\n\r\nNothing\r\nGive 4 ?0.5")
    seen = []
    report = solve_bank(
        tmp_path / "bank.txt", tmp_path / "new/out.csv", stand_in, on_progress=lambda *n: seen.append(n)
    )
    assert read(tmp_path / "new/out.csv")[1:] == [
        ["Give 3", "3.0", "3 = 3", "0.95", ""],
        ["Nothing", "", "", "", "No quantity."],
        ["Give 4 ?0.5", "4.0", "4 = 4", "0.5", ""],
    ]
    assert (report.rows, report.solved, report.confident, report.errors[0].row) == (3, 2, 1, 3)
    assert seen == [(0, 3), (1, 3), (2, 3), (3, 3)] and not report.verdicts


@pytest.mark.parametrize(
    ("ours", "key", "verdict"),
    [("12", "12 apples", "agrees"), ("12.5", "$12.50", "agrees"), ("3/4", "3/4", "agrees"), ("1.5", "1 1/2", "agrees")]
    + [("25", "25%", "agrees"), ("7/3", "2.33", "agrees"), ("2.5", "2½", "agrees"), ("1250", "1 250", "agrees")]
    + [
        ("7/3", "2.34", "disagrees"),
        ("7/3", "2", "disagrees"),
        ("5 ?0.9", "6", "disagrees"),
        ("5 ?0.89", "6", "unsure"),
    ]
    + [("0.04", "1.5E-05", "disagrees"), ("5 ?0.1", "5", "agrees"), ("42", "6 * 7 = 42\n#### 42", "agrees")]
    + [
        ("1/3", "33.3%", "agrees"),
        ("0.25 percent", "25%", "disagrees"),
        ("24", "4 x 6 = 24 figs", "agrees"),
        ("24", "4 × 6 = 25", "disagrees"),
        ("4", "x = 3, y = 4", "error"),
        ("5", "", "error"),
        ("5", "n/a", "error"),
        ("5", "5 or 6", "error"),
        ("0", "#DIV/0!", "error"),
        ("x", "5", "error"),
    ],
)
def test_a_key_is_judged_however_it_is_written(tmp_path, ours, key, verdict):
    assert verdicts(write(tmp_path / "bank.csv", [HEADER, ["1", f"Give {ours}", key]])) == [verdict]


def test_the_report_lists_the_surest_disagreements_first_and_only_a_few(tmp_path):
    rows = [[i, f"Give 5 ?0.{i}", 6] for i in range(60, 100)]
    report = check_bank(write(tmp_path / "bank.csv", [HEADER, *rows, *BANK]), model=stand_in)
    assert report.verdicts == {"agrees": 3, "disagrees": 10, "unsure": 30, "error": 0}
    assert [finding.row for finding in report.suspects] == list(range(41, 21, -1))


@pytest.mark.parametrize(
    ("rows", "options"),
    [
        ([HEADER, *BANK], {"delimiter": ";", "encoding": "cp1252"}),
        ([HEADER, *BANK], {"delimiter": "\t", "encoding": "utf-16"}),
        ([HEADER, *BANK], {"encoding": "utf-8-sig", "lineterminator": "\r", "quoting": csv.QUOTE_ALL}),
        ([["Problems"], [], ["Class", "4b"], HEADER, BANK[0], [" "], ["", "", ""], *BANK[1:]], {}),
        ([HEADER, ["", "", "(units)"], *BANK, ["Total", "", "1257.5"]], {}),
        ([HEADER, ["", "", "kg"], BANK[0], HEADER, *BANK[1:], ["", "TOTAL:", "1257.5"]], {}),
        ([[*row, ""] for row in [HEADER, *BANK]], {}),
    ],
)
def test_a_file_as_people_save_it_is_checked_like_a_clean_one(tmp_path, rows, options):
    clean = checked(write(tmp_path / "clean.csv", [HEADER, *BANK]))
    assert checked(write_csv(tmp_path / "saved.csv", rows, **options)) == clean
    assert checked(write_xlsx(tmp_path / "saved.xlsx", notes=[["Read me"]], bank=rows)) == clean
    assert load_problems(tmp_path / "saved.csv").to_list() == load_problems(tmp_path / "clean.csv").to_list()


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16"])
def test_the_encoding_is_found_although_only_the_last_row_shows_it(tmp_path, encoding):
    last = ["009", "Give 5 to Al, with €5.", "5"]
    path = write_csv(tmp_path / "bank.csv", [HEADER, *[["1", "Give 1" + " ." * 2000, "1"]] * 100, last], encoding)
    assert checked(path)[-1][:3] == last


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
@pytest.mark.parametrize("note", ["£", "€", "½", "°F", "José", "Tom’s", "× ÷"])
def test_a_few_characters_are_enough_to_find_the_encoding(tmp_path, encoding, note):
    assert checked(write_csv(tmp_path / "bank.csv", [HEADER, [note, "Give 1", "1"]], encoding))[1][0] == note


def test_one_column_keeps_its_commas(tmp_path):
    (tmp_path / "bank.csv").write_text('Question\nAl has 9, less 4\n"Bo has 3, plus 1"\n')
    solve_bank(tmp_path / "bank.csv", tmp_path / "out.csv", stand_in)
    assert [row[0] for row in read(tmp_path / "out.csv")] == ["Question", "Al has 9, less 4", "Bo has 3, plus 1"]


def test_a_row_with_a_stray_separator_keeps_its_cells_and_gets_an_error(tmp_path):
    (tmp_path / "bank.csv").write_text("problem,answer\nGive 9, less 4,5\nGive 3,3\n")
    _, stray, good = checked(tmp_path / "bank.csv")
    assert stray[:4] == ["Give 9", " less 4", "5", "error"] and "more cells" in stray[-1] and good[3] == "agrees"


@pytest.mark.parametrize(
    ("delimiter", "key", "other", "options", "value"),
    [
        (";", "2.500", "12,5", {}, "2500"),
        (";", "2,500", "1.234,5", {}, "2.5"),
        (";", "2.500", "12.5", {}, "2.5"),
        (";", "2.500", "12", {"decimal": "comma"}, "2500"),
        (",", "2.500", "12", {}, "2.5"),
        (",", "2,500", "12", {}, "2500"),
        (";", "0,125", "12", {}, "0.125"),
        (";", "1\u00a0234,5 €", "12", {}, "1234.5"),
    ],
)
def test_the_other_keys_say_what_a_point_or_a_comma_means(tmp_path, delimiter, key, other, options, value):
    rows = [HEADER, ["1", f"Give {value}", key], ["2", "Give 1", other]]
    assert verdicts(write_csv(tmp_path / "bank.csv", rows, delimiter=delimiter), **options)[0] == "agrees"


def test_a_workbooks_formats_are_understood_and_kept(tmp_path):
    rows = [[(7, "000"), "Give 25", (0.25, "0%")], [(8, "000"), "Give 0.75", (datetime(2025, 3, 4), "d-mmm")]]
    path = write_xlsx(tmp_path / "bank.xlsx", bank=[HEADER, *rows])
    _, percent, day = checked(path)
    assert (
        percent[:4] == ["007", "Give 25", "25%", "agrees"] and day[2:4] == ["2025-03-04", "error"] and "3/4" in day[-1]
    )
    checked(path, ".xlsx")
    cells = openpyxl.load_workbook(tmp_path / "checked.xlsx").active[2][:3]
    assert [(cell.value, cell.number_format) for cell in cells] == [(7, "000"), ("Give 25", "General"), (0.25, "0%")]


def test_a_formula_is_read_as_its_result_or_if_it_has_none_as_its_text(tmp_path):
    with Workbook(tmp_path / "saved.xlsx") as book:
        sheet = book.add_worksheet()
        sheet.write_row(0, 0, HEADER)
        sheet.write_formula(1, 0, '=""', value="")
        sheet.write(1, 1, "Give 2")
        sheet.write_formula(1, 2, "=1+1", value=2)
    assert checked(tmp_path / "saved.xlsx")[1][1:4] == ["Give 2", "2", "agrees"]
    book = openpyxl.Workbook()
    for row in (HEADER, ["=1+1", "Give 2", 2]):
        book.active.append(row)
    book.save(tmp_path / "written.xlsx")
    assert checked(tmp_path / "written.xlsx", ".jsonl")[1][0] == "=1+1"


def test_users_text_stays_text(tmp_path):
    cells = ["=1+1", "+A1", "-A1", "@SUM(A1)", " =1", "{=1+1}", "http://example.invalid", "-5", "-"]
    path = write(tmp_path / "bank.csv", [["=cmd", "text", "key"], *([cell, "Give 1", "1"] for cell in cells)])
    assert [row[0] for row in checked(path)] == [f"'{cell}" for cell in ["=cmd", *cells[:5]]] + cells[5:]
    assert [row[0] for row in checked(path, ".xlsx")] == ["=cmd", *cells]
    column = openpyxl.load_workbook(tmp_path / "checked.xlsx").active["A"]
    assert {(cell.data_type, cell.hyperlink) for cell in column} == {("s", None)}


def test_json_values_keep_their_types_and_digits(tmp_path):
    line = (
        '{"id": 12345678901234567890, "text": "Give 4.5 \\ud83d", "key": 4.50, "tags": ["a", {"b": null}], "ok": true'
    )
    (tmp_path / "bank.jsonl").write_text(line + '}\n{"key": 1, "text": "Give 1"}')
    checked(tmp_path / "bank.jsonl", ".jsonl")
    first, second = (tmp_path / "checked.jsonl").read_text().splitlines()
    assert first.startswith(line) and second.startswith('{"key": 1, "text": "Give 1", "verdict"')
    kept = checked(tmp_path / "bank.jsonl", ".xlsx")[1]
    assert [kept[0], *kept[2:5]] == ["12345678901234567890", 4.5, '["a", {"b": null}]', True]


def test_parquet_dates_and_missing_numbers_can_be_written_anywhere(tmp_path):
    path = write(
        tmp_path / "bank.parquet", [["text", "key", "set", "mark"], ["Give 1", 1, date(2025, 3, 4), float("nan")]]
    )
    assert checked(path, ".jsonl")[1][2:4] == ["2025-03-04", None]
    assert checked(path, ".xlsx")[1][2:4] == [datetime(2025, 3, 4), None]


def test_no_column_is_lost_to_another_of_the_same_name(tmp_path):
    path = write_csv(
        tmp_path / "bank.csv", [["note", "note", "", "text", "key", "Verdict"], [*"abc", "Give 1", "1", "d"]]
    )
    header, row = checked(path, ".jsonl")
    assert header[:7] == ["note", "note_2", "column_3", "text", "key", "Verdict", "verdict_2"]
    assert row[:7] == [*"abc", "Give 1", "1", "d", "agrees"]


def test_the_problems_numbers_are_not_taken_for_the_problems(tmp_path):
    assert verdicts(write(tmp_path / "bank.csv", [["Question #", "Question", "Key"], [1, "Give 5", 5]])) == ["agrees"]


def test_columns_and_sheets_can_be_named(tmp_path):
    path = write_xlsx(tmp_path / "bank.xlsx", one=[HEADER, *BANK], two=[["Story", "Sum", "Key"], ["Give 1", 1, 2]])
    assert verdicts(path, sheet="Two", text="story", answer="SUM") == ["agrees"]
    with pytest.raises(ValueError, match="several sheets hold problems: 'one', 'two'"):
        checked(write_xlsx(path, one=[HEADER, *BANK], two=[HEADER, *BANK]))


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.csv", "problem,answer,key\nGive 1,1,1", "both 'answer' and 'key'.*'problem', 'answer', 'key'"),
        ("a.csv", "problem,level\nGive 1,1", "no answer column.*--answer-column"),
        ("a.csv", "Problems\nstory;sum\nGive 1;1", "no header.*'story', 'sum'"),
        ("a.csv", "problem;answer\nGive 1;1\nGive 2;2.500", "'2.500' in row 3.*--decimal"),
        ("a.csv", 'problem,answer\nGive 1,"1,5"\nGive 1,1.5\nGive 2,2.500', "--decimal"),
        ("a.csv", 'problem,answer\n"Give 1,1\nGive 2,2', "line 2 has a misplaced quote"),
        ("a.csv", "problem,answer" + ",x" * 1000 + "\nGive 1,1", "1,000 columns"),
        ("a.txt", "problem\tanswer\nGive 1\t1", "no key to check.*tsv"),
        ("a.json", '{"text": "a"}\n{"text": "b"}', "line 2 is not valid JSON.*jsonl"),
        ("a.json", "[" * 100_000, "nested too deeply"),
        ("a.xlsx", "problem,answer", "not an Excel workbook"),
        ("a.parquet", "problem,answer", "not a Parquet file"),
    ],
    ids=lambda value: value[:24],
)
def test_a_file_that_cannot_be_checked_is_refused_before_a_model_is_loaded(tmp_path, name, content, cause):
    (tmp_path / name).write_text(content)
    with pytest.raises(ValueError, match=f"{name}: .*{cause}"):
        check_bank(tmp_path / name, tmp_path / "out.csv", tmp_path / "no such model")
    assert [path.name for path in tmp_path.iterdir()] == [name]


def test_what_a_workbook_cannot_hold_is_refused_and_never_cut(tmp_path, monkeypatch):
    with pytest.raises(ValueError, match="Row 2 has a cell over"):
        checked(write(tmp_path / "long.csv", [HEADER, ["x" * 40_000, "Give 1", "1"]]), ".xlsx")
    monkeypatch.setattr(writing, "MAX_SHEET_ROWS", 3)
    with pytest.raises(ValueError, match="holds 3 rows, not 4"):
        checked(write(tmp_path / "bank.csv", [HEADER, *BANK]), ".xlsx")
    monkeypatch.setattr(formats, "MAX_UNPACKED_BYTES", 100)
    with pytest.raises(ValueError, match="unpacks to more"):
        checked(write(tmp_path / "bank.xlsx", [HEADER, *BANK]))


def test_the_input_is_never_overwritten_under_any_name(tmp_path):
    path = write(tmp_path / "bank.csv", [HEADER, *BANK])
    (tmp_path / "link.csv").hardlink_to(path)
    for output in (path, tmp_path / "link.csv", tmp_path / "new/../bank.csv"):
        with pytest.raises(ValueError, match="never overwritten"):
            solve_bank(path, output, stand_in)
    assert read(path) == [HEADER, *BANK]


@pytest.mark.parametrize("suffix", [".csv", ".xlsx", ".jsonl"])
def test_an_interrupted_run_leaves_the_earlier_output_and_nothing_else(tmp_path, suffix):
    def interrupt(done, total):
        if done == 2:
            raise KeyboardInterrupt

    path, output = write(tmp_path / "bank.csv", [HEADER, *BANK]), tmp_path / f"out{suffix}"
    output.write_text("earlier")
    with pytest.raises(KeyboardInterrupt):
        solve_bank(path, output, stand_in, on_progress=interrupt)
    assert output.read_text() == "earlier" and set(tmp_path.iterdir()) == {path, output}


@pytest.mark.parametrize("suffix", [".csv", ".jsonl"])
def test_memory_does_not_grow_with_the_bank(tmp_path, suffix):
    def peak(length):
        path = write(
            tmp_path / f"bank{suffix}", [HEADER, *([i, f"Give {i} to Zoë{'.' * 400}", 1] for i in range(length))]
        )
        tracemalloc.start()
        try:
            assert check_bank(path, tmp_path / f"out{suffix}", stand_in).rows == length
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    assert peak(600) + 400_000 > peak(3600)  # the further rows hold 1,200,000 characters


@pytest.mark.parametrize(("encoding", "name"), [("cp1250", "Łukasz Wałęsa"), ("cp1251", "Аня"), ("gbk", "小明")])
def test_a_named_code_page_keeps_its_letters(tmp_path, encoding, name):
    bank = write_csv(tmp_path / "bank.csv", [HEADER, [name, "Give 5", "5"]], encoding)
    check_bank(bank, tmp_path / "out.jsonl", stand_in, encoding=encoding)
    assert json.loads((tmp_path / "out.jsonl").read_bytes())["ID"] == name
    assert load_problems(bank, text="ID", encoding=encoding)["text"] == [name]


@pytest.mark.parametrize(("encoding", "cause"), [("klingon", "no text encoding"), ("ascii", "not text in ascii")])
def test_a_wrong_encoding_is_named(tmp_path, encoding, cause):
    with pytest.raises(ValueError, match=cause):
        check_bank(write_csv(tmp_path / "bank.csv", [HEADER, *BANK]), model=stand_in, encoding=encoding)


def test_a_bare_sum_under_the_topic_sum_is_a_problem_and_not_a_total(tmp_path):
    bank = write_csv(tmp_path / "bank.csv", [HEADER, ["Sum", "12 + 30", "42"], ["Sum", "1", "42"]])
    assert check_bank(bank, model=stand_in).left_out == (3,)
