import { SnookerError, wrapAngle } from "@snooker/geometry";
import type { HeldCue, Snooker } from "@snooker/react";
import type { CueAim, RemoteHost } from "@snooker/session/remote";

/** Derived: positions of the cue come about ten a second, so it has this many milliseconds to reach each. */
const GLIDE = 100;

/** A cue that is not drawn back is sent with no speed, and a shot needs one to be drawn. Any will do. */
const ANY_SPEED = 1;

/** Carries each player's cue to the other end. */
export interface CueRelay {
  /** The table's `onCue`. */
  send(cue: HeldCue): void;
  /** Draws the other player's cue on a table. Returns a function that stops all of it. */
  drawOn(table: Snooker): () => void;
}

function between(from: CueAim, to: CueAim, share: number): CueAim {
  const mix = (start: number, end: number): number => start + share * (end - start);
  const place = from.from && to.from && { x: mix(from.from.x, to.from.x), y: mix(from.from.y, to.from.y) };
  const angle = to.angle - (1 - share) * wrapAngle(to.angle - from.angle);
  return { ...to, angle, speed: mix(from.speed, to.speed), from: place ?? to.from };
}

function draw(table: Snooker, { from, speed, ...shot }: CueAim): void {
  try {
    table.showCue({ shot: { ...shot, speed: speed > 0 ? speed : ANY_SPEED }, from, drawn: speed > 0 });
  } catch (error) {
    // The server passes on any numbers, and no cue can be held as these say.
    if (!(error instanceof SnookerError)) throw error;
    table.showCue();
  }
}

/** The relay for one match. */
export function relayCues(host: RemoteHost): CueRelay {
  /** This end's cue, and where the other's is drawn. Both lapse at the next move. */
  let own: CueAim | undefined;
  let drawn: CueAim | undefined;
  let request: number | undefined;

  const stopGliding = (): void => {
    if (request !== undefined) cancelAnimationFrame(request);
  };

  function glide(table: Snooker): void {
    stopGliding();
    const [from, to, began] = [drawn, host.getCue()?.aim, performance.now()];
    const step = (): void => {
      if (!to || table.getState().phase !== "waiting") return;
      const share = from ? Math.min(1, (performance.now() - began) / GLIDE) : 1;
      draw(table, (drawn = from && share < 1 ? between(from, to, share) : to));
      if (share < 1) request = requestAnimationFrame(step);
    };
    step();
  }

  return {
    send({ shot, from, drawn }) {
      host.showCue((own = { ...shot, speed: drawn ? shot.speed : 0, from }));
    },
    drawOn(table) {
      glide(table);
      const stops = [
        stopGliding,
        host.subscribe(() => {
          stopGliding();
          drawn = undefined;
          if (table.getState().phase !== "aiming") own = undefined;
        }),
        host.on("cue", () => glide(table)),
        // Whoever has just come has not seen the cue.
        host.on("details", () => own && table.getState().phase === "aiming" && host.showCue(own)),
        // The other player may start to aim while their last shot is still being shown here.
        table.subscribe(({ phase }, before) => phase === "waiting" && before.phase !== phase && glide(table)),
      ];
      return () => stops.forEach((stop) => stop());
    },
  };
}
