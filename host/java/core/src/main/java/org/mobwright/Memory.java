package org.mobwright;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_BYTE;

import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SegmentAllocator;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Function;

/** Copies text, numbers and arrays to and from C, and refuses what C would misread. */
@SuppressWarnings("restricted") // The header says how long each text and array is.
final class Memory {
  private Memory() {}

  static long fit(long value, long most, String name) {
    if (value < 0 || value > most) {
      throw bad("`" + name + "` is " + value + ", which is too " + (value < 0 ? "small" : "large"));
    }
    return value;
  }

  /** For a setting where C would take 0 as a wish for the default. */
  static <N extends Number> N positive(N value, String name) {
    if (!(value.doubleValue() > 0)) {
      throw bad("`" + name + "` is " + value + ", and must be above 0");
    }
    return value;
  }

  static MobwrightException bad(String message) {
    return new MobwrightException(MobwrightException.Code.VALUE, message);
  }

  static MemorySegment text(SegmentAllocator arena, String text, String name) {
    if (text == null) {
      return MemorySegment.NULL;
    }
    if (text.indexOf('\0') >= 0) {
      throw bad("`" + name + "` has a zero character at index " + text.indexOf('\0'));
    }
    return arena.allocateFrom(text);
  }

  static String text(MemorySegment pointer) {
    return pointer.address() == 0 ? null : pointer.reinterpret(Long.MAX_VALUE).getString(0);
  }

  static MemorySegment texts(SegmentAllocator arena, List<String> texts, String name) {
    if (texts == null) {
      return MemorySegment.NULL;
    }
    return array(
        arena,
        ADDRESS,
        texts,
        (place, it) -> place.set(ADDRESS, 0, text(arena, Objects.requireNonNull(it, name), name)));
  }

  static List<String> texts(MemorySegment pointer) {
    var texts = new ArrayList<String>();
    MemorySegment all = pointer.reinterpret(Long.MAX_VALUE);
    while (pointer.address() != 0 && all.getAtIndex(ADDRESS, texts.size()).address() != 0) {
      texts.add(text(all.getAtIndex(ADDRESS, texts.size())));
    }
    return List.copyOf(texts);
  }

  /**
   * A zeroed element follows the last. That ends a list of texts, and keeps an empty array from
   * being NULL.
   */
  static <T> MemorySegment array(
      SegmentAllocator arena,
      MemoryLayout layout,
      List<T> items,
      BiConsumer<MemorySegment, T> write) {
    MemorySegment array = arena.allocate(layout, items.size() + 1L);
    long offset = 0;
    for (T item : items) {
      write.accept(array.asSlice(offset, layout), item);
      offset += layout.byteSize();
    }
    return array;
  }

  static <T> List<T> list(
      MemorySegment pointer, MemoryLayout layout, long count, Function<MemorySegment, T> read) {
    return count == 0
        ? List.of()
        : pointer.reinterpret(layout.byteSize() * count).elements(layout).map(read).toList();
  }

  static byte[] bytes(MemorySegment pointer, long length) {
    return pointer.reinterpret(length).toArray(JAVA_BYTE);
  }
}
