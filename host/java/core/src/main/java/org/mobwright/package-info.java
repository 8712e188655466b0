/**
 * Game-mob AI with sandboxed brains. An {@link Engine} compiles a {@link Brain}, and a {@link Host}
 * runs the mobs that have it.
 *
 * <p><b>Entities</b> are {@code long} numbers of one host, so that a crowd makes no garbage. The
 * number of one that is gone never names another.
 *
 * <p><b>Errors.</b> What the host refuses is a {@link MobwrightException} with its message, and
 * nothing has changed. Use after {@code close} is an {@link IllegalStateException}.
 *
 * <p><b>Closing.</b> Close engines, content, brains, hosts and mods in any order: what needs one
 * keeps it alive. One that is never closed is freed some time after it becomes unreachable.
 *
 * <p><b>Threads.</b> An object belongs to no thread, and may pass from one to another between
 * calls. Calls that only read it may overlap. Any other call needs it alone, and one that would
 * break this rule throws {@link WrongThreadException} instead of waiting. A thread that loads
 * brains, ticks or swaps needs 512 KiB of stack to spare, which a default thread has.
 */
package org.mobwright;
