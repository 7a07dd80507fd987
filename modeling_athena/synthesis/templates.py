"""Expands the nested alternatives and phrase calls of the wording files; `generator` describes the notation."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from random import Random

_TOKEN = re.compile(r"<\w+ ?|; ?|@\d|[][|>]|[^][|<>;@]+|.")


@dataclass(frozen=True)
class _Choice:
    options: tuple["_Nodes", ...]


@dataclass(frozen=True)
class _Call:
    phrase: str
    arguments: tuple["_Nodes", ...]


# A string is literal text and an integer the position of an argument.
_Nodes = tuple[str | int | _Choice | _Call, ...]


def expand(template: str, phrases: Mapping[str, Sequence[str]], rng: Random, arguments: Sequence[str] = ()) -> str:
    """One of the texts that `template` stands for, with its `{slots}` still unfilled."""

    def walk(nodes: _Nodes) -> str:
        parts = []
        for node in nodes:
            if isinstance(node, str):
                parts.append(node)
            elif isinstance(node, int):
                parts.append(arguments[node])
            elif isinstance(node, _Choice):
                parts.append(walk(rng.choice(node.options)))
            else:
                passed = [walk(argument) for argument in node.arguments]
                parts.append(expand(rng.choice(phrases[node.phrase]), phrases, rng, passed))
        return "".join(parts)

    return walk(_compile(template))


@cache
def _compile(template: str) -> _Nodes:
    def read(tokens: Iterator[str], separator: str, closer: str) -> tuple[_Nodes, ...]:
        groups: list[list[str | int | _Choice | _Call]] = [[]]
        for token in tokens:
            if token == closer:
                return tuple(map(tuple, groups))
            if token[0] == separator:
                groups.append([])
            elif token == "[":
                groups[-1].append(_Choice(read(tokens, "|", "]")))
            elif token[0] == "<":
                groups[-1].append(_Call(token[1:].strip(), read(tokens, ";", ">")))
            elif token[0] == "@":
                groups[-1].append(int(token[1]) - 1)
            elif token in ("]", ">", "|", "\n"):
                break
            else:
                groups[-1].append(token)
        raise ValueError(f"unbalanced brackets in the template {template!r}")

    return read(iter([*_TOKEN.findall(template), "\n"]), "", "\n")[0]
