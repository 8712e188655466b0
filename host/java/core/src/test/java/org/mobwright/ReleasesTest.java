package org.mobwright;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** A program that was written for a release works with every later one. */
class ReleasesTest {
  @Test
  void theGameOfRelease02StillRuns() throws Exception {
    Path folder = Fixture.ROOT.resolve("tests/releases/0.2");
    String said = ManualTest.run(0, "-ea", folder.resolve("Game.java"), folder.toString());
    assertEquals("guard of the watch, after 2 ticks", said.strip());
  }
}
