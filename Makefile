# Everything is installed inside the checkout: Python packages in .venv, programs in .tools.
# The system's own Python comes first, if it is new enough and can make an environment and build
# a package. It is what a Pi runs, and is a seventh faster than one built without optimisation.
FIT := import ensurepip, os, sys, sysconfig; \
	assert sys.version_info >= (3, 11) and os.path.exists(sysconfig.get_config_h_filename())
PYTHON ?= $(shell /usr/bin/python3 -c '$(FIT)' 2>/dev/null && echo /usr/bin/)python3
BIN := .venv/bin
INSTALL := $(BIN)/pip install --quiet --disable-pip-version-check --constraint constraints.txt
PAGES := $(shell find controller/pages engine/games/*/screens -type f -not -path '*/bundle/*' -not -name '*.pyc')
SOURCES := pyproject.toml constraints.txt package-lock.json $(PAGES)
TOGETHER := --no-print-directory --jobs 2 --output-sync
# More than there are cores, because many tests wait for a deadline or for another process.
WORKERS = $(shell expr $$(getconf _NPROCESSORS_ONLN) + 2)
export PATH := $(PATH):$(CURDIR)/.tools/bin
# The tests start Tilekeeper hundreds of times, and should compile it once.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run test quick lint lint-python lint-pages collect tests bench programs
.PHONY: types phrases constraints dist dist-check

# Play on the mock table. Flags go in ARGS: make run ARGS="--port 8000"
run: .venv/has-tilekeeper
	@$(BIN)/tilekeeper run --mock $(ARGS)

test:
	@$(MAKE) --no-print-directory --jobs 2 programs .venv/has-test
	@$(MAKE) $(TOGETHER) lint collect
	@$(MAKE) --no-print-directory tests

# Lint, types and the tests that are not marked `slow`. These hardly wait, so one worker a core.
quick: .venv/has-test
	@$(MAKE) $(TOGETHER) tests lint WORKERS=auto ARGS="-m 'not slow' --ignore tests/browser $(ARGS)"

lint: lint-python lint-pages

lint-python: .venv/has-test
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

lint-pages: .venv/has-test
	npm run --silent check

# Compiles the tests once, which every worker would otherwise do. `tests` reports any error.
collect: .venv/has-test
	@$(BIN)/pytest --collect-only >/dev/null || true

# tests/scheduling.py shares them out.
tests: .venv/has-test
	$(BIN)/pytest -q --numprocesses $(WORKERS) --maxprocesses 8 --dist loadfile $(ARGS)

# Name some to run only those: make bench ARGS="playouts footprint"
bench: programs .venv/has-bench .tools/mpf/bin/mpf
	@$(BIN)/python -m tests.benchmarks $(ARGS)

# The Debian package for a Pi, in dist/.
dist: $(BIN)/pip
	@packaging/build.sh

# Installs, upgrades, rolls back and removes that package on an emulated arm64 machine. Needs root.
# Name a release to try only that one: make dist-check ARGS=trixie
dist-check:
	@packaging/check/run.sh $(ARGS)

# The files to order a table from, in build/kit. It fails if one of their checks does.
.PHONY: kit
kit: .venv/has-kit
	@sh hardware/kit/get-kicad.sh .tools/kicad
	@$(BIN)/python -m hardware.kit $(ARGS)

programs:
	@sh .ci/programs

# Write the pages' protocol types again, after a change to controller/protocol or to a view.
types:
	$(BIN)/python -m controller.pages.write_types

# Bring the catalogues up to date, after a change to what players read.
phrases:
	$(BIN)/python -m controller.languages.writing

# Pin the newest versions that pyproject.toml allows.
constraints: $(BIN)/pip
	$(BIN)/pip install --quiet uv
	$(BIN)/uv pip compile --quiet --universal --python-version 3.11 --extra test --upgrade \
		--no-header --no-annotate --output-file constraints.txt pyproject.toml

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' \
		|| { echo 'Tilekeeper needs Python 3.11 or later: make PYTHON=python3.11'; exit 2; }
	@$(PYTHON) -m venv .venv \
		|| { rm -rf .venv; echo 'On Debian or Ubuntu: sudo apt-get install python3-venv'; exit 2; }

# Installing the project also bundles its pages.
.venv/has-tilekeeper: $(SOURCES) | $(BIN)/pip
	@echo 'Setting up. The first time takes a minute or two.'
	@$(INSTALL) --editable . && touch $@

.venv/has-test: $(SOURCES) | $(BIN)/pip
	$(INSTALL) $(if $(CI),--no-compile) --editable '.[test]' && touch $@ .venv/has-tilekeeper

.venv/has-bench: $(SOURCES) | $(BIN)/pip
	$(INSTALL) --editable '.[test,bench]' >&2 && touch $@ .venv/has-test .venv/has-tilekeeper

.venv/has-kit: $(SOURCES) | $(BIN)/pip
	$(INSTALL) --editable '.[kit]' && touch $@ .venv/has-tilekeeper

# This peer pins packages that we also use, so it gets an environment of its own.
.tools/mpf/bin/mpf:
	$(PYTHON) -m venv .tools/mpf
	.tools/mpf/bin/pip install --quiet mpf==0.81.0 >&2
