# `make run` and `make test` do all their own set-up, and skip whatever is already done.
VENV ?= .venv
BIN := $(VENV)/bin
PIP := $(BIN)/python -m pip install --constraint requirements.txt
CHECK := deploy/check-system.py
# The first Python that will do. Failing that, any, so that the check can say what is wrong.
PYTHON ?= $(shell for p in python3 python3.14 python3.13 python3.12 python3.11; do \
	$$p $(CHECK) 2>/dev/null && echo $$p && exit; done; command -v python3)

# What llama.cpp is built for: cuda, metal or none. Override it as in `make run GPU=none`.
NVCC := $(shell command -v nvcc || ls /usr/local/cuda/bin/nvcc 2>/dev/null)
NVIDIA := $(shell nvidia-smi -L 2>/dev/null | grep -q GPU && echo yes)
# PyTorch needs no nvcc, so it takes any NVIDIA GPU, unless `GPU=none` was asked for.
TORCH := $(if $(filter none,$(GPU)),cpu,$(if $(NVIDIA)$(filter cuda,$(GPU)),cuda,cpu))
GPU ?= $(shell if [ "$$(uname -sm)" = "Darwin arm64" ]; then echo metal; \
	elif [ -n "$(NVCC)" ] && [ -n "$(NVIDIA)" ]; then echo cuda; else echo none; fi)
FLAGS_cuda := -DGGML_CUDA=on -DCMAKE_CUDA_COMPILER=$(NVCC)
FLAGS_metal := -DGGML_METAL=on
FLAGS_none := -DGGML_METAL=off
# GCC 12.2 drops llama.cpp's set-up of Intel's matrix tiles, and the first reply kills the process.
NO_TILES := $(shell grep -qs amx_int8 /proc/cpuinfo && echo -mno-amx-int8)
LLAMA := $(shell grep '^llama-cpp-python==' requirements.txt)
WHEELS := $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/practicum/wheels/$(subst ==,-,$(LLAMA))-$(GPU)$(NO_TILES)

.PHONY: run setup test lint format

run: $(VENV)/installed-$(GPU)
	@$(BIN)/practicum run

setup: $(VENV)/installed-$(GPU)
	@$(BIN)/practicum setup

test: $(VENV)/dev-installed
	$(BIN)/python -m pytest

lint: $(VENV)/dev-installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

format: $(VENV)/dev-installed
	$(BIN)/ruff check --fix .
	$(BIN)/ruff format .

$(BIN)/python:
	@test -n "$(PYTHON)" || { echo "Practicum needs Python 3.11 to 3.14. Install it, or pass PYTHON=..."; exit 1; }
	@$(PYTHON) $(CHECK)
	$(PYTHON) -m venv $(VENV)

# pip's own cache cannot tell a CPU build from a GPU one, so each is kept in a folder of its own.
$(VENV)/installed-$(GPU): pyproject.toml requirements.txt | $(BIN)/python
	@$(BIN)/python $(CHECK) || { echo "To change Python, first remove $(VENV)."; exit 1; }
	@if [ "$(GPU)" = none ] && [ -n "$(NVIDIA)" ] && [ -z "$(NVCC)" ]; then \
		echo "There is an NVIDIA GPU but no nvcc, so the model will run on the CPU. Install the CUDA toolkit to use it."; fi
	@ls "$(WHEELS)"/*.whl >/dev/null 2>&1 || { \
		echo "Building llama.cpp (GPU: $(GPU)). This happens once, and takes up to 15 minutes."; \
		CXXFLAGS="$(NO_TILES) $$CXXFLAGS" CMAKE_ARGS="-DLLAVA_BUILD=OFF $(FLAGS_$(GPU)) $$CMAKE_ARGS" $(BIN)/python -m pip wheel --no-deps \
			$(if $(filter-out none,$(GPU) $(NO_TILES)),--no-cache-dir) --wheel-dir "$(WHEELS)" $(LLAMA); }
	$(BIN)/python -m pip install --quiet --no-deps --force-reinstall "$(WHEELS)"/*.whl
ifeq ($(TORCH),cpu)
	deploy/install-cpu-torch.sh $(BIN)/python requirements.txt
else
	@if $(BIN)/python -m pip list 2>/dev/null | grep -q '^torch .*+cpu'; then $(BIN)/python -m pip uninstall --quiet --yes torch; fi
endif
	$(PIP) --editable .
	@rm -f $(VENV)/installed-* && touch $@

$(VENV)/dev-installed: $(VENV)/installed-$(GPU)
	$(PIP) --editable '.[dev]'
	@touch $@
