import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * Writes the low layer from mobwright.h, on each build: the class C with every function and
 * constant, a class for each struct, and the enums that are public as they stand. Every supported
 * platform has 64-bit pointers, so they share one layout.
 */
final class Bindings {
  private static final Map<String, String> PUBLIC_ENUMS =
      Map.of(
          "mw_locomotion", "Locomotion",
          "mw_shape", "Shape",
          "mw_hazard", "Hazard",
          "mw_status", "Status",
          "mw_reason", "Reason",
          "mw_slot", "Slot",
          "mw_move_mode", "MoveMode");

  /**
   * A C type as Java sees it. {@code toC} and {@code toJava} are templates of expressions, in which
   * $ is the value and # is its name.
   */
  private record Type(String java, String layout, int size, int align, String toC, String toJava) {
    static Type scalar(String java, String layout, int size) {
      return new Type(java, layout, size, size, "$", "$");
    }

    Type as(String java, String toC, String toJava) {
      return new Type(java, layout, size, align, toC, toJava);
    }

    boolean isScalar() {
      return layout.matches("[A-Z_]+");
    }
  }

  private record Field(Type type, String name) {
    String javaName() {
      String camel = Pattern.compile("_(.)").matcher(name).replaceAll(m -> upper(m.group(1)));
      return camel.matches("extends|boolean") ? camel + "_" : camel;
    }

    String toC() {
      return type.toC.replace("#", '"' + javaName() + '"').replace("$", javaName());
    }
  }

  private static final Type INT = Type.scalar("int", "JAVA_INT", 4);
  private static final Type LONG = Type.scalar("long", "JAVA_LONG", 8);
  private static final Type POINTER = Type.scalar("MemorySegment", "ADDRESS", 8);

  private final Map<String, Type> types = new HashMap<>();
  private final StringBuilder members = new StringBuilder();
  private final Path folder;

  private Bindings(Path folder) {
    this.folder = folder;
    types.put("bool", Type.scalar("boolean", "JAVA_BOOLEAN", 1));
    types.put("double", Type.scalar("double", "JAVA_DOUBLE", 8));
    types.put("int32_t", INT);
    List.of("int64_t", "uint64_t", "mw_entity").forEach(name -> types.put(name, LONG));
    types.put(
        "uint8_t",
        Type.scalar("int", "JAVA_BYTE", 1).as("int", "(byte) Memory.fit($, 255, #)", "$ & 255"));
    types.put(
        "uint16_t",
        Type.scalar("int", "JAVA_CHAR", 2).as("int", "(char) Memory.fit($, 65535, #)", "$"));
    types.put("uint32_t", INT.as("int", "(int) Memory.fit($, Integer.MAX_VALUE, #)", "$"));
    types.put("size_t", LONG.as("long", "Memory.fit($, Long.MAX_VALUE, #)", "$"));
    types.put("char*", POINTER.as("String", "Memory.text(arena, $, #)", "Memory.text($)"));
    types.put(
        "char**",
        POINTER.as("java.util.List<String>", "Memory.texts(arena, $, #)", "Memory.texts($)"));
  }

  public static void main(String[] args) throws IOException {
    Path folder = Files.createDirectories(Path.of(args[1]));
    new Bindings(folder).translate(Files.readString(Path.of(args[0])).replace("\r", ""));
  }

  private void translate(String header) throws IOException {
    for (var it : all("((?://.*\n)+)typedef enum \\{([^}]*)} (\\w+);", header)) {
      enumeration(it.group(3), it.group(1), it.group(2));
    }
    String code = header.replaceAll("//.*", "");
    // A handle is a ticket and never an address.
    all("typedef struct (\\w+) \\1;", code).forEach(it -> types.put(it.group(1) + "*", LONG));
    all("typedef \\w+ \\(\\*(\\w+)\\)", code).forEach(it -> types.put(it.group(1), POINTER));
    for (var it : all("typedef struct \\{([^}]*)} (\\w+);", code)) {
      struct(it.group(2), fields(it.group(1), ";"));
    }
    for (var it : all("(?m)^(\\w[\\w *]*\\bmw_\\w+)\\(([^)]*)\\);", code)) {
      function(field(it.group(1)), fields(it.group(2), ","));
    }
    write(
        "C",
        """
        abstract class C implements SegmentAllocator {
          private final SegmentAllocator arena = this;
        %s}
        """
            .formatted(members));
  }

  private void enumeration(String name, String comment, String body) throws IOException {
    var values = new StringBuilder();
    int next = 0;
    for (var it : all("((?: *//.*\n)+) *(\\w+)(?: = (-?\\d+))?,", body)) {
      next = it.group(3) == null ? next : Integer.parseInt(it.group(3));
      members.append("  static final int %s = %d;\n".formatted(it.group(2), next++));
      String value = it.group(2).replace(upper(name) + "_", "");
      values.append("  %s\n  %s,\n".formatted(javadoc(it.group(1)), value));
    }
    String java = PUBLIC_ENUMS.get(name);
    types.put(name, java == null ? INT : INT.as(java, "$.ordinal()", java + ".ALL[$]"));
    if (java != null) {
      write(
          java,
          "%s\npublic enum %s {\n%s  ;\n\n  static final %2$s[] ALL = values();\n}\n"
              .formatted(javadoc(comment), java, values));
    }
  }

  private void struct(String name, List<Field> fields) throws IOException {
    var layouts = new ArrayList<String>();
    var accessors = new StringBuilder();
    int size = 0;
    int align = 1;
    for (Field field : fields) {
      int offset = pad(layouts, size, field.type.align);
      layouts.add("%s.withName(\"%s\")".formatted(field.type.layout, field.name));
      accessors.append(accessors(name, field, offset));
      size = offset + field.type.size;
      align = Math.max(align, field.type.align);
    }
    size = pad(layouts, size, align);
    Type type = new Type(name, name + ".LAYOUT", size, align, "$.memory()", null);
    types.put(
        name,
        switch (name) {
          case "mw_vec3" -> type.as("Vec3", "$.toC(arena)", "Vec3.of($)");
          case "mw_cell" -> type.as("Cell", "$.toC(arena)", "Cell.of($)");
          default -> type;
        });
    write(
        name,
        """
        record %s(SegmentAllocator arena, MemorySegment memory) {
          static final long SIZEOF = %d;
          static final StructLayout LAYOUT = MemoryLayout.structLayout(%s);

          %1$s(SegmentAllocator arena) {
            this(arena, arena.allocate(LAYOUT));%s
          }

          %1$s(MemorySegment memory) {
            this(null, memory);
          }
        %s}
        """
            .formatted(
                name,
                size,
                String.join(", ", layouts),
                fields.getFirst().name.equals("size") ? "\n    size(SIZEOF);" : "",
                accessors));
  }

  private static int pad(List<String> layouts, int size, int align) {
    int padding = Math.floorMod(-size, align);
    if (padding > 0) {
      layouts.add("MemoryLayout.paddingLayout(" + padding + ")");
    }
    return size + padding;
  }

  private static String accessors(String struct, Field field, int offset) {
    Type type = field.type;
    String place = upper(field.name);
    String slice = "memory.asSlice(%s, %d)".formatted(place, type.size);
    String get = type.isScalar() ? "memory.get(%s, %s)".formatted(type.layout, place) : slice;
    String set =
        type.isScalar()
            ? "memory.set(%s, %s, %s)".formatted(type.layout, place, field.toC())
            : "%s.copyFrom(%s)".formatted(slice, field.toC());
    return """

          static final long %s = %d;
          %s %s() { return %s; }
          %s %4$s(%3$s %4$s) { %s; return this; }
        """
        .formatted(
            place, offset, type.java, field.javaName(), type.toJava.replace("$", get), struct, set);
  }

  /** One that gives an mw_result throws its errors, and returns false for MW_NONE. */
  private void function(Field function, List<Field> parameters) {
    Type result = function.type == INT ? INT.as("boolean", "$", "Native.check($)") : function.type;
    String carrier = function.type.layout.equals("ADDRESS") ? "MemorySegment" : function.type.java;
    String call =
        "(%s) %s.HANDLE.invokeExact(%s)"
            .formatted(
                carrier, function.name, parameters.stream().map(Field::toC).collect(joining(", ")));
    members.append(
        """

          private interface %s {
            MethodHandle HANDLE = Native.link("%1$s", FunctionDescriptor.of(%s%s));
          }

          final %s %1$s(%s) {
            try {
              return %s;
            } catch (Throwable thrown) {
              throw Native.unchecked(thrown);
            }
          }
        """
            .formatted(
                function.name,
                result.layout,
                parameters.stream().map(it -> ", " + it.type.layout).collect(joining()),
                result.java,
                parameters.stream()
                    .map(it -> it.type.java + " " + it.javaName())
                    .collect(joining(", ")),
                result.toJava.replace("$", call)));
  }

  private List<Field> fields(String list, String separator) {
    return Pattern.compile(separator)
        .splitAsStream(list)
        .map(String::strip)
        .filter(it -> !it.isEmpty() && !it.equals("void"))
        .map(this::field)
        .toList();
  }

  private Field field(String declaration) {
    MatchResult it = all("(?s)^(.*?)(\\w+)(?:\\[(\\d+)])?$", declaration).getFirst();
    String name = it.group(1).replaceAll("\\bconst\\b|\\s", "");
    // A list of texts is constant. `const char **` is a place for one text.
    boolean isOut = it.group(1).contains("**");
    Type type = isOut ? POINTER : types.getOrDefault(name, name.endsWith("*") ? POINTER : null);
    if (type == null) {
      throw new IllegalArgumentException("mobwright.h: the type of `" + declaration + "` is new");
    }
    if (it.group(3) != null) {
      int length = Integer.parseInt(it.group(3));
      String layout = "MemoryLayout.sequenceLayout(%d, %s)".formatted(length, type.layout);
      type = new Type("MemorySegment", layout, length * type.size, type.align, "$", "$");
    }
    return new Field(type, it.group(2));
  }

  private static String javadoc(String comment) {
    String text = comment.replaceAll("\\s*//\\s*", " ").strip();
    return "/** " + text.replaceAll("`([^`]*)`", "{@code $1}") + " */";
  }

  private static String upper(String text) {
    return text.toUpperCase(Locale.ROOT);
  }

  private static List<MatchResult> all(String pattern, String text) {
    return Pattern.compile(pattern).matcher(text).results().toList();
  }

  /** A file that is current is left alone, so that it is not compiled again. */
  private void write(String name, String body) throws IOException {
    String text =
        """
        // Generated from mobwright.h by src/build/Bindings.java.
        package org.mobwright;

        import static java.lang.foreign.ValueLayout.*;

        import java.lang.foreign.*;
        import java.lang.invoke.MethodHandle;

        """
            + body;
    Path file = folder.resolve(name + ".java");
    if (!Files.exists(file) || !Files.readString(file).equals(text)) {
      Files.writeString(file, text);
    }
  }
}
