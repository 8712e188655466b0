# The adapter for Minestom, and its example server. Both are built with the Java library: see java.mk.

EXAMPLE_SERVER := $(TARGET)/java/mobwright-example/example.jar
CLIENT := host/java/example/tests
RUN_JAVA = "$(if $(JAVA_HOME),$(JAVA_HOME)/bin/)java"

.PHONY: play-minestom test-minestom bench-minestom

play-minestom: java ## Start the example Minestom server on 127.0.0.1; it takes ADDRESS, PORT, WORLD and MODS
	$(RUN_JAVA) -jar $(EXAMPLE_SERVER) $(call server_option,address,ADDRESS) $(call server_option,port,PORT) \
		$(call server_option,world,WORLD) $(call server_option,mods,MODS)

# Only from make's command line: a stray ADDRESS in the environment must not open the server to others.
server_option = $(if $(filter command,$(origin $(2))),--$(1) "$($(2))")

test-minestom: install-java $(CLIENT)/node_modules/.package-lock.json ## Test the adapter, the example and the manual's server; needs Node 22
	$(MAVEN) --projects minestom test
	MOBWRIGHT_EXAMPLE=$(EXAMPLE_SERVER) node --test --test-concurrency=1 $(CLIENT)/*.test.js

bench-minestom: java ## Measure the adapter beside Minestom's own AI; WORLD is a saved world's folder
	$(RUN_JAVA) --enable-native-access=ALL-UNNAMED -cp $(EXAMPLE_SERVER) org.mobwright.example.bench.Benchmark "$(WORLD)"

$(CLIENT)/node_modules/.package-lock.json: $(CLIENT)/package-lock.json
	npm ci --prefix $(CLIENT) --engine-strict --ignore-scripts --no-audit --no-fund --loglevel=error
