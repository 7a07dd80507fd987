"""The grammar that templates leave to the generator: verb forms, singulars, numerals, articles and capitals."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

_VERB = re.compile(r"\b(t|p|s|ed|en|ing)~(\w+)")
_ARTICLE = re.compile(r"\ba (?=[aeio]|u(?!ni|se)|hour|8|1[18]\b)")
_SENTENCE_START = re.compile(r"(?:^|[.?!] )[a-z]")


@dataclass(frozen=True)
class English:
    """Regular rules, with their exceptions from `english.yaml`."""

    verbs: Mapping[str, Sequence[str]]  # base -> past, past participle
    singulars: Mapping[str, str]
    numerals: Mapping[str, str]  # "21" -> "twenty-one", "2/3" -> "two thirds"

    def singular(self, plural: str) -> str:
        head, of, rest = plural.partition(" of ")
        before, space, noun = head.rpartition(" ")
        regular = (
            re.sub(r"ies$", "y", noun) if noun.endswith("ies") else re.sub(r"((?<=ch|sh|ss)e|(?<=x)e)?s$", "", noun)
        )
        return before + space + self.singulars.get(noun, regular) + of + rest

    def inflect(self, text: str, past: bool) -> str:
        """Replaces each marked verb, such as `ed~give`, by its form."""
        return _VERB.sub(lambda match: self._verb(match[2], match[1], past), text)

    def _verb(self, base: str, form: str, past: bool) -> str:
        if base == "be" and form in ("t", "p"):
            return {"t": ("is", "was"), "p": ("are", "were")}[form][past]
        if form in ("t", "p") and past:
            form = "ed"
        if form == "p":
            return base
        stem = re.sub(r"(?<=[^aeiou])y$", "i", base)
        if form in ("t", "s"):
            return "has" if base == "have" else stem + ("es" if re.search(r"(ch|sh|[sxoi])$", stem) else "s")
        if form != "ing" and base in self.verbs:
            return self.verbs[base][form == "en"]
        doubled = base[-1] if re.fullmatch(r"[^aeiou]+[aeiou][^aeiouwxy]", base) else ""
        if form == "ing":
            return re.sub(r"(?<!e)e$", "", base) + doubled + "ing"
        return stem.removesuffix("e") + doubled + "ed"


def tidy(text: str) -> str:
    """Closes the gaps that empty alternatives leave, and sets articles and capitals."""
    text = re.sub(r" (?=[,.?])", "", " ".join(text.split()))
    return _SENTENCE_START.sub(lambda match: match[0].upper(), _ARTICLE.sub("an ", text))
