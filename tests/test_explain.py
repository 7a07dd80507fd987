import json
from fractions import Fraction
from html.parser import HTMLParser
from xml.etree import ElementTree

import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image
from tiny import HEADS, PLAYGROUND, SHELF, build, scramble
from typer.testing import CliRunner

from modeling_athena import MathWordProblemPipeline
from modeling_athena.cli import app
from modeling_athena.explain import explain, labels
from modeling_athena.explain.words import align

MARKUP = '<script>alert(1)</script> Al has $3 and $4_^\\x "><img src=x> &amp; {{ 7 * 7 }}\x00\x1b. How much?'


def tiny_solver(encoder, head="extended", **config):
    model, processor = build(encoder, **(HEADS[head] | config))
    return MathWordProblemPipeline(model=scramble(model), processor=processor)


def run(*arguments):
    return CliRunner().invoke(app, ["explain", *map(str, arguments)])


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.attributes, self.text = [], set(), ""
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.attributes |= {name for name, _ in attributes}

    def handle_data(self, data):
        self.text += data


@pytest.fixture(scope="module", params=HEADS)
def tiny(request, encoder):
    return tiny_solver(encoder, request.param)


@pytest.fixture(scope="module")
def why(tiny):
    return explain(PLAYGROUND, tiny)


def test_the_result_is_the_models_own(tiny, why):
    assert why.result == tiny(PLAYGROUND, top_k=3)


def test_the_path_leads_from_initial_thoughts_to_the_answer(why):
    thoughts = why.thoughts
    assert [thought.id for thought in thoughts] == list(range(len(thoughts)))
    last = thoughts[why.path[-1]]
    assert (last.expression, last.exact) == (why.result["expression"], why.result["exact"])
    assert {operand for i in why.path for operand in thoughts[i].operands} == set(why.path[:-1])


def test_each_depth_grows_from_earlier_ones_and_keeps_its_best(why):
    assert len(why.depths) > 2
    for depth in why.depths:
        candidates = [*depth.reasonable, *depth.rejected]
        scores = [candidate.infer_score for candidate in candidates]
        assert scores == pytest.approx(sorted(scores, reverse=True), abs=1e-6)
        assert len(depth.rejected) == min(3, depth.candidates - len(depth.reasonable))
        for candidate in candidates:
            operands = [why.thoughts[i] for i in candidate.operands]
            assert len(operands) == {"initial": 0, "transform": 1, "merge": 2}[labels.stage(depth.depth)]
            assert not operands or depth.depth - max(operand.depth for operand in operands) in (1, 2)
            if candidate.operation == "add":
                assert Fraction(candidate.exact) == sum(Fraction(operand.exact) for operand in operands)


def test_the_heat_map_is_the_attention_that_the_model_used(encoder, monkeypatch):
    solve, used = tiny_solver(encoder), []
    layer = solve.model.head.read.attention
    weights = layer.weights
    monkeypatch.setattr(layer, "weights", lambda *arguments: used.append(weights(*arguments)) or used[-1])
    why = explain(SHELF, solve)
    assert why.attention_layer == "read"
    for depth, grid in zip(why.depths, used, strict=False):
        rows = grid[0].mean(0)[:, 1:-1]  # each of these words is one token, between [CLS] and [SEP]
        for thought in depth.reasonable:
            assert (rows - torch.tensor(thought.attention)).abs().amax(1).min() < 1e-6


def test_a_head_that_reads_no_text_is_labelled_as_probed(encoder):
    why = explain(SHELF, tiny_solver(encoder, "article"))
    assert why.attention_layer == "infer" and "A probe" in why.to_html()


def test_a_model_in_training_mode_is_explained_without_dropout_and_left_as_it_was(encoder):
    solve = tiny_solver(encoder, dropout=0.5)
    solve.model.train()
    assert explain(SHELF, solve) == explain(SHELF, solve)
    assert solve.model.training and not any(module._forward_hooks for module in solve.model.head.modules())


@pytest.mark.parametrize("kind", ["bert", "roberta"])
def test_tokens_map_back_to_the_words_as_written(encoders, kind):
    _, processor = build(encoders[kind])
    text = "  Zoe’s ＢＡＧ  costs $1,200.50,\nless 15% or twenty-five co\u00adins. What is left"
    [problem], [features] = processor.encode([text])
    words, places = align(text, problem, processor.tokenizer)
    assert all(text[word.start : word.end] == word.text for word in words)
    assert [words[places[i]].text for i in features["quantity_positions"]] == [q.text for q in problem.quantities]
    spelt = {
        word.text: processor.tokenizer.decode([t for t, p in zip(features["input_ids"], places, strict=True) if p == i])
        for i, word in enumerate(words)
    }
    assert [spelt[word].strip() for word in ("ＢＡＧ", "co\u00adins", "left")] == ["bag", "coins", "left"]
    assert places[0] is places[-1] is places[-2] is None  # the markers, and the question mark that was added


@settings(max_examples=20)
@given(before=st.text(max_size=12), after=st.text(max_size=12))
def test_any_text_gives_a_page(tiny, before, after):
    why = explain(f"{before} 7 and 2/3 {after}", tiny)
    assert all(len(t.attention) == len(why.words) and 0 < sum(t.attention) <= 1.001 for t in why.thoughts)
    assert why.to_html().encode() and json.loads(why.to_json())["text"] == why.text


@pytest.mark.parametrize("text", [MARKUP, "<script>alert()</script> <img src=x> has no quantity"])
def test_the_page_is_self_contained_and_the_users_text_stays_text(solve, text):
    why = explain(text, solve)
    for html in (why.to_html(), why._repr_html_()):
        page = Page(html)
        assert not {"script", "img", "link"} & set(page.tags) and not {"src", "href"} & page.attributes
        assert labels.printable(text) in page.text and "url(" not in html and "@import" not in html
    assert why._repr_html_().strip() in why.to_html()


def test_the_page_shows_every_candidate_and_a_cell_for_each_thought_and_word(why):
    html = why.to_html()
    assert html.count('style="--heat:') == len(why.thoughts) * len(why.words)
    text = Page(html).text
    assert all(labels.signs(c.expression) in text for depth in why.depths for c in depth.reasonable + depth.rejected)


def test_each_format_is_written_by_its_ending(solve, tmp_path):
    why = explain(MARKUP, solve)
    for name in ("why.html", "why.PNG", "why.svg", "why.json"):
        why.save(tmp_path / "new" / name)
    assert len(list((tmp_path / "new").iterdir())) == 4
    assert (tmp_path / "new/why.html").read_text("utf-8") == why.to_html()
    assert json.loads((tmp_path / "new/why.json").read_text())["path"] == list(why.path)
    assert Image.open(tmp_path / "new/why.PNG").format == "PNG"
    drawn = " ".join(e.text for e in ElementTree.parse(tmp_path / "new/why.svg").iterfind(".//{*}text"))
    assert "<script>alert(1)</script> Al has $3 and $4_^\\x" in drawn


@pytest.mark.parametrize("text", ["", "How many?", "7 " * 40, "9" * 60_000])
def test_a_refused_problem_shows_its_error_in_each_view(tiny, text):
    why = explain(text, tiny)
    assert why.depths == () and why.result["error"] in Page(why.to_html()).text
    assert why.result["error"] in " ".join(label.get_text() for label in why.to_figure().axes[0].texts)


def test_bad_arguments_are_named(tiny, why, tmp_path):
    with pytest.raises(TypeError, match="one problem as a string, not list"):
        explain([SHELF], tiny)
    with pytest.raises(ValueError, match="rejected must be"):
        explain(SHELF, tiny, rejected=-1)
    with pytest.raises(ValueError, match="must end in .html"):
        why.save(tmp_path / "why.pdf")
    assert not any(depth.rejected for depth in explain(SHELF, tiny, rejected=0).depths)


def test_the_command_saves_or_prints(solve, tmp_path):
    text = "-3 degrees was the low, and it got [red]8 degrees warmer. What is the temperature?"
    done = run(text, "--output", tmp_path / "why.json")
    assert done.exit_code == 0 and "Saved to" in done.stdout
    assert (tmp_path / "why.json").read_text().strip() == explain(text, solve).to_json()
    assert all(word in run(text).stdout for word in ("Depth", "path", "rejected", "Confidence"))


@pytest.mark.parametrize(
    ("arguments", "status", "cause"),
    [
        (["How many?", "--output", "why.html"], 1, "no quantity"),
        ([SHELF, "--output", "why.pdf"], 2, "must end in .html"),
        ([SHELF, "--output", "."], 2, "is a folder"),
        ([SHELF, "--outpt", "why.html"], 2, "--outpt"),
        ([SHELF, "--model", "./missing"], 2, "no folder named"),
    ],
)
def test_the_command_answers_bad_input_with_a_message_and_no_file(arguments, status, cause, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    done = run(*arguments)
    assert done.exit_code == status and cause in done.stderr and not any(tmp_path.iterdir())
