"""Which column holds the problem, its equation and its answer."""

import re
import unicodedata
from collections.abc import Iterable, Sequence

# For each role, groups of names. An earlier group wins, and two names of one group are ambiguous.
USUAL_NAMES = {
    "text": ["text, problem, problems, question, questions, word problem, problem text, question text"],
    "equation": ["equation, equations", "expression", "formula"],
    "answer": ["answer, answers, key, answer key, correct answer", "result float", "result", "solution"],
    "prediction": ["prediction, predictions, predicted, predicted answer, athena answer"],
    "score": ["score, athena score"],
}


def simplify(name: str) -> str:
    """One spelling for `Answer key`, `answer_key`, `answerKey` and `Answer key (cm):`, but not `Answer key #`."""
    name = unicodedata.normalize("NFKC", name).casefold().replace("#", "no")
    return "".join(filter(str.isalnum, re.split(r"[(\[]", name)[0])) or name.strip()


_GROUPS = {role: [set(map(simplify, names.split(","))) for names in groups] for role, groups in USUAL_NAMES.items()}


def _candidates(role: str, names: Sequence[str], named: str | None) -> list[int]:
    if named is not None and named in names:
        return [i for i, name in enumerate(names) if name == named]
    simple = [simplify(name) for name in names]
    groups = _GROUPS[role] if named is None else [{simplify(named)}]
    return next(filter(None, ([i for i, name in enumerate(simple) if name in group] for group in groups)), [])


def header_likeness(names: Sequence[str], text: str | None) -> int:
    """0 for a row that names no text column. Otherwise, the higher, the more likely it is the header."""
    if not _candidates("text", names, text):
        return 0
    others = sum(bool(_candidates(role, names, None)) for role in ("equation", "answer"))
    return 1 + others + (sum(bool(name.strip()) for name in names) > 1)


def find_column(role: str, names: Sequence[str], named: str | None = None, required: bool = False) -> int | None:
    found = _candidates(role, names, named)
    if len(found) > 1:
        both = f"both {names[found[0]]!r} and {names[found[1]]!r} could be the {role} column"
        raise ValueError(f"{both}; {how_to_name(role)}. The columns are {listed(names)}.")
    if not found and named is not None:
        raise ValueError(f"there is no column named {named!r}. The columns are {listed(names)}.")
    if not found and required:
        raise ValueError(f"no {role} column was found; {how_to_name(role)}. The columns are {listed(names)}.")
    return found[0] if found else None


def usual_columns(role: str, names: Sequence[str]) -> list[int]:
    return _candidates(role, names, None)


def how_to_name(role: str) -> str:
    return f"name one with --{role}-column ({role}= in Python)"


def listed(names: Iterable[str]) -> str:
    return ", ".join(repr(name[:60]) for name in names if name.strip())
