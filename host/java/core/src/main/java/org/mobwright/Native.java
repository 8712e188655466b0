package org.mobwright;

import java.io.IOException;
import java.io.InputStream;
import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SymbolLookup;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;

/** Finds the native library, links its functions, and turns its errors into exceptions. */
@SuppressWarnings("restricted") // This is the foreign boundary.
final class Native {
  private static final String PROPERTY = "mobwright.library";

  private static SymbolLookup library;

  private Native() {}

  /** A function that is missing throws when it is called, so each caller hears the cause. */
  static MethodHandle link(String name, FunctionDescriptor descriptor) {
    try {
      String missing = "the native library has no " + name + ", so it is older than this jar";
      MemorySegment function =
          library().find(name).orElseThrow(() -> new UnsatisfiedLinkError(missing));
      return Linker.nativeLinker().downcallHandle(function, descriptor);
    } catch (UnsatisfiedLinkError | IllegalCallerException cause) {
      MethodType type = descriptor.toMethodType();
      MethodHandle thrower = MethodHandles.throwException(type.returnType(), Throwable.class);
      return MethodHandles.dropArguments(thrower.bindTo(cause), 0, type.parameterList());
    }
  }

  /** It is never unloaded, or its signal handlers would point at nothing. */
  private static synchronized SymbolLookup library() {
    if (library == null) {
      String given = System.getProperty(PROPERTY);
      try {
        library =
            given == null ? unpack() : SymbolLookup.libraryLookup(Path.of(given), Arena.global());
      } catch (IOException | IllegalArgumentException cause) {
        String advice =
            given == null
                ? "Is java.io.tmpdir a folder where code may be written and run?"
                : "Check -D" + PROPERTY + ".";
        throw new UnsatisfiedLinkError(
            "Mobwright's native library for "
                + platform()
                + " did not load: "
                + cause.getMessage()
                + ". "
                + advice);
      }
    }
    return library;
  }

  private static SymbolLookup unpack() throws IOException {
    String name = System.mapLibraryName("mobwright_c");
    try (InputStream packed =
        Native.class.getResourceAsStream("native/" + platform() + "/" + name)) {
      if (packed == null) {
        throw new UnsatisfiedLinkError(
            "this Mobwright jar has no native library for "
                + platform()
                + ". Build "
                + name
                + " there with `cargo build --release -p mobwright-capi`, and give its path as -D"
                + PROPERTY);
      }
      // Only this user can write to the folder, so nobody can swap the file before it is loaded.
      Path folder = Files.createTempDirectory("mobwright");
      Path file = folder.resolve(name);
      try {
        Files.copy(packed, file);
        return SymbolLookup.libraryLookup(file, Arena.global());
      } finally {
        // Windows refuses while the library is loaded, which is no reason to fail.
        var _ = file.toFile().delete();
        var _ = folder.toFile().delete();
      }
    }
  }

  private static String platform() {
    return platform(System.getProperty("os.name"), System.getProperty("os.arch"));
  }

  /** The jar's folder for a system and a processor, as Java names them. */
  static String platform(String os, String arch) {
    String system =
        os.toLowerCase(Locale.ROOT).replaceFirst("^mac.*", "macos").replaceFirst(" .*", "");
    return system + "-" + arch.replace("amd64", "x86_64");
  }

  /**
   * Whether a call found something. The message is the thread's, so nothing may block before it is
   * read.
   */
  static boolean check(int result) {
    if (result >= C.MW_OK) {
      return result == C.MW_OK;
    }
    try (var c = new Scope()) {
      throw new MobwrightException(MobwrightException.Code.of(result), c.mw_last_error());
    }
  }

  static RuntimeException unchecked(Throwable thrown) {
    if (thrown instanceof Error error) {
      throw error;
    }
    return thrown instanceof RuntimeException it ? it : new IllegalStateException(thrown);
  }
}
