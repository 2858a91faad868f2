# make serve | build | test | bench. Each sets up what it needs; docs/architecture.md lists the rest.

CACHE := $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/bayes-lab
TOOLS := $(CACHE)/tools-$(firstword $(shell cksum < environment.yml))
TIDY := $(CACHE)/tidy-$(firstword $(shell cksum < environment-tidy.yml))
CONDA := $(firstword $(foreach program,micromamba mamba conda,$(shell command -v $(program))))
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
PORT ?= 8000

export PATH := $(CURDIR)/node_modules/.bin:$(TOOLS)/bin:$(PATH)
# The Binaryen that conda's Emscripten pins is too old to link at -O3.
export EM_BINARYEN_ROOT := $(CURDIR)/node_modules/binaryen
# Without an absolute shell, make looks programs up on its own PATH, not the exported one.
SHELL := $(shell command -v bash)

CMAKE_OPTIONS := -G Ninja -DBAYES_LIBRARIES=$(TOOLS)/include --log-level=WARNING
CPP_FILES = $(shell find core wasm tests -name '*.cpp' -o -name '*.hpp')

.PHONY: serve build test bench module site setup browser shell format clean
.PHONY: lint tidy test-native test-wasm test-module test-browser
# The targets share build folders, and each one already uses every core.
.NOTPARALLEL:

serve: build
	node build/cli/bayes-lab.js serve --port $(PORT)

build: module site

test: lint test-native test-wasm test-module test-browser tidy

bench: build
	node tests/bench/run.js

module: build/wasm/build.ninja
	cmake --build build/wasm --target modules

site: setup
	vite build --config web/vite.site.ts
	vite build --config web/vite.cli.ts

lint: module
	clang-format --dry-run --Werror $(CPP_FILES)
	biome ci --error-on-warnings
	tsc

format: setup
	clang-format -i $(CPP_FILES)
	biome check --write

tidy: build/wasm/build.ninja $(TIDY)/.ready
	cmake --build build/wasm --target tidy -- -k 0

test-native: build/native/build.ninja
	cmake --build build/native
	ctest --test-dir build/native --output-on-failure -j $(JOBS)

test-wasm: build/wasm/build.ninja
	cmake --build build/wasm
	ctest --test-dir build/wasm --output-on-failure -j $(JOBS)

test-module: build
	node --test --test-reporter=spec 'tests/wasm/**/*.test.js'

test-browser: build browser
	playwright test --config tests/browser/playwright.config.js

shell: setup
	@exec $(SHELL)

clean:
	rm -rf build

setup: $(TOOLS)/.ready node_modules/.package-lock.json

$(TOOLS)/.ready: ENVIRONMENT := environment.yml
$(TIDY)/.ready: ENVIRONMENT := environment-tidy.yml
$(TOOLS)/.ready $(TIDY)/.ready:
ifeq ($(CONDA),)
	@echo 'Bayes Lab installs its compilers with micromamba, mamba or conda, and none is on PATH.' >&2
	@echo 'Get one from https://mamba.readthedocs.io/en/latest/installation/micromamba-installation.html' >&2
	@exit 1
endif
	rm -rf $(@D)
	$(CONDA) env create --yes --quiet --prefix $(@D) --file $(ENVIRONMENT)
	touch $@

node_modules/.package-lock.json: package-lock.json | $(TOOLS)/.ready
	npm ci --ignore-scripts

browser: setup
	@if command -v chromium > /dev/null; then :; \
	elif [ "$$(id -u)" = 0 ] && [ -f /etc/debian_version ] && grep -q '^ID=debian' /etc/os-release; then \
	  apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq chromium; \
	else playwright install chromium; fi

build/wasm/build.ninja: $(TOOLS)/.ready | setup
	emcmake cmake --fresh -B build/wasm $(CMAKE_OPTIONS) -DCMAKE_BUILD_TYPE=Release \
	  -DBAYES_CLANG_TIDY=$(TIDY)/bin/clang-tidy

build/native/build.ninja: $(TOOLS)/.ready | setup
	cmake --fresh -B build/native $(CMAKE_OPTIONS) -DCMAKE_CXX_COMPILER=clang++ -DBAYES_SANITIZE=ON
