import json

import pytest
from datasets import Dataset

from modeling_athena.data import files, gsm8k, load_problems, wording
from modeling_athena.expressions import parse

QUESTION = "Ines fills 6 trays with 14 buns each. She sells half of them. How many buns are left?"
SOLUTION = "She bakes 6*14=<<6*14=84>>84 buns.\nHalf is 84/2=<<84/2=42>>42.\n#### 42"
CLEAN = [
    {"text": "Zoë has 9 crêpes, and eats 4. How many are left?", "equation": "9 - 4", "answer": "5", "kind": None},
    {"text": "A café sells 3 teas at £1.50. What is the bill?", "equation": "3 * 1.5", "answer": "4.50", "kind": None},
]


def put(folder, name, content):
    (folder / name).parent.mkdir(parents=True, exist_ok=True)
    (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder / name


def table(separator=",", header=("text", "equation", "answer"), newline="\n"):
    rows = [header, *[(f'"{row["text"]}"', row["equation"], row["answer"]) for row in CLEAN]]
    return "".join(separator.join(row) + newline for row in rows)


def test_each_benchmark_is_read_from_its_own_layout(tmp_path):
    asdiv = "<Body>Al has 9.</Body><Question>Less 4?</Question><Answer>5 (figs)</Answer><Formula>9-4=5</Formula>"
    mawps = {"sQuestion": " Al has 9. Less 4? ", "lEquations": ["9-4"], "lSolutions": [5]}
    svamp = {"Body": "Al has 9.", "Question": "Less 4?", "Equation": "9-4", "Answer": 5, "Type": None}
    put(tmp_path, "asdiv/ASDiv-A.xml", f"<File><ProblemSet><Problem>{asdiv}</Problem></ProblemSet></File>")
    put(tmp_path, "mawps/mawps_single.json", json.dumps([mawps]))
    put(tmp_path, "svamp/SVAMP.json", json.dumps([svamp]))
    for name in ("asdiv-a", "mawps", "svamp"):
        expected = [{"text": "Al has 9. Less 4?", "equation": "9-4", "answer": "5", "kind": None}]
        assert load_problems(name, tmp_path).to_list() == expected


def test_the_papers_indices_become_ours_although_it_masks_fewer_numbers(tmp_path):
    row = "two wheels have a radius of 5 and 5 . what is the rim of the last ?,5 5,x2 * x3_1416 * n1,31.4"
    put(tmp_path, "paper/set/train.csv", f"Text,Numbers,Equation,Answer\n{row}\n")
    assert load_problems("paper/set/train", tmp_path)["equation"] == ["2 * 3.14 * n2"]


def test_a_worked_solution_chains_into_one_expression(tmp_path):
    put(tmp_path, "gsm8k/test.jsonl", json.dumps({"question": QUESTION, "answer": SOLUTION}))
    [row] = load_problems("gsm8k-test", tmp_path)
    assert (str(parse(row["equation"])), row["answer"]) == ("6 * 14 / 2", "42")


def test_a_step_without_a_note_is_not_taken_for_a_constant():
    solution = "Half of 24 is 12, and 12+5=<<12+5=17>>17.\n#### 17"
    assert gsm8k.from_solution("Ines has half of 24 buns and gets 5. How many now?", solution)["equation"] is None
    assert gsm8k.from_solution("Ines has a dozen buns and gets 5. How many now?", solution)["equation"] == "12+5"


def test_a_step_question_is_kept_only_if_its_step_answers_it():
    def steps(sub_question):
        solution = f"{sub_question} ** She bakes <<6*14=84>>84 buns.\nHow many are left? ** <<84/2=42>>42\n#### 42"
        return list(gsm8k.step_problems(QUESTION, solution))

    [row] = steps("How many buns does she bake?")
    assert row["text"].endswith("half of them. How many buns does she bake?") and row["equation"] == "6*14"
    assert steps("How much money does the shop earn?") == []


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("plain.csv", table()),
        ("semicolons.CSV", table(";", newline="\r\n")),
        ("tabs.tsv", table("\t")),
        ("names.csv", table(header=(" Question", "FORMULA", "Answer "))),
        ("bom.csv", table().encode("utf-8-sig")),
        ("wide.csv", table("\t").encode("utf-16")),
        ("windows.csv", table().encode("cp1252")),
        ("title.csv", "Problems, week 3\n\n" + table() + ",,\n\n"),
        ("rows.jsonl", "\n\n".join(json.dumps(row) for row in CLEAN).replace('"4.50"', "4.50")),
    ],
    ids=lambda value: value if len(value) < 20 else "",
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(tmp_path, name, content):
    assert load_problems(put(tmp_path, name, content)).to_list() == CLEAN


@pytest.mark.parametrize(
    ("text", "encoding"), [("Al pours 2½ cups for £3. How much?", "cp1252"), ("小明有3个苹果，还剩多少个？", "utf-8")]
)
def test_text_outside_ascii_keeps_its_numbers(tmp_path, text, encoding):
    assert load_problems(put(tmp_path, "a.csv", f"text,answer\n{text},1".encode(encoding)))["text"] == [text]


def test_a_column_can_be_named(tmp_path):
    path = put(tmp_path, "rows.csv", table(header=("Story", "Sum", "answer")))
    assert load_problems(path, text="story", equation="Sum").to_list() == CLEAN


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.csv", "", "no rows"),
        ("a.csv", "story,sum\nx,1", "'story', 'sum'"),
        ("a.csv", "text,level\nx,1", "equation or answer"),
        ("a.csv", "text,equation\n", "no rows"),
        ("a.csv", "problem,question,answer\na,b,1", "both"),
        ("a.csv", "text,question,answer\na,b,1", "both"),
        ("a.csv", "text,equation\nAl has 9, less 4,9-4", "Line 2 has more cells"),
        ("a.jsonl", '{"text": "a", "answer": 1}\n{', "line 2 is not valid JSON"),
        ("a.jsonl", "[1]", "not a JSON object"),
        ("a.pdf", "x", "not a .csv"),
    ],
)
def test_a_file_that_cannot_be_read_names_the_cause(tmp_path, name, content, cause):
    with pytest.raises(ValueError, match=cause):
        load_problems(put(tmp_path, name, content))


def test_a_missing_benchmark_says_what_is_expected_where(tmp_path):
    for folder in (None, tmp_path):
        with pytest.raises(FileNotFoundError, match="svamp/SVAMP.json"):
            load_problems("svamp", folder)
    put(tmp_path, "svamp/SVAMP.json", "[{}]")
    with pytest.raises(ValueError, match="layout of svamp"):
        load_problems("svamp", tmp_path)


@pytest.mark.parametrize(
    "record",
    [
        {"question": QUESTION, "answer": SOLUTION},
        {"Body": QUESTION[:-24], "Question": QUESTION[-23:], "Equation": "(6*14)/2", "Answer": 42},
        {"question": QUESTION, "equation": "(6*14)/2", "result_float": 42},
    ],
)
def test_the_hubs_common_layouts_are_recognised(monkeypatch, record):
    def load_dataset(*names, split):
        assert (names, split) == (("owner/name", "main"), "test")
        return Dataset.from_list([record])

    monkeypatch.setattr(files, "load_dataset", load_dataset)
    expected = [{"text": QUESTION, "equation": "(6*14)/2", "answer": "42", "kind": None}]
    assert load_problems("hub:owner/name:main:test").to_list() == expected


def test_wording_ignores_numbers_case_and_spacing_but_not_words():
    assert wording("Al has twelve figs.") == wording("al has 3.5 FIGS .") != wording("Al has 12 plums.")
