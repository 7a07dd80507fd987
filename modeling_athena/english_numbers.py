"""English number words. Every function takes lower-case text with single spaces, and a position in it."""

import re
from fractions import Fraction

_ONES = "zero one two three four five six seven eight nine"
_TEENS = "ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_NTHS = (
    "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth "
    "fifteenth sixteenth seventeenth eighteenth nineteenth"
)
_SMALL = {word: n for n, word in enumerate(f"{_ONES} {_TEENS}".split())}
_SMALL |= {word: 10 * n for n, word in enumerate(_TENS.split(), 2)} | {"fourty": 40, "a": 1}
_SCALES = {"hundred": 100, "thousand": 10**3, "lakh": 10**5, "million": 10**6, "crore": 10**7}
_SCALES |= {"billion": 10**9, "trillion": 10**12}
_ORDINALS = {word: n for n, word in enumerate(_NTHS.split(), 1)}
_ORDINALS |= {word[:-1] + "ieth": _SMALL[word] for word in _TENS.split()}
_ORDINALS |= {word + "th": n for word, n in _SCALES.items()}
_PARTS = _ORDINALS | {"half": 2, "halve": 2, "quarter": 4}

_ONE_TO_NINE = "|".join(_ONES.split()[1:])
_TEN = _TENS.replace(" ", "|") + "|fourty"
_SCALE, _ORDINAL, _PART = "|".join(_SCALES), "|".join(_ORDINALS), "|".join(_PARTS)
_NTH_OF = r"[1-9]\d{0,2}(?:rd|th)(?= of )"
_WORDS = [word for word in (*_SMALL, *_SCALES, "half") if word != "a"]
# Grouped by first letter: this pattern is tried at every word of a text.
FIRST_WORD = "|".join(
    [f"{letter}(?:{'|'.join(w[1:] for w in _WORDS if w[0] == letter)})" for letter in sorted({w[0] for w in _WORDS})]
    + [f"an?(?=[ -](?:{_SCALE}|{_PART}|{_NTH_OF}))"]
)

# The words that can be part of a number that began before them.
CONTINUING_WORDS = frozenset([*_SCALES, *_PARTS, *(f"{word}s" for word in _PARTS), *_WORDS])

_END = r"(?![a-zà-ÿ])"
# "twenty five-dollar bills" are 20 bills of 5 dollars.
_BILLS = rf"-(?!(?:{_ONE_TO_NINE}|{_SCALE})\b)[a-z]+ (?!(?:was|has|plus)\b)[a-z]+[^s ]s\b"
_BELOW_HUNDRED = re.compile(
    rf"({_TEN})(?:(?:-| - |(?! [a-z]+{_BILLS}) )?({_ONE_TO_NINE}){_END}(?!-(?:{_PART})s?\b))?{_END}"
    rf"|({'|'.join(_SMALL)}){_END}"
)
_SCALE_WORD = re.compile(rf"(?:-|(?! hundred{_BILLS}) |(?<=\d))({_SCALE}){_END}")
_BARE_SCALE = re.compile(rf"({_SCALE}){_END}(?! (?:place|digit))")
_JOINER = re.compile(rf"(?:,? and |-and-|(?<!hundred), |[ -])(?!(?:a|zero)\b|[a-z]+{_BILLS})")
_COUNT_OF_SCALE = re.compile(rf"(?<=[a-z] )[1-9]\d{{0,2}}(?= (?:{_SCALE})\b)")
_DECIMALS = re.compile(rf" point((?: (?:{_ONE_TO_NINE}|zero|oh)\b){{1,30}})| point (?=[a-z])")
_OF_A_SCALE = re.compile(rf"(?:half|(?:a|one)[ -](?:half|quarter))(?: of)?(?:[ -]a)?(?=[ -](?:{_SCALE})\b)")
_DENOMINATOR = re.compile(rf"([ -])(?:({_TEN})-|one-(?={_SCALE}))?({_PART}|{_NTH_OF})(s?){_END}(?![ -]grade)")
_ORDINAL_END = re.compile(rf"(?: and |[ -])(?:(?:{_TEN})[ -])?({_ORDINAL}){_END}(?![ -](?:grade|class|place|prize))")
_ROUND_ORDINAL = re.compile(rf"[ -](?:{_SCALE})th\b(?! of)")
_ENDS_IN_NUMBER = re.compile(rf"(?:\d|\b(?:{'|'.join(_WORDS)}))[ -]and[ -]$")
_UNIT = (
    r"(?:second|minute|hour|day|week|month|year|inch|foot|yard|mile|acre|ounce|pound|ton|cup|pint|quart|gallon"
    r"|(?:tea|table)spoon|(?:kilo|centi|milli)?(?:gram|met(?:er|re)|lit(?:er|re))|kg|km|dollar|percent)\b"
)
_PART_OF = r"of|as (?:many|much|[a-z]+ as)|full|the (?:size|price|cost|number|amount|length|height|weight|way)"
_SHARE = re.compile(rf" (?:{_PART_OF}|off|more|less|fewer|are|were|have)\b")
_SHARE_OF_PLURAL = re.compile(rf" (?:{_PART_OF})\b")  # "3 quarters are shiny" is about coins
_MEASURE = re.compile(rf"[ -](?:an? )?{_UNIT}")

_DETERMINERS = frozenset(["the", "a", "an", "this", "that", "each", "every", "any", "another", "some"])
_POSSESSIVES = frozenset(["the", "his", "her", "its", "my", "our", "your", "their", "s"])
_ADJECTIVE = re.compile(
    rf"{_ORDINAL}|st|nd|rd|th|no|which|each|either|neither|other|last|next|previous|same|different|original|final"
    r"|red|blue|green|yellow|black|white|brown|pink|purple|gr[ae]y|medium|middle|regular|expensive|good|bad|best"
    r"|(?:big|bigg|small|large|larg|long|short|tall|new|old|young|cheap|light|fast|slow|high|low|wide|wid|thick)"
    r"(?:er|est)?|heav(?:y|ier|iest)|little|tiny|broken|empty|current|remaining"
)
_VERB = r"(?:is|was|has|had|can|will|[a-z]+[^su ]s|[a-z]{3,}ed|took|got|gave|made|cost|ate|ran|held|sold)\b"
_PREDICATE = re.compile(rf" {_VERB}")
_NO_NOUN = re.compile(
    rf" ?(?:[^a-z ]|$)| (?:{_VERB}|(?:who|that|which|with|in|on|at|for|from|to|by|and|or|but|he|she|they|i|we|you)\b)"
)
_NOT_COUNTING = re.compile(r" another\b|['’]s\b| by one\b| (?:after|at) (?:another|the other)\b")


def read_number(text: str, start: int, before: list[str]) -> tuple[Fraction | None, int]:
    """The words at `start` and their end. No value means that they count nothing. `before` has the last tokens."""
    if share := _OF_A_SCALE.match(text, start):
        multiplier, _, end = read_scale(text, share.end())
        return Fraction(multiplier, 2 if "half" in share[0] else 4), end
    if text.startswith(("a ", "an ", "a-"), start) and not _SCALE_WORD.match(text, start + 1):
        return _article_fraction(text, start, before[-1]) or (None, start + 1)
    if bare := _BARE_SCALE.match(text, start):
        vague = before[-1] in ("few", "several", "many", "couple", "some")
        multiplier, rest, end = _scales(text, bare.end(), _SCALES[bare[1]])
        return None if vague else Fraction(multiplier + rest), end
    if not (cardinal := _cardinal(text, start)):
        return None, start + 1
    value, end = cardinal
    if value >= 20 and value % 10 == 0 and (nth := _ORDINAL_END.match(text, end)) and _is_ordinal(nth, value, before):
        return None, nth.end()
    if before[-1] in _POSSESSIVES and (nth := _ROUND_ORDINAL.match(text, end)):  # "the one hundredth day"
        return None, nth.end()
    if before[-1] != "into" and (fraction := read_denominator(text, value, end)):
        return fraction
    if point := _DECIMALS.match(text, end):
        if point[1]:
            digits = "".join(str(_SMALL.get(word, 0)) for word in point[1].split())
            return Fraction(f"{value}.{digits}"), point.end()
        if (decimals := _below_hundred(text, point.end())) and decimals[0] >= 10:
            return Fraction(f"{value}.{decimals[0]}"), decimals[1]
    if text[start:end] == "one" and _is_pronoun(text, end, before):
        return None, end
    return Fraction(value), end


def read_denominator(text: str, numerator: int, end: int, expected: bool = False) -> tuple[Fraction, int] | None:
    """The fraction, if "thirds" or the like follows a numerator. `expected`: a whole number and "and" came first."""
    if not (match := _DENOMINATOR.match(text, end)):
        return None
    joiner, tens, word, plural = match.groups()
    denominator = (_PARTS.get(word) or int(word[:-2])) + _SMALL.get(tens, 0)
    if word in ("first", "second") and not tens:
        return None
    share = (_SHARE_OF_PLURAL if plural else _SHARE).match(text, match.end())
    if word not in _PARTS:  # "a 10th of"
        is_fraction = expected
    elif joiner == "-":
        is_fraction = True
    elif word == "quarter":  # also a coin, and a part of a year or a game
        measured = expected or share or _MEASURE.match(text, match.end())
        is_fraction = bool(measured) and (numerator == 1 or numerator == 3 and bool(plural or expected))
    elif word == "halve":
        is_fraction = bool(share) and numerator != 2
    elif word == "half":  # "3 half-pints"
        is_fraction = numerator == 1
    else:
        is_fraction = bool(plural) or numerator == 1 or text.startswith(" of ", match.end())
    return (Fraction(numerator, denominator), match.end()) if is_fraction else None


def read_fraction(text: str, start: int) -> tuple[Fraction, int] | None:
    """The "a half" of "2 and a half"."""
    if text.startswith(("a ", "an ", "a-"), start):
        return _article_fraction(text, start, "and")
    numerator = _below_hundred(text, start)
    return read_denominator(text, *numerator, expected=True) if numerator else None


def read_scale(text: str, end: int) -> tuple[int, int, int]:
    """What follows a number n, as (multiplier, rest, end): the whole is n * multiplier + rest."""
    return _scales(text, end, 1, after_digits=True) if _SCALE_WORD.match(text, end) else (1, 0, end)


def _below_hundred(text: str, start: int) -> tuple[int, int] | None:
    match = _BELOW_HUNDRED.match(text, start)
    return (sum(_SMALL[word] for word in match.groups() if word), match.end()) if match else None


def _cardinal(text: str, start: int, limit: int = 10**15) -> tuple[int, int] | None:
    digits = _COUNT_OF_SCALE.match(text, start)
    if not (head := (int(digits[0]), digits.end()) if digits else _below_hundred(text, start)):
        return None
    multiplier, rest, end = _scales(text, head[1], 1, limit)
    return head[0] * multiplier + rest, end


def _scales(text: str, end: int, last: int, limit: int = 10**15, after_digits: bool = False) -> tuple[int, int, int]:
    """Scale words rise ("hundred thousand") and what is added after each is smaller, which bounds the recursion."""
    multiplier, rest = last, 0
    while True:
        if last > 1 and (joiner := _JOINER.match(text, end)) and (tail := _cardinal(text, joiner.end(), last)):
            following = _SCALE_WORD.match(text, tail[1])
            # In "two hundred and three hundred" the three starts a number; in "... and three thousand" it does not.
            starts_another = following and not last == 100 < _SCALES[following[1]] < limit
            is_apart = joiner[0] != " " and (after_digits or text[joiner.end()].isdigit())
            is_apart |= joiner[0] == ", " and tail[0] < 100
            is_numerator = "and" in joiner[0] and read_denominator(text, *tail, expected=True)
            if tail[0] < last and not (starts_another or is_apart or is_numerator):
                rest, end = rest + tail[0], tail[1]
        word = _SCALE_WORD.match(text, end)
        if not word or not last < _SCALES[word[1]] < limit:
            return multiplier, rest, end
        last, end = _SCALES[word[1]], word.end()
        multiplier, rest = multiplier * last, rest * last


def _article_fraction(text: str, start: int, previous: str) -> tuple[Fraction, int] | None:
    """Unlike "one third", "a third" is an ordinal, and "a quarter" a coin, until its neighbours say otherwise."""
    end = start + (2 if text.startswith("an", start) else 1)
    if not (fraction := read_denominator(text, 1, end, expected=True)):
        return None
    end = fraction[1]
    is_fraction = (
        _SHARE.match(text, end)
        or (previous == "and" and _ENDS_IN_NUMBER.search(text, max(0, start - 16), start))
        or (previous == "and" and text.endswith("half", 0, end) and not text.startswith("-", end))
        or (previous == "by" and _NO_NOUN.match(text, end) and not text.startswith("-", end))
        or (text.endswith(("half", "quarter"), 0, end) and _MEASURE.match(text, end))
    )
    return fraction if is_fraction else None


def _is_ordinal(nth: re.Match[str], value: int, before: list[str]) -> bool:
    """Whether a round number and the ordinal after it are one word, as "twenty-first" is."""
    if _ORDINALS[nth[1]] >= (10 if value % 100 else 100) and nth[1][:-2] not in _SCALES:
        return False
    if nth[1] == "second" and before[-1] in ("a", "an"):  # "a thirty-second advert"
        return False
    return nth[0][0] == "-" or before[-1] in _POSSESSIVES or nth[0].startswith(" and ") and value % 100 == 0


def _is_pronoun(text: str, end: int, before: list[str]) -> bool:
    if _NOT_COUNTING.match(text, end) or before[-2:] == ["one", "by"]:
        return True
    if text.startswith("-", end) or _MEASURE.match(text, end):
        return False
    if before[-1] in _DETERMINERS - {"each"}:  # "the one with spots", but "for every one apple"
        return bool(_NO_NOUN.match(text, end)) or before[-1] != "that" and text.startswith(" of ", end)
    if _ADJECTIVE.fullmatch(before[-1]):
        return True
    # An adjective that the list lacks: "a plastic one", "the striped one costs".
    if before[-2] in ("a", "an") and before[-1].isalpha():
        return bool(_NO_NOUN.match(text, end))
    return before[-2] in _POSSESSIVES and before[-1].isalpha() and bool(_PREDICATE.match(text, end))
