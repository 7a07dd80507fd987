import json

import pytest
from tiny import ROWS, SHELF
from typer.testing import CliRunner

from modeling_athena.cli import app
from modeling_athena.synthesis import generate_problems


def run(*arguments):
    return CliRunner().invoke(app, [str(argument) for argument in arguments], env={"ATHENA_DATA": None})


def write_rows(path, rows):
    path.write_text("\n".join(map(json.dumps, rows)))
    return path


def test_solve_prints_the_expression_steps_and_answer():
    done = run("solve", SHELF)
    lines = [" ".join(line.split()) for line in done.stdout.splitlines()]
    assert lines[:4] == ["Expression 6 * 12 - 15", "Steps 6 * 12 = 72", "72 - 15 = 57", "Answer 57"]
    assert done.exit_code == 0


def test_json_output_is_the_pipelines_result_even_if_the_problem_starts_with_a_minus(solve):
    text = "-3 degrees was the low, and it got 8 degrees warmer. What is the temperature?"
    assert json.loads(run("solve", text, "--json").stdout) == solve(text)


def test_plain_fp32_can_be_asked_for(solve):
    assert json.loads(run("solve", SHELF, "--json", "--precision", "fp32").stdout) == solve(SHELF, precision="fp32")


def test_solve_says_when_it_is_unsure_and_shows_alternatives():
    printed = run("solve", "Ravi has 14 kites and 9 drums. How many zebras does the bank own?").stdout
    assert "Unsure" in printed and "Alternatives" in printed


@pytest.mark.parametrize(
    ("arguments", "status", "cause"),
    [
        (["solve", "How many?"], 1, "no quantity"),
        (["solve", SHELF, "--jsn"], 2, "--jsn"),
        (["solve", SHELF, "--model", "./no/such/[red]folder"], 2, "[red]folder"),
        (["solve"], 2, "either a problem"),
        (["solve", "--file", "bank.csv"], 2, "--output"),
        (["solve", "--file", "bank.csv", "--output", "out.pdf"], 2, "must end in .csv"),
        (["check", "missing.csv"], 2, "no file named missing.csv"),
        (["push", "missing", "ada/sums"], 2, "no folder named missing"),
        (["evaluate"], 2, "--data"),
        (["train", "missing.csv"], 2, "neither a file"),
        (["train", "missing.yaml"], 2, "missing.yaml"),
    ],
)
def test_bad_input_gets_a_message_and_no_traceback(arguments, status, cause):
    done = run(*arguments)
    assert done.exit_code == status and cause in done.stderr and isinstance(done.exception, SystemExit)


def test_a_plain_encoder_is_not_taken_for_a_checkpoint(encoder):
    assert "not an ATHENA checkpoint" in run("solve", SHELF, "--model", encoder).stderr


def test_solve_and_check_take_a_file(solve, tmp_path):
    ours = solve(SHELF)["answer"]
    rows = [{"text": SHELF, "key": ours}, {"text": f"\x1b[2J[red]{SHELF}", "key": 987654}, {"text": "Why?", "key": 1}]
    path = write_rows(tmp_path / "rows.jsonl", rows)
    assert "Solved 2 of 3" in run("solve", "--file", path, "--output", tmp_path / "solved.jsonl").stdout
    assert json.loads((tmp_path / "solved.jsonl").read_text().splitlines()[0])["athena_answer"] == ours
    done = run("check", path, "--output", tmp_path / "checked.xlsx")
    assert done.exit_code == 0 and (tmp_path / "checked.xlsx").is_file()
    assert "987654" in done.stdout and "[red]" in done.stdout and "\x1b" not in done.stdout
    assert "Row 3: The problem has no quantity" in done.stdout
    assert json.loads(run("check", path, "--json").stdout)["verdicts"]["agrees"] == 1


def test_train_takes_answers_alone_and_says_why_rows_are_not_used(encoder, tmp_path):
    rows = [{"question": SHELF, "answer": 57}, *[{"question": "Al has 2 bags of 2.", "answer": 4}] * 2]
    path = tmp_path / "bank.csv"
    path.write_text("Week 3\n\nquestion,answer\n" + "".join(f"{row['question']},{row['answer']}\n" for row in rows))
    done = run("train", path, "--output", tmp_path / "out", "--epochs", 1, "--encoder", encoder)
    assert done.exit_code == 0 and "2 rows (5, 6) are not used: several equally short" in done.stdout
    assert "accuracy was not measured" in done.stdout


def test_evaluate_scores_a_file(tmp_path):
    path = write_rows(tmp_path / "rows.jsonl", [ROWS[0], {"text": "How many?", "equation": "1"}])
    assert "50.0% (1 of 2)" in run("evaluate", path, "--details").stdout
    assert json.loads(run("evaluate", path, "--json").stdout)[str(path)]["refused"] == 1


def test_train_fine_tunes_the_bundled_checkpoint_on_a_file(tmp_path):
    rows = [*generate_problems(24), {"text": "Al has 9 figs.", "equation": "9 + 77"}]
    done = run("train", write_rows(tmp_path / "rows.jsonl", rows), "--output", tmp_path / "out", "--epochs", 1)
    assert done.exit_code == 0, done.output
    assert "row 25 is not used: 77 is neither" in done.stdout and "held-out problems" in done.stdout
    assert json.loads(run("solve", SHELF, "--json", "--model", tmp_path / "out").stdout)["answer"] == 57


def test_train_follows_a_recipe_and_shows_the_time_left(encoder, tmp_path):
    development = write_rows(tmp_path / "ours.jsonl", ROWS)
    recipe = {
        "encoder": encoder,
        "train": [{"source": "generator", "rows": 64}],
        "development": [str(development)],
        "calibration": [str(development)],
        "config": {"thought_size": 16},
        "arguments": {"logging_steps": 1},
    }
    (tmp_path / "tiny.yaml").write_text(json.dumps(recipe))
    done = run("train", tmp_path / "tiny.yaml", "--output", tmp_path / "out")
    assert done.exit_code == 0, done.output
    assert "minutes left" in done.stdout and f"right on the usable rows of {development}" in done.stdout
    assert json.loads((tmp_path / "out" / "config.json").read_text())["score_intercept"] != 0
