# Packaging, and the checks that hold a release's promises.

CRATES := mobwright-world mobwright mobwright-inspector bevy_mobwright mobwright-sdk-macros mobwright-sdk
STOCK := host/cli/stock/brains
REGISTRY := $(or $(CARGO_HOME),$(HOME)/.cargo)/registry

.PHONY: package crates test-install stock surface licences

package: all c-library ## Build the release archive in target/dist
	tools/package $(TARGET) $(BRAINS)

crates: ## Package the library and SDK crates, and build each from its package
	@# cargo would build each against the copies of the others that it unpacked last time.
	rm -rf "$(REGISTRY)"/src/-*/mobwright-* $(TARGET)/install/debug/.fingerprint/*mobwright*
	$(CARGO) package --locked --target-dir $(TARGET)/install $(CRATES:%=-p %)

test-install: package crates ## Install from the archive and from git, and try each; it takes the last commit
	tools/test-install $(TARGET)

# The components are committed, so they must not name the folders that they were built in.
stock: export RUSTFLAGS := $(patsubst %,--remap-path-prefix=%=crates,$(wildcard $(REGISTRY)/src/*))
stock: ## Build the stock brains that are part of the command again
	env -u RUSTFLAGS $(MAKE) guest-tools
	$(GUEST_BUILD) $(BRAINS:%=-p %)
	$(TARGET)/release/componentize --out $(STOCK) $(BRAINS:%=$(MODULES)/%.wasm)

surface: ## Check the Rust API, WIT and C header against each release; STORE=dir keeps the lists for a new one
	RUSTDOC=$(CURDIR)/tools/surface/rustdoc $(CARGO) doc --workspace --lib --no-deps --locked
	$(call checked,build) --bin surface
	$(TESTED)/surface $(TARGET)/doc $(wildcard tests/releases/*/surface) $(STORE:%=--store %)

licences: ## Check the licences of all dependencies; needs cargo-deny
	cargo-deny --locked check --hide-inclusion-graph licenses
	cargo-deny --locked --manifest-path host/bevy/window/Cargo.toml check --config deny.toml --hide-inclusion-graph licenses
