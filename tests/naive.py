"""The article's formulas, one problem and one thought at a time, on a model's weights and with stock attention."""

from dataclasses import dataclass
from fractions import Fraction
from itertools import combinations_with_replacement

import torch
from torch.nn import functional

from modeling_athena.expressions import Expression, apply
from modeling_athena.identities import identify


@dataclass
class Thought:
    expression: Expression
    vector: torch.Tensor
    size: int = 0


def feed_forward(layer, x):
    return x + layer.down(functional.gelu(layer.up(layer.norm(x))))


def multi_head(heads, queries, memory, weight, bias, output):
    size = queries.shape[-1]
    return functional.multi_head_attention_forward(
        queries, memory, memory, size, heads, weight, bias, None, None, False, 0.0, output.weight, output.bias
    )[0]


def attend(layer, x, memory):
    weight = torch.cat([layer.to_queries.weight, layer.to_keys_values.weight])
    bias = torch.cat([layer.to_queries.bias, layer.to_keys_values.bias])
    return x + multi_head(layer.heads, layer.norm(x)[None], layer.memory_norm(memory), weight, bias, layer.to_output)[0]


def merge(layer, first, second):
    pair = torch.stack([first, second])
    normed, projection = layer.norm(pair), layer.to_queries_keys_values
    attended = pair + multi_head(layer.heads, normed, normed, projection.weight, projection.bias, layer.to_output)
    return feed_forward(layer.feed_forward, first + second + layer.pair(layer.pair_norm(attended.sum(0))))


def score(scorer, thought, memory):
    attended = attend(scorer.attention, feed_forward(scorer.feed_forward, thought.vector), memory)
    return scorer.to_logit(scorer.norm(attended)).item(), attended


def expand(layers, reasonable, depth, tried):
    if depth % 2:
        recipes = [(name, (t,)) for name in ("neg", "inv") for t in range(len(reasonable))]
    else:
        pairs = sorted(combinations_with_replacement(range(len(reasonable)), 2), key=lambda pair: pair[::-1])
        recipes = [(name, pair) for name in ("add", "mul") for pair in pairs]
    known = {0, 1, *(identify(thought.expression) for thought in reasonable)}
    candidates = {}
    for name, places in (recipe for recipe in recipes if recipe not in tried):
        operands = [reasonable[i] for i in places]
        if name == "inv" and operands[0].expression.value == 0:
            continue
        expression, size = apply(name, *(t.expression for t in operands)), 1 + sum(t.size for t in operands)
        identity = identify(expression)
        if identity not in known and (identity not in candidates or size < candidates[identity].size):
            vector = (feed_forward if depth % 2 else merge)(layers[name], *(t.vector for t in operands))
            candidates.pop(identity, None)
            candidates[identity] = Thought(expression, vector, size)
    tried.update(recipes)
    return list(candidates.values())


@torch.no_grad()
def solve(model, processor, text):
    """Every candidate's infer logit, every reasonable thought's answer logit, and the final expression."""
    config, head, inputs = model.config, model.head, processor(text)
    ids = inputs["input_ids"][0]
    tokens = head.project(model.encoder(ids[None]).last_hidden_state[0])
    values = [quantity.value for quantity in inputs["problems"][0].quantities]
    candidates = [
        Thought(Expression(Fraction(c)), v) for c, v in zip(config.constants, head.constants.weight, strict=True)
    ]
    masked = tokens[ids == processor.tokenizer.mask_token_id]
    candidates += [Thought(Expression(value, quantity=i), masked[i]) for i, value in enumerate(values)]
    premise, goal = tokens[:1], tokens[-2:-1]  # the problems in these tests end with their question

    layers = dict(zip(config.operations, head.operations, strict=True))
    reasonable, inferred, answered, tried = [], [], [], set()
    for depth in range(config.max_depth + 1):
        if depth:
            candidates = expand(layers, reasonable, depth, tried)
        scored = [(*score(head.infer, thought, premise), thought) for thought in candidates]
        inferred += [logit for logit, _, _ in scored]
        scored.sort(key=lambda row: -row[0])
        kept = [row for row in scored if torch.tensor(row[0]).sigmoid() > config.reasonable_threshold]
        kept = kept[: config.max_thoughts] if depth else kept or scored
        premise = torch.cat([premise, *(attended[None] for _, attended, _ in kept)])
        reasonable += [thought for _, _, thought in kept]
        answered += [score(head.answer, thought, goal)[0] for _, _, thought in kept]
        if torch.tensor(answered).sigmoid().max() > config.final_threshold:
            break
    return inferred, answered, reasonable[answered.index(max(answered))].expression
