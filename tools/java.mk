# The Java library, and what is built on it. Maven takes the JDK from JAVA_HOME, and refuses one older than 25.

MVN ?= mvn
MAVEN := $(MVN) --batch-mode --quiet --file host/java/pom.xml
# The jar carries every library in here. `make java-native PLATFORM=...` adds the one for another platform.
NATIVES := $(TARGET)/natives
JAVA_SYSTEM = $(if $(findstring windows,$(PLATFORM)),windows,$(if $(findstring darwin,$(PLATFORM)),macos,linux))
JAVA_PLATFORM = $(JAVA_SYSTEM)-$(firstword $(subst -, ,$(PLATFORM)))
JAVA_NATIVE_linux := libmobwright_c.so
JAVA_NATIVE_macos := libmobwright_c.dylib
JAVA_NATIVE_windows := mobwright_c.dll
JAVA_NATIVE = $(JAVA_NATIVE_$(JAVA_SYSTEM))

.PHONY: java-native java install-java test-java lint-java format-java

java-native: platform ## Put the C library for PLATFORM among those that the jar carries
	mkdir -p $(NATIVES)/$(JAVA_PLATFORM)
	$(TOOLS)strip -x -o $(NATIVES)/$(JAVA_PLATFORM)/$(JAVA_NATIVE) $(BUILT)/$(JAVA_NATIVE)

java: java-native ## Build the jars in target/java; needs JDK 25 and Maven
	$(MAVEN) package -Dmaven.test.skip

install-java: java-native ## Build the jars, and put them in your local Maven repository
	$(MAVEN) install -Dmaven.test.skip

test-java: brains java-native ## Test the Java library
	$(MAVEN) --projects core --also-make verify

lint-java: ## Check the Java's formatting, and run javac's lints and Error Prone with warnings denied
	@# --quiet would hide the warnings.
	$(filter-out --quiet,$(MAVEN)) --no-transfer-progress --activate-profiles lint spotless:check test-compile

format-java: ## Format the Java
	$(MAVEN) spotless:apply
