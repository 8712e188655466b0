// A game written against the Java library of release 0.2. It resumes that release's save, imports
// its mob and plays on. Its argument is this folder.

import org.mobwright.*;

void main(String[] arguments) throws IOException {
  Path folder = Path.of(arguments[0]);
  try (var engine = new Engine()) {
    List<Brain> brains =
        Stream.of("wolf", "guard", "sheep", "creeper", "stalker")
            .map(name -> engine.load(null, name, folder.resolve(name + ".wasm")))
            .toList();
    try (var host = Host.resume(Files.readAllBytes(folder.resolve("farm.save")), brains)) {
      byte[] mob = Files.readAllBytes(folder.resolve("sentry.mob"));
      long twin = host.importEntity(new Import(mob).brains(brains).name("twin"));
      host.join(twin, "watch");
      host.signal(new Signal("horn").groupOf(twin).by(twin));
      int ticks = host.advance(Duration.ofMillis(110));
      host.drainEvents(Set.of(Event.Fault.class), IO::println);
      EntityInfo info = host.entity(twin).orElseThrow();
      IO.println(info.brain() + " of the " + info.group() + ", after " + ticks + " ticks");
    }
    brains.forEach(Brain::close);
  }
}
