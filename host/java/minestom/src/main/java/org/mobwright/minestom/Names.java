/** Turns the host's places and names into Minestom's, and back. */
final class Names {
  private Names() {}

  static Vec3 vec3(Point point) {
    return new Vec3(point.x(), point.y(), point.z());
  }

  static Pos pos(Vec3 point) {
    return new Pos(point.x(), point.y(), point.z());
  }

  static BlockVec block(Cell cell) {
    return new BlockVec(cell.x(), cell.y(), cell.z());
  }

  /** Null for an empty hand. */
  static String item(Material material) {
    return material.equals(Material.AIR) ? null : material.key().value();
  }

  /** Air for none, and for an item that only the host knows. */
  static Material material(String item) {
    String name = item == null ? "air" : item.replaceFirst("\\+\\d+$", "");
    Material material = Key.parseable(name) ? Material.fromKey(name) : null;
    return material == null ? Material.AIR : material;
  }

  /** Null for a kind that only the host knows, such as "lamb", and for one that no creature can be. */
  static EntityType type(String kind) {
    return Key.parseable(kind) && !"player".equals(kind) ? EntityType.fromKey(kind) : null;
  }
}
