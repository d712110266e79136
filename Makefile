INSTALL := -e .
EVENT ?= events/chat.json
STARTER := src/frontdesk/starter

include project.mk

.PHONY: test lint simulate bench invoke local-api lock

test: $(VENV)/.dev ## Run the tests
	-@$(MAKE) --silent $(SAM)
	$(BIN)/pytest -n 2 --dist loadfile -ra $(ARGS)

lint: $(VENV)/.dev ## Check style, types and the direction of imports
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	PYTHONPATH=examples $(BIN)/lint-imports

simulate: $(VENV)/.dev ## Run 10,000 conversations under injected faults
	FRONTDESK_SIMULATED=10000 $(BIN)/pytest tests/reliability/test_simulation.py -s $(ARGS)

bench: $(VENV)/.dev ## Measure Frontdesk beside its peers
	$(BIN)/python -m bench $(ARGS)

invoke: $(VENV)/.dev ## Run a Lambda handler on EVENT=events/chat.json, with no Docker
	@$(BIN)/python -m scripts.invoke $(EVENT)

local-api: $(VENV)/.dev build ## Serve the built packages with `sam local start-api` (needs Docker)
	$(BIN)/python -m scripts.local_api $(SAM) $(ARGS)

lock: | $(UV) ## Pin pyproject.toml's dependencies in requirements/; ARGS=--upgrade moves the pins
	$(LOCK) pyproject.toml --group dev --group chat --group pricing -o requirements/dev.txt
	$(LOCK) --group chat -c requirements/dev.txt -o requirements/chat.txt
	$(LOCK) --group pricing -c requirements/dev.txt -o requirements/pricing.txt
	$(LOCK) --group sam -o requirements/sam.txt
	$(LOCK) --group runtime-client -o requirements/runtime-client.txt
	$(LOCK) pyproject.toml --group starter -c requirements/dev.txt -o $(STARTER)/requirements/dev.txt
	$(LOCK) --group engine -c requirements/dev.txt -o $(STARTER)/requirements/chat.txt

# What `sam build` calls, beside those in project.mk

build-PricingFunction: build-tools
	@$(BIN)/python -P -m frontdesk.deploying.package pricing "$(ARTIFACTS_DIR)"

build-PromptsLayer:
	cp -RL prompts "$(ARTIFACTS_DIR)/prompts"

build-DataLayer:
	cp -RL data "$(ARTIFACTS_DIR)/data"
	rm -rf "$(ARTIFACTS_DIR)/data/.replaced"
