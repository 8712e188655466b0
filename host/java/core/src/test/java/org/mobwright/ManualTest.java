package org.mobwright;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the manual's sample in a JVM of its own, with the library as a module. */
class ManualTest {
  @TempDir Path folder;

  private String sample(int status, String option) throws Exception {
    String page = Files.readString(Fixture.ROOT.resolve("docs/embedding-java.md"));
    Path source =
        Files.writeString(
            folder.resolve("Hunt.java"), page.replaceFirst("(?s).*?```java(.*?)```.*", "$1"));
    return run(status, option, source, "");
  }

  /** Compiles and runs a program that takes one argument. */
  static String run(int status, String option, Path source, String argument) throws Exception {
    Path library = Path.of(Host.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    return Fixture.output(
        status,
        java,
        option,
        "--module-path=" + library,
        "--add-modules=org.mobwright",
        "--enable-native-access=org.mobwright",
        source.toString(),
        argument);
  }

  @Test
  void theSampleLandsBlowsAndLeavesNoFile() throws Exception {
    Path temporary = Files.createDirectory(folder.resolve("with a space"));
    assertEquals(
        List.of("Hit for 3.0"),
        sample(0, "-Djava.io.tmpdir=" + temporary).lines().distinct().toList());
    if (File.separatorChar == '/') {
      assertEquals(0, temporary.toFile().list().length);
    }
  }

  @Test
  void aPlatformWithNoLibraryIsNamed() throws Exception {
    String said = sample(1, "-Dos.name=Plan9");
    Fixture.assertContains(
        "UnsatisfiedLinkError: this Mobwright jar has no native library for plan9-", said);
  }

  @Test
  void aLibraryThatIsMissingIsNamed() throws Exception {
    Fixture.assertContains(
        "nowhere.so. Check -Dmobwright.library", sample(1, "-Dmobwright.library=nowhere.so"));
  }

  @Test
  void platformsHaveTheFoldersThatTheManualGives() {
    assertEquals("linux-x86_64", Native.platform("Linux", "amd64"));
    assertEquals("linux-aarch64", Native.platform("Linux", "aarch64"));
    assertEquals("windows-x86_64", Native.platform("Windows Server 2022", "amd64"));
    assertEquals("macos-aarch64", Native.platform("Mac OS X", "aarch64"));
    assertEquals("macos-x86_64", Native.platform("Mac OS X", "x86_64"));
  }
}
