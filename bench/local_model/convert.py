"""Convert SmolLM2's safetensors weights to a 16-bit GGUF file: convert.py WEIGHTS_DIR OUTPUT."""

import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import gguf
import numpy as np
from numpy.typing import NDArray

Tensor = NDArray[np.float32]


def read_tensors(path: Path) -> Iterator[tuple[str, Tensor]]:
    """Parse the file directly, since the safetensors package cannot give numpy a bfloat16."""
    data = np.memmap(path, mode="r")
    header_end = 8 + int.from_bytes(data[:8].tobytes(), "little")
    header = json.loads(data[8:header_end].tobytes())
    header.pop("__metadata__", None)
    for name, entry in header.items():
        if entry["dtype"] != "BF16":
            raise ValueError(f"{name} is {entry['dtype']}; only BF16 weights are supported")
        start, end = entry["data_offsets"]
        high_bits = data[header_end + start : header_end + end].view(np.uint16)
        yield name, (high_bits.astype(np.uint32) << 16).view(np.float32).reshape(entry["shape"])


def interleave_rotary_halves(weight: Tensor, heads: int) -> Tensor:
    """Transformers rotates a head's two halves; llama.cpp rotates adjacent pairs."""
    return weight.reshape(heads, 2, -1, weight.shape[1]).swapaxes(1, 2).reshape(weight.shape)


def add_architecture(writer: gguf.GGUFWriter, config: dict[str, Any]) -> None:
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(config["rope_theta"])


def add_tokenizer(writer: gguf.GGUFWriter, config: dict[str, Any], tokenizer: dict[str, Any]) -> None:
    vocabulary = tokenizer["model"]["vocab"]
    tokens = sorted(vocabulary, key=vocabulary.get)
    special = {token["content"] for token in tokenizer["added_tokens"] if token["special"]}
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(tokens)
    writer.add_token_types([gguf.TokenType.CONTROL if token in special else gguf.TokenType.NORMAL for token in tokens])
    writer.add_token_merges(tokenizer["model"]["merges"])
    writer.add_bos_token_id(config["bos_token_id"])
    writer.add_eos_token_id(config["eos_token_id"])
    writer.add_add_bos_token(False)


def add_tensors(writer: gguf.GGUFWriter, config: dict[str, Any], path: Path) -> None:
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    rotary_heads = {"q_proj": config["num_attention_heads"], "k_proj": config["num_key_value_heads"]}
    for name, weight in read_tensors(path):
        layer = name.removesuffix(".weight")
        heads = rotary_heads.get(layer.rpartition(".")[2])
        tensor = interleave_rotary_halves(weight, heads) if heads else weight
        # llama.cpp needs the norms, which are the only vectors, in 32 bits.
        writer.add_tensor(f"{names[layer]}.weight", tensor if tensor.ndim == 1 else tensor.astype(np.float16))


def convert(weights: Path, output: Path) -> None:
    config = json.loads((weights / "config.json").read_bytes())
    writer = gguf.GGUFWriter(output, "llama")
    add_architecture(writer, config)
    add_tokenizer(writer, config, json.loads((weights / "tokenizer.json").read_bytes()))
    add_tensors(writer, config, weights / "model.safetensors")
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


if __name__ == "__main__":
    convert(Path(sys.argv[1]), Path(sys.argv[2]))
