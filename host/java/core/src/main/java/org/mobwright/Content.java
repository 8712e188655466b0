package org.mobwright;

import java.util.List;

/** The kinds, items and blocks that a world knows. Adding one replaces its namesake. */
public final class Content implements AutoCloseable {
  final Handle handle;

  private Content(long ticket) {
    handle = new Handle("content", ticket, C::mw_content_free);
  }

  /** Returns content with the built-in kinds, items and blocks, which are named as in Minecraft. */
  public static Content standard() {
    try (var c = new Scope()) {
      c.mw_content_standard(c.out());
      return new Content(c.outLong());
    }
  }

  /** Returns content with nothing in it but "air". */
  public static Content empty() {
    try (var c = new Scope()) {
      c.mw_content_empty(c.out());
      return new Content(c.outLong());
    }
  }

  /** Adds a kind of creature. */
  public Content add(Kind kind) {
    try (var c = new Scope()) {
      c.mw_content_add_kind(c.change(handle), kind.toC(c));
      return this;
    }
  }

  /** Adds an item. */
  public Content add(Item item) {
    try (var c = new Scope()) {
      c.mw_content_add_item(c.change(handle), item.toC(c));
      return this;
    }
  }

  /** Adds a type of block. */
  public Content add(BlockType block) {
    try (var c = new Scope()) {
      c.mw_content_add_block(c.change(handle), block.toC(c));
      return this;
    }
  }

  /** Lets block states have a property with one of these values. */
  public Content addProperty(String name, List<String> values) {
    try (var c = new Scope()) {
      c.mw_content_add_property(c.change(handle), name, List.copyOf(values));
      return this;
    }
  }

  /** Lets block states have a property with a number up to 255. */
  public Content addNumberProperty(String name) {
    try (var c = new Scope()) {
      c.mw_content_add_property(c.change(handle), name, null);
      return this;
    }
  }

  /** Adds the kinds, items and blocks in the text of a content file. */
  public Content addToml(String toml) {
    try (var c = new Scope()) {
      c.mw_content_add_toml(c.change(handle), toml);
      return this;
    }
  }

  /** Returns whether there is a kind of that name. */
  public boolean hasKind(String name) {
    try (var c = new Scope()) {
      return c.mw_content_has_kind(c.read(handle), name);
    }
  }

  /** Returns whether there is an item of that name. */
  public boolean hasItem(String name) {
    try (var c = new Scope()) {
      return c.mw_content_has_item(c.read(handle), name);
    }
  }

  /** Frees the content. A host has its own copy. */
  @Override
  public void close() {
    handle.close();
  }
}
