# Brains that need more than the usual toolchain. Plain `make` and `make test` skip them.

PROJECTS := $(TARGET)/projects
JCO := $(TARGET)/jco/node_modules/.bin
IGNORED_TESTS := $(call checked,test) --test cli -- --ignored

.PHONY: coward_c coward_js test-c test-js test-wasip2 test-cargo-component lint-c lua lua-build test-lua lint-lua

# Builds the source in guests/ as its author would: in a new project of that language.
define build_in_project
	rm -rf $(PROJECTS)/$@
	$(MOBWRIGHT) new --lang $(1) $(PROJECTS)/$@ >/dev/null
	cp guests/$@/brain.$(1) $(PROJECTS)/$@/src
	cd $(PROJECTS)/$@ && "$(CURDIR)/$(MOBWRIGHT)" build --release
	mkdir -p $(TARGET)/brains
	cp $(PROJECTS)/$@/target/brains/$@.wasm $(TARGET)/brains
endef

coward_c: host ## Build the coward in C; needs clang and wasi-libc
	$(call build_in_project,c)

coward_js test-js: export PATH := $(CURDIR)/$(JCO):$(PATH)
coward_js: host $(JCO)/jco ## Build the coward in JavaScript; needs Node 20
	$(call build_in_project,js)

# The same version that a new project gets.
$(JCO)/jco: host/cli/templates/js/package.json.in
	mkdir -p $(TARGET)/jco
	sed 's/{{name}}/jco/' $< >$(TARGET)/jco/package.json
	cd $(TARGET)/jco && npm install --no-audit --no-fund --loglevel=error
	touch $@

test-c: brains ## Test brains in C
	$(IGNORED_TESTS) languages::c_ packs::c_

test-js: brains $(JCO)/jco ## Test brains in JavaScript
	$(IGNORED_TESTS) languages::js_ packs::js_

test-wasip2: brains ## Test a brain built for wasm32-wasip2; needs that target
	$(IGNORED_TESTS) toolchains::wasip2

test-cargo-component: brains ## Test brains built by cargo-component; needs it and wasm32-wasip1
	$(IGNORED_TESTS) toolchains::cargo_component

LUA := host/runtime/src/lua

lua-build:
	$(CARGO) build --quiet $(RELEASE) --bin componentize --bin lua-sources
	tools/lua/build $(TARGET)/release $(TARGET)/lua

lua: lua-build ## Build the Lua interpreter that is part of the runtime again; needs clang and wasi-libc
	cp $(TARGET)/lua/interpreter.wasm $(TARGET)/lua/interpreter.sums $(LUA)

# The first line of the sums names the toolchain. Another one makes other bytes.
test-lua: lua-build ## Check that the Lua interpreter is, byte for byte, what its source builds
	@if [ "$$(head -1 $(TARGET)/lua/interpreter.sums)" = "$$(head -1 $(LUA)/interpreter.sums)" ]; \
	then cmp $(TARGET)/lua/interpreter.wasm $(LUA)/interpreter.wasm; \
	else echo "Skipped the comparison: it was built by $$(head -1 $(LUA)/interpreter.sums)"; fi

lint-lua: ## Run luacheck and lua-language-server on the Lua
	tools/lua/lint $(TARGET)/lua-lint

LUA_C := $(wildcard guest-sdk/lua/interpreter/*.c)
BRAIN_C := $(wildcard guest-sdk/c/*.c guests/*/*.c host/cli/tests/cli/languages/*.c)
GAME_C := $(wildcard host/capi/*/*.c tests/releases/*/*.c)

lint-c: coward_c lua-build ## Run clang-format and clang-tidy on the C
	clang-format --dry-run --Werror $(BRAIN_C) $(GAME_C) guest-sdk/c/*.h host/capi/tests/*.h
	clang-format --dry-run --Werror $(LUA_C) guest-sdk/lua/interpreter/*.h tools/lua/*.c tools/platforms/*.c
	@# One file at a time: given several, the analyser now and then takes some other call for va_end().
	printf '%s\n' $(BRAIN_C) | xargs -I{} clang-tidy --quiet {} -- --target=wasm32-wasi -std=c17 -Wall -Wextra -Iguest-sdk/c \
		-isystem $(PROJECTS)/coward_c/target/bindings
	printf '%s\n' $(GAME_C) | xargs -I{} clang-tidy --quiet {} -- -Wall -Wextra -Ihost/capi/include
	printf '%s\n' $(LUA_C) tools/lua/*.c | xargs -I{} clang-tidy --quiet {} -- --target=wasm32-wasi -std=c17 -Wall -Wextra \
		-isystem $(TARGET)/lua/lua -isystem $(TARGET)/lua/include
