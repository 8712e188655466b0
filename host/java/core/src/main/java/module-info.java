/** Game-mob AI with sandboxed brains. Run with {@code --enable-native-access=org.mobwright}. */
module org.mobwright {
  exports org.mobwright;
}
