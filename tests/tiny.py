"""Tiny random encoders with tokenizers built in memory, and a few problems of our own."""

import string

import torch
from tokenizers import ByteLevelBPETokenizer
from tokenizers.processors import TemplateProcessing
from transformers import AddedToken, AutoConfig, AutoModel, BertTokenizer, PreTrainedTokenizerFast

from modeling_athena import AthenaModel, AthenaProcessor
from modeling_athena.training import AthenaDataCollator, encode_dataset

SHELF = "A shelf has 6 rows of 12 tins. 15 are sold. How many are left?"
PLAYGROUND = (
    "A playground is 80 m long and 40 m wide. It is lengthened by 10 m and widened by 15 m. How much larger is it?"
)
ROWS = [
    {"text": SHELF, "equation": "6 * 12 - 15"},
    {"text": PLAYGROUND, "equation": "(80 + 10) * (40 + 15) - 80 * 40"},
    {"text": "Ada has 9 figs and finds 14 more. How many figs now?", "equation": "x = 9 + 14"},
    {"text": "Share 42 plums among 7 bowls. How many go in each", "equation": "42 ÷ 7 = x"},
]
SMALL = {"thought_size": 32, "num_thought_heads": 2, "feed_forward_size": 64, "dropout": 0.0, "constants": ["1", "2"]}
EXTENDED = {
    "operations": ["add", "mul", "neg", "inv", "sqrt", "ceil", "floor", "mod"],
    "embed_quantities": True,
    "embed_value_kinds": True,
    "embed_shapes": True,
    "attend_to_text": True,
    "rank_answers": True,
    "wrong_thoughts": 2,
    "max_thoughts": 4,
    "reasonable_threshold": 0.02,
    "final_threshold": 1.0,
}
HEADS = {"article": {}, "extended": EXTENDED}


def save_encoder(kind, folder):
    texts = [row["text"].lower() for row in ROWS]
    if kind == "bert":
        words = sorted({word.strip(".?") for text in texts for word in text.split()})
        letters = [*string.ascii_lowercase, *(f"##{c}" for c in string.ascii_lowercase), *string.punctuation]
        vocabulary = dict.fromkeys(["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *letters, *words, *"有个多少"])
        tokenizer = BertTokenizer(vocab={token: i for i, token in enumerate(vocabulary)})
    else:
        bpe = ByteLevelBPETokenizer()
        mask = AddedToken("<mask>", lstrip=True, special=True)
        bpe.train_from_iterator(texts, 500, 1, show_progress=False, special_tokens=["<s>", "<pad>", "</s>", mask])
        bpe.post_processor = TemplateProcessing("<s> $A </s>", special_tokens=[("<s>", 0), ("</s>", 2)])
        names = {"cls_token": "<s>", "sep_token": "</s>", "pad_token": "<pad>", "mask_token": mask}
        tokenizer = PreTrainedTokenizerFast(tokenizer_object=bpe._tokenizer, **names)
    shape = {"hidden_size": 32, "num_hidden_layers": 1, "num_attention_heads": 2, "intermediate_size": 64}
    ids = {"pad_token_id": tokenizer.pad_token_id, "bos_token_id": 0, "eos_token_id": 2}
    if kind == "modernbert":
        extra = {"cls_token_id": 0, "sep_token_id": 2}
    else:
        extra = {"hidden_dropout_prob": 0.0, "attention_probs_dropout_prob": 0.0}
    config = AutoConfig.for_model(kind, vocab_size=len(tokenizer), max_position_embeddings=128, **shape, **ids, **extra)
    torch.manual_seed(0)
    model = AutoModel.from_config(config)
    if kind == "modernbert":  # its usual random weights barely tell positions apart, so thoughts would tie
        torch.nn.init.normal_(model.layers[0].attn.Wqkv.weight, std=0.3)
        torch.nn.init.normal_(model.layers[0].attn.Wo.weight, std=0.3)
    model.save_pretrained(folder)
    tokenizer.save_pretrained(folder)
    return str(folder)


def build(encoder, **config):
    torch.manual_seed(0)
    model = AthenaModel.from_encoder(encoder, **(SMALL | config))
    return model, AthenaProcessor.from_encoder(encoder, model.config)


def scramble(model):
    """Spreads a new model's scores, which all start low, over the whole range."""
    with torch.no_grad():
        for scorer in (model.head.infer, model.head.answer):
            scorer.to_logit.weight.normal_(std=0.15)
            scorer.to_logit.bias.zero_()
    return model.eval()


def batch_of(rows, processor):
    return AthenaDataCollator(processor)(encode_dataset(rows, processor).to_list())


def results(model, processor, texts, **options):
    return processor.batch_decode(model.generate(**processor(texts, return_tensors="pt")), **options)


def answering(*answers):
    """A solver that gives these answers."""
    return lambda texts: [{"exact": str(a), "expression": None, "score": 0.5, "error": None} for a in answers]
