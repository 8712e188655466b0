CARGO ?= cargo
# Another cargo can compile the brains, where this one's toolchain cannot get the wasm target.
GUEST_CARGO ?= $(CARGO)

WASM := wasm32-unknown-unknown
# The docs and tests name files under target/. To share a build cache, set CARGO_BUILD_BUILD_DIR instead.
unexport CARGO_TARGET_DIR
TARGET := target
MOBWRIGHT := $(TARGET)/release/mobwright
MODULES := $(TARGET)/$(WASM)/brain
BRAINS := $(patsubst guests/%/Cargo.toml,%,$(wildcard guests/*/Cargo.toml))
TEST_BRAINS := $(basename $(notdir $(wildcard tests/brains/*.rs))) sentry_0_1 wolf_0_2

# Every build selects the same packages. Another selection can change the features of
# wasmtime's dependencies, and compile it all over again.
RELEASE := --release --workspace
# Tests share the release build's dependencies, and keep their own programs in $(TESTED).
TESTED := $(TARGET)/test/release
checked = env CARGO_BUILD_BUILD_DIR="$(or $(CARGO_BUILD_BUILD_DIR),$(CURDIR)/$(TARGET))" \
	$(CARGO) $(1) $(RELEASE) --locked --config tools/test-profile.toml --target-dir $(TARGET)/test
GUEST_BUILD := $(GUEST_CARGO) build --target $(WASM) --profile brain
WRAP := $(TARGET)/release/componentize --out $(TARGET)/brains

.PHONY: all help host stock-brains brains run test lint lint-js bench soak fuzz guest-tools $(BRAINS)
.NOTPARALLEL:

all: host brains ## Build the mobwright command and every brain

help: ## List these targets
	@sed -n 's/^\([a-z0-9_-]*\):.*## \(.*\)/\1|\2/p' $(MAKEFILE_LIST) | awk -F'|' '{ printf "  %-21s %s\n", $$1, $$2 }'
	@printf '  %-21s %s\n' NAME "Build one brain: $(BRAINS)"

host: ## Build the mobwright command
	$(CARGO) build $(RELEASE) --bin mobwright

stock-brains: guest-tools ## Build the brains in guests/
	$(GUEST_BUILD) $(BRAINS:%=-p %)
	$(WRAP) $(BRAINS:%=$(MODULES)/%.wasm)

brains: stock-brains ## Build every brain, the test brains included
	$(GUEST_BUILD) -p test-brains --examples
	$(WRAP) $(TEST_BRAINS:%=$(MODULES)/examples/%.wasm)
	@# The command looks for brains beside its own folder.
	@mkdir -p $(TARGET)/test && ln -sfn ../brains $(TARGET)/test/brains

$(BRAINS): guest-tools
	$(GUEST_BUILD) -p $@
	$(WRAP) $(MODULES)/$@.wasm

# The command has the stock brains built in, but prefers any that are beside it, so those must be current.
run: host $(if $(wildcard $(TARGET)/brains),stock-brains) ## Play the demo: a hunt, and a brain swapped in mid-run
	$(MOBWRIGHT) demo --picture $(TARGET)/demo.png

test: brains ## Run the tests; ONLY="--test behaviour" or its like narrows them
	$(call checked,test) $(ONLY)

lint: ## Check formatting, and run clippy with warnings denied
	$(CARGO) fmt --all --check
	@# A macro declares these modules, so cargo does not find them.
	rustfmt --check --edition 2024 host/runtime/src/actions/*.rs
	$(CARGO) fmt --manifest-path host/bevy/window/Cargo.toml --check
	$(CARGO) clippy --workspace --all-targets --locked -- -D warnings

lint-js: node_modules/.package-lock.json lint-three ## Run eslint and tsc on the JavaScript; needs Node 20
	npm run --silent lint

node_modules/.package-lock.json: package-lock.json
	npm ci --no-audit --no-fund --loglevel=error

bench: brains ## Run the benchmarks; BENCH=name picks one, and BENCH=--help lists the options
	$(CARGO) build $(RELEASE) --bin bench --bin mobwright
	$(TARGET)/release/bench $(BENCH)

soak: brains ## Swap brains 1,000 times, and check that memory and mappings level off
	$(CARGO) build $(RELEASE) --bin soak
	$(TARGET)/release/soak

FUZZ ?= save recording mob scenario map manifest schem nbt litematic region
SECONDS ?= 300

fuzz: brains ## Fuzz each reader for 5 minutes; FUZZ=name picks one, and SECONDS=n sets the time
	RUSTC_WORKSPACE_WRAPPER=$(CURDIR)/tests/fuzz/instrument \
		$(CARGO) build $(RELEASE) --features mobwright-fuzz/libfuzzer --bin fuzz
	for name in $(FUZZ); do \
		FUZZ_TARGET=$$name FUZZ_CORPUS=$(TARGET)/fuzz/$$name $(TARGET)/release/fuzz $(TARGET)/fuzz/$$name \
			-max_total_time=$(SECONDS) -timeout=20 \
			-print_final_stats=1 -artifact_prefix=$(TARGET)/fuzz/$$name- || exit; \
	done

guest-tools:
	$(CARGO) build --quiet $(RELEASE) --bin componentize
ifeq ($(GUEST_CARGO),$(CARGO))
	@test -d "$$(rustc --print target-libdir --target $(WASM))" || rustup target add $(WASM)
endif

include tools/languages.mk tools/embeddings.mk tools/java.mk tools/minestom.mk tools/luanti.mk tools/page.mk tools/release.mk
