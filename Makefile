PYTHON ?= python3
# deploy/Dockerfile names the same version.
UV_VERSION := 0.13.15
BIN := .venv/bin
INSTALLED := .venv/.installed
APT_INSTALL := DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends
IRC_SERVERS := inspircd atheme-services ngircd znc
UNITS := /etc/systemd/system

.PHONY: run test lint setup docs balance bench irc-servers servers

run: $(INSTALLED)
	@$(BIN)/forgebot

# Three at a time keep two cores busy, as many tests wait on a server or a clock.
test: $(INSTALLED)
	$(BIN)/pytest --numprocesses=3

lint: $(INSTALLED)
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

setup: $(INSTALLED)

# The screenshots need `chromium` on PATH.
docs: $(INSTALLED)
	@$(BIN)/uv sync --quiet --locked --inexact --group docs --python $(BIN)/python
	$(BIN)/python -m tools.command_reference > docs/reference/commands.md
	$(BIN)/python -m tools.screens.readme docs/screens

balance: $(INSTALLED)
	$(BIN)/python -m tools.balance.heroes evilhack 2 sealed
	$(BIN)/python -m tools.balance.heroes hackem 2 sealed
	$(BIN)/python -m tools.balance.heroes dnethack 2 sealed
	$(BIN)/python -m tools.balance.guardians
	$(BIN)/python -m tools.balance.nights
	$(BIN)/python -m tools.balance.bosses

bench: $(INSTALLED)
	$(BIN)/python -m tools.bench.compare
	$(BIN)/python -m tools.bench.scale
	$(BIN)/python -m tools.bench.realms
	$(BIN)/python -m tools.bench.crowds
	$(BIN)/python -m tools.bench.processes
	$(BIN)/python -m tools.bench.plan
	$(BIN)/python -m tools.bench.advice
	$(BIN)/python -m tools.bench.inputs
	$(BIN)/python -m tools.bench.visit
	$(BIN)/python -m tools.bench.memory

# The only targets that install system packages. Debian starts PostgreSQL, on loopback.
servers: irc-servers
	$(APT_INSTALL) postgresql pgbouncer

# The tests start their own. Debian's ngIRCd would listen on every address, so each service that
# is new to the machine is masked first; `systemctl unmask` undoes that.
irc-servers:
	apt-get update -qq
	mkdir -p $(UNITS)
	for name in $(IRC_SERVERS); do \
	  dpkg -s $$name > /dev/null 2>&1 || ln -sf /dev/null $(UNITS)/$$name.service; \
	done
	$(APT_INSTALL) $(IRC_SERVERS) openssl

$(BIN)/uv:
	@echo "Creating .venv (once)..." >&2
	@$(PYTHON) -m venv .venv
	@$(BIN)/python -m pip install --quiet --disable-pip-version-check uv==$(UV_VERSION)

# --inexact keeps uv itself, which the lock file does not list.
$(INSTALLED): pyproject.toml uv.lock | $(BIN)/uv
	@$(BIN)/uv sync --quiet --locked --inexact --compile-bytecode --python $(BIN)/python
	@touch $@
