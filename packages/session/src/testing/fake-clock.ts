import type { Clock } from "../local/clock";

/** A clock that moves only when it is told to. */
export function fakeClock() {
  let time = 5000;
  const timers = new Set<{ at: number; run: () => void }>();
  const clock: Clock = {
    now: () => time,
    after(milliseconds, run) {
      const timer = { at: time + milliseconds, run };
      timers.add(timer);
      return () => void timers.delete(timer);
    },
  };
  return {
    ...clock,
    timers,
    /** Lets seconds go by, running each timer at its time. */
    pass(seconds: number) {
      const end = time + 1000 * seconds;
      for (;;) {
        const [next] = [...timers].filter(({ at }) => at <= end).sort((a, b) => a.at - b.at);
        if (!next) break;
        timers.delete(next);
        time = Math.max(time, next.at);
        next.run();
      }
      time = end;
    },
    /** Lets seconds go by with no timer running, as in a background tab. */
    sleep(seconds: number) {
      time += 1000 * seconds;
    },
  };
}
