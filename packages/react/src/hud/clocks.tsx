import type { ClockReading } from "@snooker/session";
import { type ReactElement, useLayoutEffect, useRef } from "react";

/** Tuned: the shot clock turns red for this many seconds. */
const HURRY = 5;
/** Tuned: how often the clocks are read, in milliseconds. */
const READ_EVERY = 100;

function show(figure: HTMLElement | null, text: string | undefined): void {
  if (!figure || figure.textContent === (text ?? "")) return;
  figure.textContent = text ?? "";
}

function minutesAndSeconds(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** Whole seconds on a shot clock, which may allow anything up to days. */
export function shotClockText(seconds: number): string {
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  if (hours >= 24) return `${Math.floor(hours / 24)} d ${hours % 24} h`;
  if (hours >= 1) return `${hours} h ${minutes % 60} m`;
  return seconds < 100 ? String(seconds) : minutesAndSeconds(seconds);
}

/** The time left in a Shoot Out frame, and for the stroke. `read` is a host's `readClocks`. It ticks with no render. */
export function Clocks({ read }: { readonly read: () => ClockReading | undefined }): ReactElement {
  const frame = useRef<HTMLElement>(null);
  const shot = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const tick = (): void => {
      const { frameLeft, shotLeft } = read() ?? {};
      show(frame.current, frameLeft === undefined ? undefined : minutesAndSeconds(Math.ceil(frameLeft)));
      show(shot.current, shotLeft === undefined ? undefined : shotClockText(Math.ceil(shotLeft)));
      shot.current?.classList.toggle("hurry", shotLeft !== undefined && shotLeft <= HURRY);
    };
    tick();
    const timer = setInterval(tick, READ_EVERY);
    return () => clearInterval(timer);
  });
  return (
    <div className="clocks">
      <span ref={frame} role="timer" aria-label="Frame clock" />
      <span ref={shot} role="timer" aria-label="Shot clock" className="shot" />
    </div>
  );
}
