# The Java library, and what is built on it. Maven takes the JDK from JAVA_HOME, and refuses one older than 25.

MVN ?= mvn
MAVEN := $(MVN) --batch-mode --quiet --file host/java/pom.xml
# The jar carries every library in here. Put those for other platforms beside this machine's, before `make java`.
NATIVES := $(TARGET)/natives
JAVA_PLATFORM = $(shell uname -sm | tr 'A-Z ' 'a-z-' | sed 's/darwin/macos/; s/arm64/aarch64/; s/.*_nt.*-/windows-/')
JAVA_NATIVE = $(if $(filter windows-%,$(JAVA_PLATFORM)),mobwright_c.dll,libmobwright_c.$(if $(filter macos-%,$(JAVA_PLATFORM)),dylib,so))

.PHONY: java-native java install-java test-java lint-java format-java

java-native: c-library
	mkdir -p $(NATIVES)/$(JAVA_PLATFORM)
	cp -p $(TARGET)/release/$(JAVA_NATIVE) $(NATIVES)/$(JAVA_PLATFORM)/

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
