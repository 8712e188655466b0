# Packaging, and the checks that hold a release's promises.

CRATES := mobwright-world mobwright mobwright-inspector bevy_mobwright mobwright-sdk-macros mobwright-sdk
STOCK := host/cli/stock/brains
REGISTRY := $(or $(CARGO_HOME),$(HOME)/.cargo)/registry

.PHONY: platform package test-platforms crates test-install stock surface licences

# Another platform needs its Rust target, and a C toolchain whose programs have this prefix.
HERE := $(shell rustc --print host-tuple)
PLATFORM ?= $(HERE)
TOOLS_x86_64-pc-windows-gnu := x86_64-w64-mingw32-
TOOLS_aarch64-unknown-linux-gnu := aarch64-linux-gnu-
ifeq ($(PLATFORM),$(HERE))
BUILT := $(TARGET)/release
else
BUILT := $(TARGET)/$(PLATFORM)/release
TOOLS := $(TOOLS_$(PLATFORM))
endif

platform: c-library
ifneq ($(PLATFORM),$(HERE))
	@test -d "$$(rustc --print target-libdir --target $(PLATFORM))" || rustup target add $(PLATFORM)
	$(CARGO) build --release --locked -p mobwright-cli -p mobwright-capi --target $(PLATFORM) \
		$(TOOLS:%=--config 'target.$(PLATFORM).linker="%gcc"')
endif

package: host java-native ## Build the release archive in target/dist; PLATFORM=a Rust target builds it for another system
	STRIP=$(TOOLS)strip tools/package $(TARGET) $(PLATFORM) $(BUILT)

test-platforms: package ## Package for Windows and ARM Linux too, and try each under wine or qemu
	$(MAKE) package PLATFORM=x86_64-pc-windows-gnu
	$(MAKE) package PLATFORM=aarch64-unknown-linux-gnu
	tools/platforms/run $(TARGET)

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

surface: java ## Check the Rust, WIT, C, Lua, Luanti and Java interfaces against each release; STORE=dir keeps the lists for a new one
	RUSTDOC=$(CURDIR)/tools/surface/rustdoc $(CARGO) doc --workspace --lib --no-deps --locked
	$(if $(JAVA_HOME),"$(JAVA_HOME)"/bin/)javap -protected $(TARGET)/java/mobwright/classes/org/mobwright/*.class \
		$(TARGET)/java/mobwright-minestom/classes/org/mobwright/minestom/*.class >$(TARGET)/doc/java.txt
	$(call checked,build) --bin surface
	$(TESTED)/surface $(TARGET)/doc $(wildcard tests/releases/*/surface) $(STORE:%=--store %)

licences: ## Check the licences of all dependencies; needs cargo-deny
	cargo-deny --locked check --hide-inclusion-graph licenses
	cargo-deny --locked --manifest-path host/bevy/window/Cargo.toml check --config deny.toml --hide-inclusion-graph licenses
