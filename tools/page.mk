# The inspector's page: its tests, and the part of three.js that is committed so that cargo needs no npm.

VENDOR := host/inspector/page/vendor
NODE_MODULES := node_modules/.package-lock.json

.PHONY: test-page three three-build lint-three

test-page: all $(NODE_MODULES) ## Drive the inspector in headless Chromium; needs Node 20
	$(call checked,build) --example inspected_game
	node --test --test-concurrency=1 tests/browser/*.test.js

# The licence heads the file, so that it is in every program that has the page.
three-build: $(NODE_MODULES)
	mkdir -p $(TARGET)/three
	{ echo '/*!' && cat node_modules/three/LICENSE && echo '*/'; } >$(TARGET)/three/three.js
	node_modules/.bin/esbuild --bundle --minify --format=esm --target=es2022 --legal-comments=none --log-level=warning \
		<$(VENDOR)/three.d.ts >>$(TARGET)/three/three.js

three: three-build ## Build the inspector's copy of three.js again, from the npm package; needs Node 20
	cp $(TARGET)/three/three.js $(VENDOR)

lint-three: three-build ## Check that it is, byte for byte, what the npm package builds
	cmp $(TARGET)/three/three.js $(VENDOR)/three.js
