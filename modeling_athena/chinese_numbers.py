"""Chinese numerals, alone or after digits. Every function takes unspaced text with ASCII digits, and a position."""

import re
from fractions import Fraction

_DIGITS = {char: n for n, char in enumerate("零一二三四五六七八九")} | {"〇": 0, "两": 2, "兩": 2}
_SCALES = {"十": 10, "百": 100, "千": 1000, "万": 10**4, "萬": 10**4, "亿": 10**8, "億": 10**8}
FIRST_CHARACTERS = "".join([*_DIGITS, "十百千万萬"])

_DIGIT = "[零〇一二三四五六七八九]"
_NUMERAL = f"[{''.join(_DIGITS)}{''.join(_SCALES)}]"
_CLASSIFIER = (
    "[个個只隻条條根本支枝张張件块塊辆輛台臺架艘棵株朵头頭匹名位人份袋箱盒包瓶桶筐篮盘碗杯捆堆批套双雙对副串把颗粒枚片"
    "页頁道题篇首封幅间間座栋层排行列组队段节次趟遍圈场局轮步种種类门家户所部盏顶面扇笔项票股册卷罐壶盆]"
)
_UNIT = (
    "(?:[千厘分毫]?米|[千毫]?克|千[瓦卡]|公[斤里顷分升]|平方|立方|毫?升|个?小时|分钟|个?星期|个月|个?百分点|美元|摄氏度"
    "|[吨噸斤两亩里尺寸元毛秒天周年岁歲倍度折]|角(?![形板尺函])|成(?![不变])|(?<!十)分(?![别成给为之]))"
)
_HEAD = re.compile(r"\d{1,8}(?![\d.])|(?!一[共样些半起定直般])[零〇一二两兩三四五六七八九]|(?=十)")
_SCALE = re.compile(r"(十|百(?![分货帕])|千(?![克米瓦卡焦帕伏赫])|[万萬亿億])")
_DECIMALS = re.compile(rf"[点點]({_DIGIT}{{1,30}})")
_DECIMAL_DIGITS = re.compile(r"\d{1,30}(?:\.\d{1,30})?(?!\d)")
_OVER = re.compile("分之")
_POWER_OVER = re.compile("([百千万萬])分之")
_YEAR = re.compile(f"[一二]{_DIGIT}{{3}}(?=年)")
_DISCOUNT = re.compile("[一二三四五六七八九]{2}(?=折)")  # 七五折 is 7.5折
_RUN = re.compile(f"{_NUMERAL}+")
_COUNTED = re.compile(f"(?:{_UNIT}|{_CLASSIFIER}|[加减乘除又多余]|等于)")
_COUNTED_ONE = re.compile(rf"(?:{_UNIT}|[加减乘除又]|个半)")
_ONE_AS_OBJECT = re.compile(f"(?<=[了剩下走掉有出去来多少])一{_CLASSIFIER}(?:[,.;?!，。]|$)")  # no noun: not an article
_EACH = re.compile(f"一{_CLASSIFIER}")
_CLAUSE_END = re.compile(r"\W|$|[的和与是]")
_LEADS_TO_NUMBER = tuple("是为于加减乘除以上去得和与比负負下")
_LEADS_TO_NAME = ("第", "星期", "礼拜", "几", "统", "唯", "同", "另", "某", "任", "每")
_WEEKDAY_OR_YEAR = re.compile("(?<![每一两])[周週初高][一二三四五六](?![十百千万])")
_NAME = re.compile(r"(?:年级|年級|季度|等奖|车间|小队|中队|\( ?\w ?\)班|(?:[、,，和][一二三四五六\d]){1,5}两?个?年级)")
_WORD = re.compile(
    "万一|十分(?![钟之])|四[周面]|四舍五入|三轮|两头|一年一度|[两三四五六]位小?数|十一(?=[”长假]|黄金|期间)|[千百]万(?=[别不要富])"
)

_COUNT = r"(?:\d{1,2}|[一二两三四五六七八九十]{1,3})"
_HOUR = r"(?:[01]?\d|2[0-4]|二?十[一二三四五六七八九]?|[零一二两三四五六七八九])"
_MINUTES = rf"(?:(?:零?{_COUNT}分(?![钟之])(?:{_COUNT}秒)?|[半整]|钟|[一三]刻))"
_DATE_OR_TIME = re.compile(
    rf"(?:(?:\d{{4}}|{_DIGIT}{{4}})年)?(?:1[0-2]|0?[1-9]|十[一二]?|[一二三四五六七八九])月"
    rf"(?:{_COUNT}[日号](?:[到至~-]{_COUNT}[日号])?)?"
    rf"|{_HOUR}[点點](?:(?=[零十\d]|.十){_MINUTES}|[半整钟]|[一三]刻|[0-5]\d|[二三四五]?十{_DIGIT}?|(?!{_DIGIT}))"
    rf"|{_HOUR}时(?:{_MINUTES}|(?=[到至]{_HOUR}时))"
)
_HOUR_OF_DAY = re.compile(rf"(?:(?<=[上下中]午|[早晚]上|[早凌清]晨|傍晚)|(?<=时[到至])){_HOUR}时")


def skip_name(text: str, start: int) -> int:
    """The end of a date, clock time or ordinal that starts at `start`, else 0."""
    if match := _DATE_OR_TIME.match(text, start) or _HOUR_OF_DAY.match(text, start):
        return match.end()
    digits = _DECIMAL_DIGITS.match(text, start) or _RUN.match(text, start, start + 30)
    if not digits:
        return 0
    if name := _NAME.match(text, digits.end()):
        return name.end()
    is_class = text.endswith(("(", "( "), 0, start) and text.startswith((")班", " )班"), digits.end())
    return digits.end() if is_class or text.endswith("第", 0, start) else 0


def read_number(text: str, start: int) -> tuple[Fraction | None, int]:
    """The numeral at `start` and its end. No value means that it is part of a word."""
    if word := _WORD.match(text, start):
        return None, word.end()
    if start and _WEEKDAY_OR_YEAR.match(text, start - 1) and not _COUNTED.match(text, start + 1):
        return None, start + 1
    if text.endswith(("星期", "礼拜"), 0, start) and not text.endswith(("个星期", "每星期"), 0, start):
        return None, start + 1
    if power := _POWER_OVER.match(text, start):
        numerator = _decimal(text, power.end())
        return (numerator[0] / _SCALES[power[1]], numerator[1]) if numerator else (None, power.end())
    if spelt := _YEAR.match(text, start) or _DISCOUNT.match(text, start):
        return Fraction(int(_spell(spelt[0])), 10 if len(spelt[0]) == 2 else 1), spelt.end()
    if not (number := _decimal(text, start)):
        return None, start + 1
    value, end = number
    if fraction := read_numerator(text, value, end):
        return fraction
    if end > start + 1:
        return (None, end) if text.endswith("几", 0, start) else number
    if text[end : end + 1] in _DIGITS and text[end] != "两" and (run := _RUN.match(text, start)):
        return None, run.end()  # 五一 is a holiday, 三四百 a guess
    return number if _counts(text, start) else (None, end)


def read_numerator(text: str, denominator: Fraction, end: int) -> tuple[Fraction | None, int] | None:
    """The fraction, if 分之 follows a denominator; without a value if it is a question, as 三分之几 is."""
    if not (over := _OVER.match(text, end)) or not denominator:
        return None
    numerator = _decimal(text, over.end())
    return (numerator[0] / denominator, numerator[1]) if numerator else (None, over.end())


def read_fraction(text: str, start: int) -> tuple[Fraction | None, int] | None:
    """The 三分之一 of 二又三分之一."""
    denominator = _decimal(text, start)
    return read_numerator(text, *denominator) if denominator else None


def read_scale(text: str, end: int, limit: int = 10**9) -> tuple[int, int, int]:
    """What follows a number n, as (multiplier, rest, end): the whole is n * multiplier + rest."""
    multiplier, rest, last = 1, 0, 1
    while (scale := _SCALE.match(text, end)) and last < _SCALES[scale[1]] < limit:
        last, end = _SCALES[scale[1]], scale.end()
        multiplier, rest = multiplier * last, rest * last
        start = end + text.startswith(("零", "〇"), end)
        if not (tail := _cardinal(text, start, last)) or not 0 < tail[0] < last:
            continue
        following = _SCALE.match(text, tail[1])
        if following and _SCALES[following[1]] <= max(last, 1000):  # 三百四百 is two numbers
            continue
        if start > end or tail[1] > start + 1 or text[start] == "十":
            rest, end = rest + tail[0], tail[1]
        elif text[start] not in "两兩" and (last == 10 or not _EACH.match(text, start)):  # 三万一台 is a price
            rest, end = rest + tail[0] * last // 10, tail[1]  # 一万五 is short for 一万五千
    return multiplier, rest, end


def _cardinal(text: str, start: int, limit: int = 10**9) -> tuple[int, int] | None:
    if not (head := _HEAD.match(text, start)):
        return None
    multiplier, rest, end = read_scale(text, head.end(), limit)
    return (int(_spell(head[0]) or 1) * multiplier + rest, end) if end > start else None


def _decimal(text: str, start: int) -> tuple[Fraction, int] | None:
    if digits := _DECIMAL_DIGITS.match(text, start):
        return Fraction(digits[0]), digits.end()
    if text.startswith("百分之百", max(0, start - 3)) and start >= 3:
        return Fraction(100), start + 1
    if not (whole := _cardinal(text, start)):
        return None
    if decimals := _DECIMALS.match(text, whole[1]):
        multiplier, rest, end = read_scale(text, decimals.end())
        return Fraction(f"{whole[0]}.{_spell(decimals[1])}") * multiplier + rest, end
    return Fraction(whole[0]), whole[1]


def _spell(characters: str) -> str:
    return "".join(str(_DIGITS.get(char, char)) for char in characters)


def _counts(text: str, at: int) -> bool:
    """Most lone numerals are parts of words and names, so one counts only with a measure word or in a sum."""
    char, lead = text[at], text[max(0, at - 2) : at]
    if char in "两兩" and lead[-1:] and (lead[-1].isdigit() or lead[-1] in _DIGITS or lead[-1] in _SCALES):
        return False  # the unit of weight
    if lead.endswith(("负", "負", "零下")) or lead.endswith(_LEADS_TO_NUMBER) and _CLAUSE_END.match(text, at + 1):
        return True
    if char in "零〇":
        return text.startswith(("度", "分", "摄氏度"), at + 1) and not lead[-1:].isdigit()
    if char == "一":
        return not lead.endswith(_LEADS_TO_NAME) and bool(
            _COUNTED_ONE.match(text, at + 1) or _ONE_AS_OBJECT.match(text, at)
        )
    return bool(_COUNTED.match(text, at + 1))
