"""Redraws the pictures of the README and the docs, and prints what a checkpoint does with the playground problem.

python pipelines/draw_thoughts.py
"""

import io
import shutil
from pathlib import Path

import typer
from PIL import Image

from modeling_athena import MathWordProblemPipeline
from modeling_athena.checkpoints import load_solver
from modeling_athena.explain import Explanation, explain
from modeling_athena.pipelines import percent

SHELF = "A shelf has 6 rows of 12 tins. 15 are sold. How many are left?"
PLAYGROUND = (
    "The school playground was originally 80 meters long and 40 meters wide. Later, when the school was remodeled, "
    "the length was increased by 10 meters and the width by 15 meters. How many square meters did the area of the "
    "playground increase compared to the original?"
)
# The values on the way to (80 + 10) * (40 + 15) - 80 * 40, each with the words that the article sees it attend to.
PARTS = {
    "80": ["playground"],
    "40": ["playground"],
    "10": ["playground", "later"],
    "15": ["width", "later"],
    "90": ["later"],
    "55": ["width", "later"],
    "3200": ["square", "area"],
    "4950": ["square", "area"],
    "1750": ["compared"],
}


def save_small(png: io.BytesIO, path: Path) -> None:
    Image.open(png).convert("RGB").quantize().save(path, optimize=True)
    print(f"{path}: {path.stat().st_size // 1000} kB")


def draw(why: Explanation, path: Path) -> None:
    why.to_figure().savefig(png := io.BytesIO(), dpi=130, format="png")
    save_small(png, path)


def photograph_demo(solve: MathWordProblemPipeline, browser: str, path: Path) -> None:
    from playwright.sync_api import sync_playwright

    from modeling_athena.cli.demo import launch

    demo = launch(solve, block=False)
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=browser).new_page(viewport={"width": 1000, "height": 790})
        page.goto(str(demo.local_url))
        page.wait_for_selector("#thoughts .answer")
        save_small(io.BytesIO(page.screenshot(animations="disabled")), path)
    demo.close()


def report(why: Explanation) -> None:
    result = why.result
    outcome = "right" if result["exact"] == "1750" else "wrong"
    print(f"\nPlayground: {result['expression']} = {result['exact']} ({outcome}), {percent(result['score'])}\n")
    print("| value | candidate | fate | infer | attends most to | the article's words |\n|---|---|---|---|---|---|")
    kept = [thought for thought in why.thoughts if thought.operation != "constant"]  # 90 is a constant too
    rejected = [other for depth in why.depths for other in depth.rejected if other.operation != "constant"]
    for value, cues in PARTS.items():
        if thought := next((thought for thought in kept if thought.exact == value), None):
            pairs = why.top_words(thought, len(why.words))
            top = ", ".join(f"{word.text} {share:.0%}" for word, share in pairs[:3])
            shares = ", ".join(f"{cue} {sum(s for word, s in pairs if word.text.lower() == cue):.0%}" for cue in cues)
            print(f"| {value} | {thought.expression} | kept | {thought.infer_score:.2f} | {top} | {shares} |")
        elif other := next((other for other in rejected if other.exact == value), None):
            print(f"| {value} | {other.expression} | rejected | {other.infer_score:.2f} | | |")
        else:
            print(f"| {value} | | never a candidate | | | |")
    tops = [why.top_words(thought, 1)[0][0].text for thought in why.thoughts]
    word = max(tops, key=tops.count)
    print(f"\n{tops.count(word)} of {len(tops)} thoughts attend most to {word!r}.")
    print(f"Even attention would give each word about {1 / len(why.words):.0%}.")


def main(model: str | None = None, output: Path = Path("docs/images")) -> None:
    solve = load_solver(model)
    output.mkdir(parents=True, exist_ok=True)
    draw(explain(SHELF, solve), output / "thoughts.png")
    draw(explain(PLAYGROUND, solve), output / "playground.png")
    if browser := shutil.which("chromium") or shutil.which("google-chrome"):
        photograph_demo(solve, browser, output / "demo.png")
    else:
        print("Chromium is not installed, so demo.png is not redrawn.")
    report(explain(PLAYGROUND, solve, rejected=10_000))


if __name__ == "__main__":
    typer.run(main)
