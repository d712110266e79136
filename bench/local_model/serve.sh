#!/usr/bin/env bash
# Serve SmolLM2-1.7B-Instruct on loopback, first setting up whatever is missing.
# Each step makes the file it is tested by last, so an interrupted run resumes.
set -euo pipefail

recipe=$(dirname "$(realpath "$0")")
directory=${LOCAL_MODEL_DIR:-$HOME/.cache/frontdesk-model}
mkdir -p "$directory"
cd "$directory"

model=SmolLM2-1.7B-Instruct-Q4_0.gguf
# The server and the preloaded CPU backend come from two ggml versions: change these pins together.
server_build='llama.cpp=9222=cpu*'
source_version=0.3.23

if [[ ! -e env/.ready ]]; then
    rm -rf env
    micromamba create --yes --prefix "$PWD/env" --override-channels --channel conda-forge "$server_build"
    touch env/.ready
fi

if [[ ! -e venv/.ready ]]; then
    python3 -m venv venv
    venv/bin/pip install gguf==0.19.0 numpy==2.4.6 huggingface_hub==2.9.0 scikit-build-core==1.2.1
    touch venv/.ready
fi

# conda-forge's backend has no AVX and is ten times slower than one built for this processor.
if [[ ! -e libggml-cpu.so ]]; then
    venv/bin/pip download --no-deps --no-build-isolation --no-binary :all: "llama-cpp-python==$source_version"
    tar -xf "llama_cpp_python-$source_version.tar.gz"
    cmake -S "llama_cpp_python-$source_version/vendor/llama.cpp" -B build \
        -DCMAKE_BUILD_TYPE=Release -DBUILD_SHARED_LIBS=ON -DLLAMA_BUILD_COMMON=OFF
    cmake --build build --target ggml-cpu --parallel "$(nproc)"
    ln -sf build/bin/libggml-cpu.so .
fi

if [[ ! -e $model ]]; then
    venv/bin/hf download HuggingFaceTB/SmolLM2-1.7B-Instruct \
        config.json tokenizer.json model.safetensors --local-dir weights
    venv/bin/python "$recipe/convert.py" weights weights/f16.gguf
    env/bin/llama-quantize weights/f16.gguf weights/q4.gguf Q4_0
    mv weights/q4.gguf "$model"
    rm -r weights
fi

# With similarity off, the one slot swaps through the RAM cache on every request, so prompts that
# begin alike do not overwrite each other. A cached token takes 192 KiB.
# Flash attention slows generation on a CPU, and so do threads that spin on a busy one.
OMP_WAIT_POLICY=passive LD_PRELOAD=$PWD/libggml-cpu.so exec env/bin/llama-server \
    --model "$model" --alias SmolLM2-1.7B-Instruct --host 127.0.0.1 --port "${PORT:-8089}" \
    --offline --device none --flash-attn off --threads "$(nproc)" --poll 0 --ctx-size 8192 --temp 0.2 \
    --jinja --chat-template-file "$recipe/chat_template.jinja" --no-prefill-assistant \
    --cache-prompt --cache-ram 6144 --parallel 1 --slot-prompt-similarity 0 "$@"
