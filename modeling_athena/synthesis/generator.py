"""Seeded word problems from templates: short stories, each asked about in several ways.

The wording is model-written and lives in `wording/*.yaml`. Any file may add to any of these sections:

- `pools`: named, comma-separated lists of words. Nouns are plural and verbs are in their base form.
- `settings`: named lists of sets of pools whose words fit together. A story draws one set from each that it names.
- `phrases`: named paraphrases, one a line, in which `@1`, `@2`... stand for the arguments.
- `verbs`, `singulars`, `numerals`: irregular forms, and numbers as words.
- `plots`: the templates of stories, such as

      spending:
        kind: change
        setting: goods
        numbers: b=2..N c=2..N a=b+c d=2..N
        facts: |
          {A} t~have {a} {x}
          {A~} t~{lose} {b} [of them|{x}] // {A~} t~{lose} some of them
          ! now {A~} has {c}
          ? {B} t~have {d} {x}
        questions: |
          <ask {x}; {A~}; have left> => c = a-b
          how many did {A~} {lose}? => b = a-c

A plot may also have a `weight` (1), `pools` of its own, a `tense` (`past`, `present` or `any`), and `answers`:
`whole` (positive), `decimal` (positive, at most four places), `positive` or `signed`. A question whose answer is of
another sort is not asked, so "how many more X than Y" and its mirror image can both be listed.

`numbers` are single letters, drawn in order: `2..N` (a range; `N` comes from the pool of that name), `1..9:0.25`
(with a step), `10,20,25` or `1/4,2/3` (a list) and `b+c` (computed). Bounds may be expressions. `z` is kept for
asides.

A fact is a clause without its capital or full stop. Flags come first: `?` is told when the equation needs it and
sometimes as a distraction, `!` only when needed, and those marked `*` may swap places. When a question hides a fact's
number, the text after `//` is told in its place, or else nothing.

A question is `text => equation`. `=> c = a-b` also hides `c` and checks the equation against it, a following `hiding
d,e` hides more numbers, and a final `(compare)` overrides the kind.

| In a text | Gives |
|---|---|
| `[a|b|]` | one of the alternatives, which nest |
| `<name first; second>` | one line of a phrase, with its arguments |
| `{a}`, `${a}` | a number, in digits or words; an amount in the story's currency |
| `{x}`, `{x2}` | a word of pool `x`, the same all through the story; another one |
| `{x.one}`, `{x.0}`, `{x.0.one}` | its singular; a field of an entry like `jars/lids`; that field's singular |
| `{A}` to `{D}` | a person's name |
| `{A~}`, `{A.him}`, `{A.his}` | a pronoun where it could mean nobody else, otherwise the name |
| `{A.own}` | always "his" or "her" |
| `t~give`, `p~give` | a singular or plural verb in the story's tense; `s~`, `ed~`, `en~` and `ing~` are fixed forms |
"""

import math
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate, islice
from random import Random

from ..expressions import parse
from .english import tidy
from .library import Fact, Library, Plot, Question, load_library
from .templates import expand

_QUESTIONS_PER_STORY = 4
_NUMBER_DRAWS = 20
_WORD_SLOT = re.compile(r"\{([a-z]{2,}|[xy])(\d?)(?:\.(\d))?(\.one)?\}")
_NUMBER_SLOT = re.compile(r"(\$?)\{([a-wz])\}")
_PERSON_SLOT = re.compile(r"\{([A-D])(~|\.\w+)?\}")
# A question like this cannot come before every fact: its nouns would not have been named yet.
_LEANS_ON_THE_STORY = re.compile(
    r"how many (more |fewer )?(d[io]|are|were|is|was|ha|will|can)|\b(they|them|its?|that)\b"
)
_VARIABLE = re.compile(r"\b[a-zN]\b")


@dataclass(frozen=True)
class _Number:
    value: Fraction
    digits: str


@dataclass(frozen=True)
class _Clause:
    """Worded text whose people are still slots: which pronouns are clear depends on the sentences told before."""

    text: str
    numbers: frozenset[str]


@dataclass(frozen=True)
class _Person:
    name: str
    pronouns: str  # "he/him/his"


@dataclass(frozen=True)
class _WordedFact:
    fact: Fact
    exact: _Clause
    vague: _Clause
    volunteered: bool


def generate_problems(count: int, seed: int = 0) -> list[dict[str, str]]:
    """`count` rows of `text`, `equation`, exact `answer`, `kind` and `story`, an id shared by one story's questions.

    A seed gives the same rows in any process, and a larger count only adds rows at the end.
    """
    if count < 0:
        raise ValueError(f"count must not be negative, got {count}")
    return list(islice(_problems(load_library(), seed), count))


def _problems(library: Library, seed: int) -> Iterator[dict[str, str]]:
    rng = Random(str(seed))  # an integer seed would lose its sign
    weights = list(accumulate(plot.weight for plot in library.plots))
    told = 0
    while True:
        [plot] = rng.choices(library.plots, cum_weights=weights)
        story = Story(library, plot, rng, f"{plot.name}-{seed}-{told}")
        rows = map(story.ask, rng.sample(plot.questions, len(plot.questions)))
        equations = set()
        for row in filter(None, rows):
            if row["equation"] not in equations:
                equations.add(row["equation"])
                yield row
            if len(equations) == _QUESTIONS_PER_STORY:
                break
        told += 1


class Story:
    """One telling of a plot. Its facts are worded once, so that its problems differ mainly in their questions."""

    def __init__(self, library: Library, plot: Plot, rng: Random, identifier: str) -> None:
        self._library, self._plot, self._rng, self._identifier = library, plot, rng, identifier
        self._pools = dict(library.pools)
        for setting in plot.settings:
            self._pools.update(rng.choice(library.settings[setting]))
        self._pools.update(plot.pools)
        self._words: dict[str, dict[str, str]] = {}
        self._people: dict[str, _Person] = {}
        self._past = plot.tense == "past" or (plot.tense == "any" and rng.random() < 0.6)
        self._spelling = rng.choices((0, 0.4, 1), (78, 14, 8))[0]
        self._numbers = _draw_numbers({**plot.numbers, "z": "7..15"}, self._word("N"), rng)
        self._facts = self._word_facts()

    def ask(self, question: Question) -> dict[str, str] | None:
        """The question's row, or None if this story's numbers do not suit it."""
        equation = _substitute(question.equation, self._numbers)
        answer = _value(equation)
        if question.unknown and answer != self._numbers[question.unknown].value:
            raise ValueError(f"{self._plot.name}: {question.equation} does not give {question.unknown}")
        if not _is_sensible(answer, self._plot.answers):
            return None

        asked = self._clause(question.text)
        needed = set(_VARIABLE.findall(question.equation))
        facts = list(self._told(needed - asked.numbers, question.hidden))
        shown = asked.numbers.union(*(fact.numbers for fact in facts))
        if not needed <= shown:
            raise ValueError(f"{self._plot.name}: {question.equation} needs a number that is not told")
        text = self._name_people(self._join([fact.text for fact in facts], asked.text))

        # Training ties an equation's numbers to the text's by value, which only works if no two are equal.
        values = {self._numbers[name].value for name in shown}
        constants = re.findall(r"[\d.]+", question.equation)
        if len(values) < len(shown) or any(self._mentions(text, constant) for constant in constants):
            return None
        return {
            "text": tidy(text),
            "equation": equation,
            "answer": str(answer),
            "kind": question.kind,
            "story": self._identifier,
        }

    def _word_facts(self) -> list[_WordedFact]:
        rng, facts = self._rng, list(self._plot.facts)
        if rng.random() < 0.5:
            places = [place for place, fact in enumerate(facts) if fact.movable]
            for place, source in zip(places, rng.sample(places, len(places)), strict=True):
                facts[place] = self._plot.facts[source]
        if rng.random() < 0.08 and "{A" in facts[0].text:
            # Only at the start: further on it would part "them" from its noun.
            facts.insert(0, Fact("<aside>", "", optional=False, on_demand=False, movable=False))
        chattiness = rng.choice((0, 0.5, 0.5, 1))
        return [
            _WordedFact(fact, self._clause(fact.text), self._clause(fact.vague), rng.random() < chattiness)
            for fact in facts
        ]

    def _told(self, needed: set[str], hidden: frozenset[str]) -> Iterator[_Clause]:
        for worded in self._facts:
            fact, numbers = worded.fact, worded.exact.numbers
            if numbers & hidden:
                if fact.vague:
                    yield worded.vague
            elif numbers & needed or not (fact.on_demand or (fact.optional and not worded.volunteered)):
                yield worded.exact

    def _join(self, facts: list[str], question: str) -> str:
        """Sentences, of which the last may be folded into the question as a condition."""
        rng = self._rng
        openers = self._pools["opener"]

        def is_simple(clause: str) -> bool:
            return not re.search(r"[.,:?] | if ", clause) and not clause.lstrip().startswith(openers)

        if len(facts) > 1 and rng.random() < 0.25:
            place = rng.randrange(len(facts) - 1)
            if all(is_simple(fact) and " and " not in fact for fact in facts[place : place + 2]):
                first, second = facts[place : place + 2]
                # "Ava had 5 and sold 2" does not name its subject again.
                if (subject := re.match(r"\{([A-D])~?\} ", second)) and re.match(rf"\{{{subject[1]}~?\}} ", first):
                    second = second[subject.end() :]
                facts[place : place + 2] = [self._phrase("both", first, second)]
        if facts and rng.random() < 0.25 and is_simple(facts[-1]) and is_simple(question):
            stands_alone = len(facts) > 1 or not _LEANS_ON_THE_STORY.search(question)
            form = "question_first" if stands_alone and rng.random() < 0.35 else "condition_first"
            question = self._phrase(form, facts.pop(), question[:-1], question[-1])
        return ". ".join([*facts, question])

    def _phrase(self, name: str, *arguments: str) -> str:
        return expand(self._rng.choice(self._library.phrases[name]), self._library.phrases, self._rng, arguments)

    def _clause(self, template: str) -> _Clause:
        text = expand(template, self._library.phrases, self._rng)
        while _WORD_SLOT.search(text):
            text = _WORD_SLOT.sub(self._fill_word, text)
        numbers = frozenset(match[2] for match in _NUMBER_SLOT.finditer(text))
        text = _NUMBER_SLOT.sub(self._fill_number, self._library.english.inflect(text, self._past))
        text = re.sub(r"\{([A-D])~\}", lambda match: match[0] if self._rng.random() < 0.7 else f"{{{match[1]}}}", text)
        return _Clause(text.strip(), numbers)

    def _word(self, pool: str, index: str = "") -> str:
        drawn = self._words.setdefault(pool, {})
        if index not in drawn:
            drawn[index] = self._rng.choice([word for word in self._pools[pool] if word not in drawn.values()])
        return drawn[index]

    def _fill_word(self, slot: re.Match[str]) -> str:
        pool, index, field, singular = slot.groups("")
        word = self._word(pool, index)
        word = expand(word.split("/")[int(field)] if field else word, self._library.phrases, self._rng)
        return self._library.english.singular(word) if singular else word

    def _fill_number(self, slot: re.Match[str]) -> str:
        number = self._numbers[slot[2]]
        digits = number.digits
        if number.value >= 1000 and digits.isdigit() and self._rng.random() < 0.5:
            digits = f"{int(digits):,}"
        if slot[1]:
            return self._word("currency").replace("#", digits + "0" * bool(re.search(r"\.\d$", digits)))
        beside_a_symbol = slot.string.startswith(("%", "°", "-"), slot.end()) or slot.string.endswith(
            "-", 0, slot.start()
        )
        if not beside_a_symbol and self._rng.random() < (0.4 if "/" in digits else self._spelling):
            return self._library.english.numerals.get(digits, digits)
        return digits

    def _name_people(self, text: str) -> str:
        mentioned: set[_Person] = set()

        def fill(slot: re.Match[str]) -> str:
            letter, form = slot.groups("")
            if letter not in self._people:
                gender = self._rng.choice(("female", "male"))
                self._people[letter] = _Person(self._word(gender, letter), self._word(f"{gender}_pronouns"))
            person = self._people[letter]
            he, him, his = person.pronouns.split("/")
            is_clear = {other for other in mentioned if other.pronouns == person.pronouns} == {person}
            mentioned.add(person)
            if form == ".own" or (form and is_clear):
                return {"~": he, ".him": him, ".his": his, ".own": his}[form]
            return f"{person.name}'s" if form == ".his" else person.name

        return _PERSON_SLOT.sub(fill, text)

    def _mentions(self, text: str, constant: str) -> bool:
        word = self._library.english.numerals.get(constant, constant)
        return bool(re.search(rf"(?<![\w.])({re.escape(constant)}|{word})\b(?!\.\d)", text))


def _draw_numbers(rules: Mapping[str, str], scale: str, rng: Random) -> dict[str, _Number]:
    for _ in range(_NUMBER_DRAWS):
        numbers = {"N": _Number(Fraction(scale), scale)}
        for name, rule in rules.items():
            numbers[name] = _draw_number(rule, numbers, rng)
        if len({numbers[name].digits for name in rules}) == len(rules):
            break
    return numbers


def _draw_number(rule: str, known: Mapping[str, _Number], rng: Random) -> _Number:
    if ".." in rule:
        bounds, _, step_text = rule.partition(":")
        low, high = (_value(_substitute(bound, known)) for bound in bounds.split(".."))
        step = _value(step_text or "1")
        first = math.ceil(low / step)
        value = step * rng.randint(first, max(first, math.floor(high / step)))
    else:
        option = rng.choice(rule.split(","))
        value = _value(_substitute(option, known))
        if re.fullmatch(r"\d+/\d+", option):
            return _Number(value, option)
    return _Number(value, str(value) if value.denominator == 1 else str(float(value)))


def _substitute(expression: str, numbers: Mapping[str, _Number]) -> str:
    def fill(variable: re.Match[str]) -> str:
        digits = numbers[variable[0]].digits
        return f"({digits})" if "/" in digits else digits

    return _VARIABLE.sub(fill, expression)


@lru_cache(maxsize=1 << 16)
def _value(expression: str) -> Fraction:
    return parse(expression).value


def _is_sensible(answer: Fraction, answers: str) -> bool:
    return {
        "whole": answer > 0 and answer.denominator == 1,
        "decimal": answer > 0 and 10_000 % answer.denominator == 0,
        "positive": answer > 0,
        "signed": True,
    }[answers]
