"""Text -> quantities, with their spans. `docs/quantities.md` lists the kinds and how ambiguity is decided.

One pass over a folded copy of the text. Every pattern is anchored at a candidate or looks at a window of fixed size,
which keeps the time linear.
"""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise

from .chinese_numbers import FIRST_CHARACTERS, read_numerator, skip_name
from .chinese_numbers import read_fraction as read_chinese_fraction
from .chinese_numbers import read_number as read_chinese_number
from .chinese_numbers import read_scale as read_chinese_scale
from .english_numbers import CONTINUING_WORDS, FIRST_WORD, read_denominator
from .english_numbers import read_fraction as read_english_fraction
from .english_numbers import read_number as read_english_number
from .english_numbers import read_scale as read_english_scale

_ONE, _PERCENT = Fraction(1), Fraction(1, 100)
_MAX_DIGITS = 1000  # converting digits takes quadratic time, so a longer number is read as 10**_MAX_DIGITS


@dataclass(frozen=True)
class Quantity:
    """A number in a text. `text` is `source[start:end]`, and `value` already includes `scale`."""

    value: Fraction
    text: str
    start: int
    end: int
    scale: Fraction = _ONE

    @property
    def is_percent(self) -> bool:
        return self.scale == _PERCENT


def find_quantities(text: str) -> list[Quantity]:
    """The quantities of an English or Chinese text, in reading order.

    >>> [(q.text, str(q.value)) for q in find_quantities("On May 5th, two thirds of $1,200 earned 15%.")]
    [('two thirds', '2/3'), ('1,200', '1200'), ('15%', '3/20')]
    """
    folded, offsets = _fold(text)
    quantities: list[Quantity] = []
    position = taken = 0
    while candidate := _CANDIDATE.search(folded, position):
        start = candidate.start()
        value: Fraction | None
        if position := _plain_end(folded, start):
            value, scale = _to_fraction(folded[start:position]), _ONE
        else:
            before = ["", "", "", *_TOKEN.findall(folded, max(0, start - 40), start)]
            if position := _skip(folded, start, before):
                continue
            value, scale, position = _read(folded, start, before)
            if value is None:
                continue
            if taken <= (sign := _sign_start(folded, start, position, before)) < start:
                value, start = -value, sign
        first, last, taken = offsets[start], offsets[position - 1] + 1, position
        quantities.append(Quantity(value, text[first:last], first, last, scale))
    return quantities


# Folding

_GROUP_SPACE = re.compile(r"(?<=\d)[\xa0\u2007\u2009\u202f](?=\d{3}(?!\d))")
_NO_BREAK_BETWEEN_WORDS = re.compile(r"[^\W\d][\xa0\u2007\u2009\u202f][^\W\d]")
_GROUP_COMMA = re.compile("(?<=[０-９])，(?=[０-９])|，(?=0[0-9]{2})")  # otherwise it ends a Chinese clause
_TO_FOLD = re.compile(r"[^ -~一-鿿。，、]")
_SPARE_SPACES = re.compile("(?<=[ 一-鿿]) +|(?<! ) ++(?=[一-鿿])")  # Chinese may come split into words
_GROUP = "\x00"  # stands for a space that may group digits
_LOOKALIKES = {"⁄": "/", "∕": "/", "−": "-", "–": "-", "‐": "-", "‑": "-", "﹣": "-", "∶": ":", "’": "'", "﹪": "%"}


def _fold(text: str) -> tuple[str, Sequence[int]]:
    """The text in lower case, with ASCII digits and signs and single spaces, and each character's place in `text`."""
    folded = text
    if not text.isascii():
        folded = _GROUP_COMMA.sub(",", folded)
        # Where no-break spaces are the only spaces, they say nothing about the digits beside them.
        if " " in text or not _NO_BREAK_BETWEEN_WORDS.search(text):
            folded = _GROUP_SPACE.sub(_GROUP, folded)
    folded = _TO_FOLD.sub(_fold_character, folded).lower()
    if "  " not in folded and (folded.isascii() or " " not in folded):
        return folded, range(len(text))
    offsets = list(range(len(text)))
    for spare in _SPARE_SPACES.finditer(folded):
        offsets[spare.start() : spare.end()] = [-1] * len(spare[0])
    offsets = [i for i in offsets if i >= 0]
    return "".join([folded[i] for i in offsets]), offsets


def _fold_character(match: re.Match[str]) -> str:
    char = match[0]
    if char.isspace() or char == "\u200b":
        return " "
    if char.isdecimal():
        return str(unicodedata.decimal(char))
    if "！" <= char <= "～":
        return chr(ord(char) - 0xFEE0)
    return "i" if char == "İ" else _LOOKALIKES.get(char, char)  # the one letter that `lower` makes longer


# Reading

_VULGAR = {char: Fraction(unicodedata.normalize("NFKC", char).replace("⁄", "/")) for char in "½⅓⅔¼¾⅕⅖⅗⅘⅙⅚⅐⅛⅜⅝⅞⅑⅒"}
_CANDIDATE = re.compile(
    rf"[0-9{''.join(_VULGAR)}{FIRST_CHARACTERS}]|(?<![a-zà-ÿ])(?:{FIRST_WORD})(?![a-zà-ÿ])"
    r"|\.(?<![\w.)%?!]\.)(?=[0-9])|\((?= ?\(?[0-9]{1,30}\)? ?/)"
)
_TOKEN = re.compile(r"[a-z]+|[0-9]+|[^ ]")
_WHOLE = (
    r"(?:(?<!\d,)[1-9](?:\d{0,2}(?:,\d{3})++|\d?(?:,\d\d){1,8},(?!100)\d{3})(?!,?\d)"  # 80,95,100 are marks
    rf"|[1-9]\d{{0,2}}(?:(?:{_GROUP}\d{{3}})+|(?: \d{{3}}){{0,5}} 0\d\d(?: \d{{3}}){{0,5}})(?!\d)|\d++)"
)
_DECIMAL = re.compile(rf"{_WHOLE}(?:\.\d+)?|\.\d+")
_FRACTION = re.compile(
    rf"(\( ?)?(\()?(?<!/)(\d++)(?(2)\)) ?/ ?(?(2)\()(?=0*+[1-9])({_WHOLE})(?(2)\))(?![./]\d)"
    r"(?:(?:st|nd|rd|th)s?\b)?(?(1) ?\))"
)
_MIXED = re.compile(r"[ -](?:and|&)[ -]|又|[ -]?(?=[^a-z ])")
_AND_A_HALF = re.compile("个半(?![圆径球])")
_PERCENT_SIGN = re.compile(r" ?%|[ -]?(?:per[ -]?cent|pct)\b")
_CURRENCIES = "$£€¥￥₹"
_ABBREVIATIONS = {"k": 10**3, "m": 10**6, "mn": 10**6, "b": 10**9, "bn": 10**9}
_ABBREVIATION = re.compile(rf"({'|'.join(_ABBREVIATIONS)})\b")
_THOUSANDS_OF = re.compile(r"k (?:dollars|euros|people|followers|subscribers|views|a year|per year)\b")
_SECOND_OPERAND = re.compile(r"(?: [a-z]+){0,2} and ")


def _read(text: str, start: int, before: list[str]) -> tuple[Fraction | None, Fraction, int]:
    """The unsigned value at `start`, its scale and its end."""
    value, scale, end = _read_number(text, start, before)
    takes_two = before[-1] == "between" or before[-1] == "of" and before[-2] in ("sum", "product", "difference")
    if takes_two and (cut := text.rfind(" and ", start, end)) > 0 and not _SECOND_OPERAND.match(text, end):
        value, scale, end = _read_number(text[start:cut], 0, before)
        return value, scale, start + end
    return value, scale, end


def _read_number(text: str, start: int, before: list[str]) -> tuple[Fraction | None, Fraction, int]:
    value: Fraction | None
    in_digits = not text[start].isalpha() and text[start] != "〇"
    if fraction := in_digits and _read_fraction(text, start):
        value, end = fraction
    elif in_digits and (digits := _DECIMAL.match(text, start)):
        value, end = _to_fraction(digits[0]), digits.end()
        if value.denominator == 1 and before[-1] != "into":
            value, end = (
                read_denominator(text, value.numerator, end) or read_numerator(text, value, end) or (value, end)
            )
    elif text[start] in FIRST_CHARACTERS:
        value, end = read_chinese_number(text, start)
        if text.startswith("百分之", start):
            return value, _PERCENT, end
    else:
        value, end = read_english_number(text, start, before)
    if value is None:
        return None, _ONE, end
    if value.denominator == 1 and not fraction and (part := _read_fractional_part(text, value.numerator, end)):
        unit = value if not in_digits and value in (10**3, 10**6, 10**9) else 1  # "a million and a half"
        value, end = value + part[0] * unit, part[1]
    if percent := _PERCENT_SIGN.match(text, end):
        return value / 100, _PERCENT, percent.end()
    multiplier, rest, stop = _read_scale(text, end, before, in_digits)
    if stop == end or not in_digits and value.denominator == 1 and value >= 100:
        return value, _ONE, end
    return value * multiplier + rest, Fraction(multiplier) if in_digits and not rest else _ONE, stop


def _read_fraction(text: str, start: int) -> tuple[Fraction, int] | None:
    if vulgar := _VULGAR.get(text[start : start + 1]):
        return vulgar, start + 1
    match = _FRACTION.match(text, start)
    return (_to_fraction(match[3]) / _to_fraction(match[4]), match.end()) if match else None


def _read_fractional_part(text: str, whole: int, end: int) -> tuple[Fraction, int] | None:
    """The proper fraction that makes `whole` a mixed number."""
    if half := _AND_A_HALF.match(text, end):
        return Fraction(1, 2), half.end()
    if not (joiner := _MIXED.match(text, end)):
        return None
    part: tuple[Fraction | None, int] | None = _read_fraction(text, joiner.end())
    if part and whole >= 1000 and joiner[0] == " ":  # "in 2019 1/3 of them left"
        return None
    if "又" in joiner[0]:
        part = part or read_chinese_fraction(text, joiner.end())
    elif len(joiner[0]) > 1:
        part = part or read_english_fraction(text, joiner.end())
    return (part[0], part[1]) if part and part[0] and part[0] < 1 else None


def _read_scale(text: str, end: int, before: list[str], in_digits: bool) -> tuple[int, int, int]:
    # Without a currency sign, 5k is a race and 5m a length.
    if (short := _ABBREVIATION.match(text, end)) and (_is_currency(before[-1]) or _THOUSANDS_OF.match(text, end)):
        return _ABBREVIATIONS[short[1]], 0, short.end()
    english = read_english_scale(text, end)
    return read_chinese_scale(text, end) if in_digits and english[2] == end else english


def _is_currency(token: str) -> bool:
    return token != "" and token in _CURRENCIES


def _to_fraction(digits: str) -> Fraction:
    if len(digits) > _MAX_DIGITS:
        return Fraction(10**_MAX_DIGITS)
    if digits.isdigit():
        return Fraction(int(digits))
    whole, _, decimals = re.sub(r"[^\d.]", "", digits).partition(".")
    return Fraction(int(whole + decimals), 10 ** len(decimals))


# Signs

_SIGN = re.compile(rf"(?:-|\b(?:minus|negative)[ -]|[负負]|零下) ?(?:[{_CURRENCIES}] ?)?$")
_BEFORE_DASH = f" ([{{=:,;<>+*/×÷~\"'“，、。{_CURRENCIES}是为到至了温于得和与比有约在达从由"
_BEFORE_MINUS = re.compile(
    r"(?:^|[.:=(?!]|\b(?:is|was|are|were|be|been|equals?|to|of|at|from|by|than|and|or|about|around|between|plus|times"
    r"|minus|add|subtract|multiply|reach(?:e[sd])?|hits?|reads?|show(?:s|ed)|scored|below|above)) ?$"
)


def _sign_start(text: str, start: int, end: int, before: list[str]) -> int:
    """Where the number's minus sign starts, or `start`. The same marks and words also subtract, join and range."""
    token = before[-2] if _is_currency(before[-1]) else before[-1]
    if token not in ("-", "minus", "negative", "负", "負", "下"):
        return start
    if not (sign := _SIGN.search(text, max(0, start - 12), start)):
        return start
    at = sign.start()
    lead = text[max(0, at - 16) : at]
    if sign[0][0] == "-":
        attached = not sign[0].startswith("- ") and not "a" <= text[start] <= "z"
        after_number = lead.endswith(" ") and lead[-2:-1] != "" and (lead[-2].isdigit() or lead[-2] in ")%")
        subtracted = lead.endswith("-") and lead[-2:-1].isdigit()  # "5--3"
        is_sign = attached and (subtracted or lead[-1:] in _BEFORE_DASH and not after_number)
    elif sign[0][0] == "m":
        in_degrees = text.startswith((" degree", "°", " °"), end) and not re.search(r"\d|degree", lead[-10:])
        is_sign = in_degrees or bool(_BEFORE_MINUS.search(lead))
    else:
        is_sign = not text.startswith(("场", "局", "盘"), end)  # 胜3场负2场: games lost
    return at if is_sign else start


# Digits and number words that count nothing

_MONTHS = "january february march april may june july august september october november december"
_MONTH_NAMES = frozenset(f"{_MONTHS} jan feb mar apr jun jul aug sep sept oct nov dec".split())
_ALSO_WORDS = frozenset(["jan", "mar", "april", "may", "june", "august"])  # people, and a verb
_DATE_LEADS = frozenset(["on", "by", "until", "till", "since", "from", "before", "after", "through", "between", "is"])
_DAY, _MONTH = r"(?:[12]\d|3[01]|0?[1-9])", r"(?:1[0-2]|0?[1-9])"
_COUNTED = r"(?:people|men|women|children|were|are|of|more|fewer|[a-z]+s (?:were|are|came|went|attended|visited))\b"
_YEAR = rf"(?:1[5-9]|20)\d\d(?![.,]?\d| {_COUNTED})"
_NTH = r"(?:st|nd|rd|th)\b"
_DAY_AFTER_MONTH = re.compile(rf"{_DAY}(?:-{_DAY})?({_NTH})?(?![\w%]|[.,/:]\d(?!\d{{3}}))( ?,? ?{_YEAR})?")
_YEAR_AFTER_MONTH = re.compile(rf"{_YEAR}(?= ?(?:[^a-z ]|$)| (?:the|an?|s?he|they|it|there|and|to|was|is)\b)")
_DAY_BEFORE_MONTH = re.compile(rf"{_DAY}(?:{_NTH}(?: of)?)?[ -]({'|'.join(_MONTH_NAMES)})\b(\.?,?[ -]{_YEAR})?")
_PEOPLE = re.compile(r" (?:people|men|women|children|were|of)\b")
_PLURAL = re.compile(rf" (?:{_COUNTED}|(?!was|his)[a-z]{{2,}}s\b)")
_HOUR = r"(?:1[0-2]|0?[1-9]|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve)"
_ON_THE_CLOCK = rf"{_HOUR}(?:[:.]?[0-5]\d|[ -](?:fifteen|thirty|forty[ -]five))?"
_NOT_A_QUANTITY = re.compile(
    rf"(?:{_DAY}/{_DAY}/\d\d|{_DAY}([-./]){_DAY}\1\d{{4}}|\d{{4}}([-./]){_MONTH}\2{_DAY})(?![-./]?\d)"
    rf"|{_ON_THE_CLOCK}(?:(?: ?- ?| to | and ){_ON_THE_CLOCK})?"
    r" ?(?:[ap](?: ?\. ?)?m\b|o ?' ?clock|o ?clock|noon|midnight)"
    rf"|(?:half|a quarter|five|ten|twenty) past {_HOUR}\b|a quarter to {_HOUR}\b"
    rf"|{_WHOLE}(?:{_NTH}| (?:nd|rd|th)\b)"
    r"|(?:(?<=[a-z]\^)|(?<=(?<![a-z])m)|(?<=(?<![a-z])(?:[cdkm]m|ft|in|yd|mi|mp|co)))[23](?![a-z\d]|\.\d)"
)
_CLOCK = re.compile(r"(?<!\d:)(?:[01]?\d|2[0-4]) ?:[0-5]\d(?::[0-5]\d)?(?![:.]?\d)")
_RATIO_BEFORE = re.compile(r"(?:\b(?:ratios?|scale|odds|proportion)\b|[的之]比(?!赛)|比[是为例值])[^.?!。]*$")
_RATIO_AFTER = re.compile(r" (?:ratio|scale|odds)\b|的比(?!赛)")
_TIME_LEADS = frozenset(["at", "until", "till", "by", "before", "after", "from"])


def _skip(text: str, start: int, before: list[str]) -> int:
    """The end of a date, clock time, ordinal or unit's exponent that starts at `start`, else 0."""
    if match := _NOT_A_QUANTITY.match(text, start):
        return max(match.end(), _skip_date(text, start, before))
    if (clock := _CLOCK.match(text, start)) and not _RATIO_AFTER.match(text, clock.end()):
        is_ratio = before[-1] not in _TIME_LEADS and _RATIO_BEFORE.search(text, max(0, start - 80), start)
        if not is_ratio:
            return clock.end()
    return _skip_date(text, start, before) or (0 if text.isascii() else skip_name(text, start))


def _skip_date(text: str, start: int, before: list[str]) -> int:
    if before[-1] == "." and before[-2] in _MONTH_NAMES and before[-2] not in _MONTHS.split():
        before = before[:-1]
    if (month := before[-1]) in _MONTH_NAMES:
        if day := _DAY_AFTER_MONTH.match(text, start):
            if day[1] or day[2] or _is_day(text, day.end(), month, before[:-1]):
                return day.end()
        elif year := _YEAR_AFTER_MONTH.match(text, start):
            return year.end()
    if day := _DAY_BEFORE_MONTH.match(text, start):
        is_word = day[1] in _ALSO_WORDS or day[1] == "march"
        stands_alone = not text[day.end() : day.end() + 2].strip().isalpha() and not text.startswith("'", day.end())
        if (
            day[2]
            or before[-1] in _DATE_LEADS
            and not text.startswith(" be ", day.end())
            or stands_alone
            or not is_word
        ):
            return day.end()
    return 0


def _is_day(text: str, end: int, month: str, before: list[str]) -> bool:
    """Whether a small number after a month's name is its day: not in "in March 30 came" or "gave May 5 apples"."""
    if before[-1] in ("in", "during", "last", "each", "every"):
        return False
    if before[-1] in _DATE_LEADS and before[-1] != "is":
        return before[-1] == "on" or not _PEOPLE.match(text, end)
    if _PLURAL.match(text, end):
        return False
    if month not in _ALSO_WORDS or before[-1] in ("is", "was", "of", "") or before[-1].endswith("day"):
        return True
    follows_a_date = any(a in _DATE_LEADS and b in _MONTH_NAMES for a, b in pairwise(before))
    return follows_a_date or text.startswith((" is ", " was "), end) or before[-1] == "." or before[-2].endswith("day")


# The fast path

_PLAIN = re.compile(r"(?<=[ $])([0-9]+(?:\.[0-9]+)?)(?: ([a-z]{3,})| ?[.,?](?: [a-z]| ?$))")
_SPECIAL_WORDS = CONTINUING_WORDS | _MONTH_NAMES | {"minus", "negative", "noon", "midnight", "oclock"}
_SPECIAL_AFTER = _SPECIAL_WORDS | {"and", "per", "percent", "pct"}


def _plain_end(text: str, start: int) -> int:
    """The end of bare digits between ordinary words, else 0. Most quantities are these, and no rule applies to them."""
    if not (plain := _PLAIN.match(text, start)) or plain[2] in _SPECIAL_AFTER:
        return 0
    previous = text[max(0, start - 16) : start].rstrip(" $.,").rpartition(" ")[2]
    return plain.end(1) if previous.isascii() and previous.isalpha() and previous not in _SPECIAL_WORDS else 0
