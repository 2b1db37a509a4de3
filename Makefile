PYTHON ?= python3
UV_VERSION := 0.13.15
BIN := .venv/bin
INSTALLED := .venv/.installed

.PHONY: run test lint setup docs balance bench irc-servers

run: $(INSTALLED)
	@$(BIN)/forgebot

test: $(INSTALLED)
	$(BIN)/pytest

lint: $(INSTALLED)
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

setup: $(INSTALLED)

docs: $(INSTALLED)
	$(BIN)/python -m tests.command_reference > docs/commands.md

balance: $(INSTALLED)
	$(BIN)/python -m tests.balance.simulate evilhack 12
	$(BIN)/python -m tests.balance.simulate hackem 12
	$(BIN)/python -m tests.night.simulate

bench: $(INSTALLED)
	$(BIN)/python -m tests.bench.plan

# The only target that installs system packages. Debian starts these daemons on install.
irc-servers:
	apt-get update -qq
	DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
		inspircd atheme-services ngircd openssl

$(BIN)/uv:
	@echo "Creating .venv (once)..." >&2
	@$(PYTHON) -m venv .venv
	@$(BIN)/python -m pip install --quiet --disable-pip-version-check uv==$(UV_VERSION)

# --inexact keeps uv itself, which the lock file does not list.
$(INSTALLED): pyproject.toml uv.lock | $(BIN)/uv
	@$(BIN)/uv sync --quiet --locked --inexact --compile-bytecode --python $(BIN)/python
	@touch $@
