import dataclasses
import time
import timeit
from fractions import Fraction
from unittest import mock

import cn2an
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from text_to_num import text2num

from modeling_athena.quantities import find_quantities

seeded = settings(derandomize=True, deadline=None, max_examples=200, database=None)

# Each sentence marks its quantities as <span=value>, or as <span> where the span is the value. All else is no quantity.
KINDS = {
    "separators": [
        "The pier cost $<48,750=48750> and the road $<2,300,000.50=2300000.5>, sadly.",
        "A flat is Rs.<25,00,000=2500000> and a stamp Rs.<50>.",
        "It seats <12\u2009500=12500>, or <14\u202f250=14250>, or <1\xa0200\xa0300=1200300>, or <60 000=60000>.",
        "She threw <2>,<3>,<6> and he threw <1>, <100> and <200>.",
        "Marks of <80>,<95>,<100> and <100>,<200>,<30>.",
        "We bought <4> <250>-gram bags.",
    ],
    "decimals": [
        "Add <.75> to <6.5> and $<.50>.",
        "Ida has <7> cups.She breaks <2>.How many cups.<5> are left...<3> now.",
        "It is <three point one four=3.14> or <zero point five=0.5> or <two point twenty-five=2.25>.",
        "He made <two=2> <three=3> point shots.",
    ],
    "fractions": [
        "Mix <3/5>, <¾=3/4>, <5⁄6=5/6>, <(1/9)=1/9>, <( 7 / 8 )=7/8>, <4 / 7=4/7> and <5/8ths=5/8>.",
        "Take <1/1,000=1/1000> of it (<1/3> of a gram) at $<6>/hour.",
        "What are <1>/<0> and <1.5>/<3>?",
        "It takes <((2)/(7))=2/7> of a day.",
    ],
    "mixed numbers": [
        "Cut <4 2/5=22/5>, <3¼=13/4>, <3 ¼=13/4>, <1-3/4=7/4>, <6 and 1/2=13/2> and <1(1/2)=3/2> feet.",
        "Walk <five and a half=11/2> miles, <7 and a half=15/2> miles or <one and three quarters=7/4> miles.",
        "A <two-and-a-half=5/2>-hour film of <one hundred and two thirds=302/3> scenes.",
        "In <2019> <1/3> of them left, and <5> <7/2>-inch nails stayed.",
        "Find the sum of <3> and <1/4>, then <8> - <1/2>.",
        "Wait an hour and <a half=1/2> for <a million and a half=1500000> votes.",
    ],
    "percentages": [
        "Up <8%=0.08>, <8 %=0.08>, <2.5 percent=0.025>, <40 per cent=0.4> or <sixty-five percent=0.65>.",
        "Off by <33 1/3%=1/3>, <-4%=-0.04> or <3> percentage points.",
    ],
    "signs": [
        "<-3> is above <−12=-12>, (<-7>), <-$8=-8>, $<-9> and <-1/2>.",
        "It fell to <minus 6=-6>, then <negative eleven=-11>, a chilly <minus 2=-2> degrees.",
        "Work out <9> minus <4>, <9> - <4>, <9>-<4>, <9> -<4>, $<9>-$<4> and his age minus <4>.",
        "In <2>-<6> weeks gate C-<14> gets a <10>-foot sign.",
        "What is <5> - <-2> or <5> minus <negative 2=-2> or <5>-<-2>?",
    ],
    "number words": [
        "Of <six hundred and forty two=642> ants, <thirty-eight=38> left and <zero=0> came.",
        "Pay <a thousand=1000>, <a hundred and ten=110>, <nineteen hundred=1900> or <one thousand, two hundred=1200>.",
        "Between <four hundred=400> and <five hundred=500> came, not <seven=7> and <eight=8>.",
        "Between <five hundred=500> and <two thousand=2000> saw <two hundred and three thousand=203000> stars.",
        "Get <three=3> <ten=10>-dollar bills, <forty=40> <2>-cent stamps and <twenty=20> <five=5>-dollar bills.",
        "A <twenty-five=25>-dollar hat, a <thirty=30>-second advert and <twenty=20> first graders.",
        "Often someone weighs tents, hundreds of them, or several thousand.",
    ],
    "word fractions": [
        "Use <four fifths=4/5>, <one-half=1/2>, <one third=1/3>, <three-quarters=3/4> or <3 tenths=3/10>.",
        "<A fifth=1/5> of us ate <a quarter=1/4> of it and <three quarters=3/4> of a pie.",
        "Sales fell by <a third=1/3>. Add <a quarter=1/4> cup and <a 10th=1/10> of the rest.",
        "Al has <three=3> quarters, <one=1> quarter, a quarter and <four=4> nickels; <3> quarters are old.",
        "A third crate went to <six=6> fourth graders, <one=1> fifth grader and <two=2> third-graders.",
        "Split it into <two=2> halves or into <three=3> thirds.",
        "Take <seven twenty-fifths=7/25> or <nine hundredths=9/100> in <one=1> second.",
    ],
    "scale words": [
        "Of <3.5 billion=3500000000>, <half a million=500000> got $<7k=7000> or £<2m=2000000> for a <5>k and <9>m.",
        "<Two and a half million=2500000>, <2 million 400 thousand=2400000> and <3 hundred thousand=300000>.",
        "It has <4> hundreds, <2 million=2000000> and <five=5> more.",
    ],
    "currency and units": [
        "Pay £<3>, €<4.20>, ¥<600>, <80>p or <35>¢ for <2>kg on a <6>x<9> mat.",
        "Areas of <7> cm2, <8> m², <9> m^2 and <10>m3, at <5>ft<3>in, with <4>^<2> on an mp3.",
        "Buy <three=3> dozen, a dozen, half a dozen, a pair, half of it, twice or double that.",
        "It costs ＄<１，２５０．５=1250.5>, up <２０％=0.2>, or <٤٢=42>.",
    ],
    "dates": [
        "On 11/3/2021, 3/11/21, 2021-11-03 and 3.11.2021 we sold <8>.",
        "From March 9 to April 12, on 4 July 1999, on June 2nd, 2020 and on the 1st of May, 2001 we sold <8>.",
        "In October <25> people came, in May <300> were sold and in June <12> left. By July <30> people knew.",
        "Sam gave May <6> plums, April <7> and June <8>. All <5> may go; <20> march on.",
        "Her birthday is May 6. On Dec. 24 shops shut. In June 2020 it rained, unlike in <1987>.",
        "On March 3, <2000> people saw a <5>-<12>-<13> triangle.",
    ],
    "clock times": [
        "At 4:45, 16:05, 9 am, 11 p.m., 7:15PM, 6.30 pm, ten o'clock or half past two we had <3> amber beads.",
        "Open from 9 to 5 pm or 2-4 pm.",
        "Mix <5>:<4>, in the ratio of <7>:<20>, on a <1>:<50> scale or as <2>:<3>:<10>.",
    ],
    "ordinals": [
        "The 2nd, 43rd, thirty-first and the one hundred and fifth runners get <4> each.",
        "On her twenty first birthday the first <nine=9> came, on the one hundredth day.",
    ],
    "the pronoun one": [
        "The third one, each one, no one, a blue one, a plastic one and the one with spots help one another.",
        "Which one is it? The striped one costs more. They left one by one.",
        "<One=1> ruler broke, <one=1> of us left, and the cat ate <one=1>.",
        "He knows that <one=1> bag has <2> for every <one=1> apple, and gave the dog <one=1> bone.",
    ],
    "Chinese numerals": [
        "有<三百零五=305>人，<十二=12>辆车，<两=2>只猫，<五=5>本书，<三点一四=3.14>米，吃了<一=1>个。",
        "<4万=40000>元，<2.5亿=250000000>人，<两万八=28000>，<6万2千=62000>，<1亿3000万=130000000>，<三万=30000>一台。",
        "重<8>千克，长<三=3>千米，<一千五百=1500>米，<2万=20000>千瓦，涨<3>个百分点，<4>百分点，<一=1>千克。",
        "<五分之二=2/5>，<三又四分之一=13/4>，<2又1/2=5/2>，<百分之二十五=0.25>，<百分之8=0.08>，<百分之百=1>。",
        "<负七=-7>，<零下12=-12>度，气温是<-3>度，<8>米-<3>米，胜<3>场负<2>场，<一个半=3/2>小时，打<八五=8.5>折。",
        "甲有<120>，<150>是乙的，共<１２，５００=12500>，比是<3>：<10>。",
        "投资 <75 万=750000> 元 ， 用 去 <( 2 / 9 )=2/9> ， 第 3 天 五 年级 一 共",
    ],
    "Chinese words": [
        "统一零售的一些零件一共一样多，十分好，用了一半，一条路，一个人，占百分之几或几分之几？",
        "星期五张三和王五在四川的百货店买三角形，万一是周三，千万别去。",
        "2020年3月9日和五月一日，上午9时、7点45分、八点半，四年级和三（2）班第五名、第12名有<6>人。",
        "<2018>年行了<3>小时<20>分钟，共<5>个月。",
    ],
}
SENTENCES = [pytest.param(line, id=f"{kind}-{i}") for kind, lines in KINDS.items() for i, line in enumerate(lines)]


def unmark(marked):
    text, expected = "", []
    for i, piece in enumerate(marked.replace(">", "<").split("<")):
        if i % 2:
            piece, _, value = piece.partition("=")
            expected.append((piece, Fraction(value or piece), len(text)))
        text += piece
    return text, expected


def values(text):
    return [quantity.value for quantity in find_quantities(text)]


@pytest.mark.parametrize("marked", SENTENCES)
def test_exactly_the_marked_spans_are_found_with_their_values(marked):
    text, expected = unmark(marked)
    assert [(q.text, q.value, q.start) for q in find_quantities(text)] == expected


@pytest.mark.parametrize("marked", SENTENCES)
def test_case_and_white_space_do_not_change_the_values(marked):
    text, _ = unmark(marked)
    variants = [text.upper(), text.lower(), text.title(), f"\n  {text} "]
    variants += [text.replace(" ", space) for space in ("  ", "\t", "\r\n", "\u3000", " \xa0")]
    if "\xa0" not in text:
        variants.append(text.replace(" ", "\xa0"))
    for variant in variants:
        assert values(variant) == values(text), variant


@pytest.mark.parametrize(
    ("text", "scale"),
    [
        ("7%", "1/100"),
        ("seven per cent", "1/100"),
        ("6 1/4%", "1/100"),
        ("百分之七", "1/100"),
        ("7.5 million", 10**6),
        ("0 million", 10**6),
        ("$7k", 1000),
        ("75万", 10**4),
        ("7千万", 10**7),
        ("7万5千", 1),
        ("seven million", 1),
        ("1/100", 1),
    ],
)
def test_scale_is_what_the_written_number_was_multiplied_by(text, scale):
    (quantity,) = find_quantities(text)
    assert quantity.scale == Fraction(scale)
    assert quantity.is_percent == (scale == "1/100")


def test_a_quantity_cannot_be_changed():
    with pytest.raises(dataclasses.FrozenInstanceError):
        find_quantities("3")[0].value = 4


ONES = "one two three four five six seven eight nine"
TEENS = "ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen"
TENS = "twenty thirty forty fifty sixty seventy eighty ninety"


def spell(n, hyphen, conjunction):
    for size, word in ((10**9, "billion"), (10**6, "million"), (1000, "thousand"), (100, "hundred")):
        if n >= size:
            count, rest = divmod(n, size)
            tail = f"{conjunction if rest < 100 else ' '}{spell(rest, hyphen, conjunction)}" if rest else ""
            return f"{spell(count, hyphen, conjunction)} {word}{tail}"
    if n < 20:
        return f"{ONES} {TEENS}".split()[n - 1]
    return TENS.split()[n // 10 - 2] + (hyphen + ONES.split()[n % 10 - 1] if n % 10 else "")


# Mostly zeros, since the gaps are where spelt numbers are irregular.
wholes = st.text("0000123456789", min_size=1, max_size=12).map(int).filter(bool)


@seeded
@given(wholes, st.sampled_from(["-", " "]), st.sampled_from([" and ", " "]))
def test_english_cardinals_agree_with_text2num(n, hyphen, conjunction):
    words = spell(n, hyphen, conjunction)
    assert values(f"We saw {words} birds.") == [text2num(words, "en")] == [n]


@seeded
@given(wholes, st.sampled_from(["", ".5", ".07", ".125"]))
def test_chinese_numerals_agree_with_cn2an(n, decimals):
    assert values(f"共{cn2an.an2cn(f'{n}{decimals}')}元。") == [Fraction(f"{n}{decimals}")]


@seeded
@given(st.integers(-(10**18), 10**18), st.sampled_from(["", ","]), st.sampled_from(["", ".5", ".025"]))
def test_formatted_digits_are_read_back_exactly(n, separator, decimals):
    assert values(f"It is {n:{separator}}{decimals}.") == [Fraction(f"{n}{decimals}")]


PIECES = [*"0159 ,./-:%()$^½²İß٣１，\x00\ud800\xa0\n零一两五十百千万亿点又负第年月个半", "分之", "000"]
PIECES += [f"{word} " for word in ("a", "and", "one", "twenty", "hundred", "million", "half", "thirds", "point")]
PIECES += [f"{word} " for word in ("minus", "may", "between", "of", "zero", "quarter", "percent", "an", "first")]


@settings(seeded, max_examples=1000)
@given(st.lists(st.sampled_from(PIECES), max_size=14).map("".join) | st.text())
def test_any_text_gives_ordered_spans_of_the_original(text):
    end = 0
    for quantity in find_quantities(text):
        assert end <= quantity.start < quantity.end <= len(text)
        assert quantity.text == text[quantity.start : quantity.end] == quantity.text.strip()
        end = quantity.end


WORDS = "has 5 12 1.5 2020 $3 . , and of to am per cent million thirds twenty-fifths may dec minus noon figs 万 第"


@settings(seeded, max_examples=500)
@given(st.lists(st.sampled_from(WORDS.split()), max_size=10).map(" ".join))
def test_the_fast_path_changes_no_result(text):
    with mock.patch("modeling_athena.quantities._plain_end", return_value=0):
        slow = find_quantities(text)
    assert find_quantities(text) == slow


@pytest.mark.parametrize("text", ["9" * 10_000, "0." + "3" * 10_000, "1/" + "7" * 10_000, "1" + ",000" * 5_000])
def test_an_enormous_number_is_one_quantity_past_any_digit_limit(text):
    (value,) = values(text)
    assert max(value.numerator, value.denominator) > 10**18


@pytest.mark.parametrize(
    "piece",
    ["1", "1,", "111,", "11,", "000 ", "1/", "(", " ", "1.", "1:", "one hundred and ", "a ", "一", "十万", "1万"],
)
def test_time_is_linear_in_the_length(piece):
    def seconds(repeats):
        # timeit pauses the garbage collector, whose cost depends on what else is imported.
        text = piece * repeats + "é"
        return min(timeit.repeat(lambda: find_quantities(text), timer=time.process_time, repeat=2, number=1))

    assert seconds(6400) < 64 * seconds(400) + 0.05  # 16 times the length: quadratic would be 256
