# The C library, the Bevy window, and the example games.

PREFIX ?= /usr/local
WINDOW := --manifest-path host/bevy/window/Cargo.toml --target-dir $(TARGET)/window --locked

.PHONY: c-library c-header install-c test-embeddings bench-c window run-window lint-window

c-library: ## Build the C library, static and shared
	$(CARGO) build $(RELEASE) --lib

c-header: ## Generate the C header again
	UPDATE_HEADER=1 $(call checked,test) --lib the_header_is_current

install-c: c-library ## Install the C library, its header and pkg-config files under PREFIX
	host/capi/install $(TARGET)/release "$(PREFIX)"

test-embeddings: brains c-library ## Run the Rust, C and headless Bevy games, and the C tests
	$(call checked,build) --examples
	$(TESTED)/examples/hunt
	host/capi/tests/run $(TARGET)/release $(TARGET)/brains $(TARGET)/c-tests
	$(TESTED)/examples/headless

bench-c: zombie c-library ## Measure what passing bodies and intents through C adds to a tick
	$(CC) -O2 -Ihost/capi/include host/capi/bench/crowd.c $(TARGET)/release/libmobwright_c.a \
		-lpthread -ldl -lm -o $(TARGET)/release/crowd-c
	$(TARGET)/release/crowd-c $(TARGET)/brains/zombie.wasm

window: ## Build the Bevy game with a window
	$(CARGO) build $(WINDOW)

run-window: zombie ## Play it
	$(CARGO) run $(WINDOW) -- $(TARGET)/brains

lint-window: ## Run clippy on it
	$(CARGO) clippy $(WINDOW) -- -D warnings
