package org.mobwright;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.util.Objects;
import java.util.concurrent.Executor;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicLong;

/**
 * Runs the shares of a tick on the game's executor. The ticking thread takes shares too, so an
 * executor that is busy or shut down only makes the tick slower.
 */
@SuppressWarnings("restricted") // This is the foreign boundary.
final class Pool {
  private static final FunctionDescriptor RUN =
      FunctionDescriptor.ofVoid(ADDRESS, JAVA_LONG, ADDRESS, ADDRESS);
  private static final MethodHandle JOB =
      Linker.nativeLinker().downcallHandle(FunctionDescriptor.ofVoid(ADDRESS, JAVA_LONG));

  private final Executor executor;
  private final int threads;

  private Pool(Executor executor, int threads) {
    this.executor = Objects.requireNonNull(executor, "executor");
    this.threads = threads;
  }

  /** An mw_run_fn, which lasts while it is reachable. */
  static MemorySegment of(Executor executor, int threads) {
    try {
      MethodHandle run =
          MethodHandles.lookup().bind(new Pool(executor, threads), "run", RUN.toMethodType());
      return Linker.nativeLinker().upcallStub(run, RUN, Arena.ofAuto());
    } catch (ReflectiveOperationException impossible) {
      throw new LinkageError("Pool.run", impossible);
    }
  }

  /** C calls this, so whatever it threw would end the process. */
  void run(MemorySegment user, long jobs, MemorySegment job, MemorySegment context) {
    var next = new AtomicLong();
    var done = new Semaphore(0);
    // A task that starts after the tick finds no share left, so it never uses the context.
    Runnable work =
        () -> {
          for (long index = next.getAndIncrement(); index < jobs; index = next.getAndIncrement()) {
            try {
              JOB.invokeExact(job, context, index);
            } catch (Throwable thrown) {
              throw Native.unchecked(thrown);
            } finally {
              done.release();
            }
          }
        };
    try {
      for (long helper = 1; helper < Math.min(threads, jobs); helper++) {
        executor.execute(work);
      }
    } catch (Throwable _) {
      // This thread does what no other has taken.
    }
    work.run();
    done.acquireUninterruptibly((int) jobs);
  }
}
