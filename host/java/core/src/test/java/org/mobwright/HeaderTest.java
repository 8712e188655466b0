package org.mobwright;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.IOException;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.StructLayout;
import java.lang.invoke.MethodHandle;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Holds the generated layer to what a C compiler makes of the header, and the public one to that.
 */
class HeaderTest {
  private static final Path HEADER = Fixture.ROOT.resolve("host/capi/include/mobwright.h");

  /** Each does what another function does that the library calls. */
  private static final Set<String> NOT_NEEDED = Set.of("mw_argument", "mw_mods_load");

  private final String header = Files.readString(HEADER).replaceAll("//.*", "");

  HeaderTest() throws IOException {}

  private static List<String> find(String pattern, String text) {
    var found = Pattern.compile(pattern).matcher(text).results().map(it -> it.group(1)).toList();
    assertFalse(found.isEmpty(), pattern);
    return found;
  }

  private static int constant(String name) throws ReflectiveOperationException {
    return C.class.getDeclaredField(name).getInt(null);
  }

  @Test
  void aCompilerAgreesWithEveryLayoutAndConstant(@TempDir Path folder) throws Exception {
    var claims = new ArrayList<String>();
    for (String name : find("\\b(MW_\\w+)", header)) {
      claims.add(name + " == " + constant(name));
    }
    for (String name : find("typedef struct \\{[^}]*} (\\w+)", header)) {
      Class<?> struct = Class.forName("org.mobwright." + name);
      var layout = (StructLayout) struct.getDeclaredField("LAYOUT").get(null);
      claims.add("sizeof(%s) == %d".formatted(name, layout.byteSize()));
      claims.add(
          "sizeof(%s) == %d".formatted(name, struct.getDeclaredField("SIZEOF").getLong(null)));
      claims.add("_Alignof(%s) == %d".formatted(name, layout.byteAlignment()));
      for (MemoryLayout member : layout.memberLayouts()) {
        if (member.name().isPresent()) {
          String field = member.name().get();
          long offset = struct.getDeclaredField(field.toUpperCase(Locale.ROOT)).getLong(null);
          assertEquals(offset, layout.byteOffset(MemoryLayout.PathElement.groupElement(field)));
          claims.add("offsetof(%s, %s) == %d".formatted(name, field, offset));
          claims.add("sizeof(((%s *)0)->%s) == %d".formatted(name, field, member.byteSize()));
        }
      }
    }
    Path source =
        Files.write(
            folder.resolve("claims.c"),
            claims.stream().map(it -> "_Static_assert(%s, \"%1$s\");".formatted(it)).toList());
    assertEquals(
        "",
        Fixture.output(0, "cc", "-fsyntax-only", "-include", HEADER.toString(), source.toString()));
  }

  @Test
  void everyFunctionHasItsParametersAndIsOffered() throws Exception {
    var code = new StringBuilder();
    try (var files =
        Files.list(Fixture.ROOT.resolve("host/java/core/src/main/java/org/mobwright"))) {
      for (Path file : files.toList()) {
        code.append(Files.readString(file));
      }
    }
    var unused = new TreeSet<String>();
    for (String declaration : find("[ *](mw_\\w+\\([^)]*)\\);", header)) {
      String name = declaration.substring(0, declaration.indexOf('('));
      var handle =
          (MethodHandle) Class.forName("org.mobwright.C$" + name).getField("HANDLE").get(null);
      long parameters =
          declaration.endsWith("(void")
              ? 0
              : declaration.chars().filter(it -> it == ',').count() + 1;
      assertEquals(parameters, handle.type().parameterCount(), name);
      if (!Pattern.compile("(\\.|::| )" + name + "\\b").matcher(code).find()) {
        unused.add(name);
      }
    }
    assertEquals(NOT_NEEDED, unused);
  }

  @Test
  void everyEnumAndRecordHasItsNumber() throws Exception {
    for (var it :
        List.<Class<?>>of(
            Locomotion.class,
            Shape.class,
            Hazard.class,
            Status.class,
            Reason.class,
            Slot.class,
            MoveMode.class)) {
      assertEquals(
          names("MW_" + snake(it) + "_"),
          Stream.of(it.getEnumConstants()).map(Object::toString).toList());
    }
    assertEquals(
        names("MW_TYPE_"),
        Stream.concat(Stream.of("NONE"), Stream.of(Value.Type.values()).map(Enum::name)).toList());
    assertEquals(names("MW_EVENT_"), Events.TYPES.stream().map(HeaderTest::snake).toList());
    assertEquals(
        Set.copyOf(names("MW_ACT_")),
        Stream.of(Act.class.getPermittedSubclasses())
            .map(HeaderTest::snake)
            .collect(Collectors.toSet()));
    assertEquals(List.of("ERROR", "WARN", "INFO", "DEBUG"), names("MW_LEVEL_"));
    for (String error : names("MW_ERROR_")) {
      assertEquals(error, MobwrightException.Code.of(constant("MW_ERROR_" + error)).name());
    }
  }

  private List<String> names(String prefix) {
    return find("\\b" + prefix + "(\\w+)", header);
  }

  private static String snake(Class<?> type) {
    return type.getSimpleName().replaceAll("(?<=.)([A-Z])", "_$1").toUpperCase(Locale.ROOT);
  }
}
