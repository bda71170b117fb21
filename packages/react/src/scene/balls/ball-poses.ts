import { BALL_IDS, type BallId, type Pocket, type Table } from "@snooker/geometry";
import { orientationAt, positionAt, type Simulation } from "@snooker/physics";
import { Euler, Quaternion, Vector3 } from "three";
import type { ShownBalls } from "../context/shared";
import { onBallRail, RAIL_CAPACITY, restingRun } from "../table/ball-rail";

/** Where one ball is drawn. */
export interface BallPose {
  readonly id: BallId;
  readonly centre: Vector3;
  readonly turn: Quaternion;
  /** How it lay when the shot now playing was struck. */
  readonly turnAtStrike: Quaternion;
  visible: boolean;
}

/** A potted ball, and when in the shot now playing it left the net. */
interface Potted {
  readonly id: BallId;
  readonly pocket: Pocket;
  readonly time: number;
}

/** Tuned: a ball takes this many seconds to slip through the net's ring, then rolls down the rail at this many m/s. */
const SLIP_TIME = 0.12;
const RAIL_SPEED = 0.6;

/** Follows the balls from shot to shot. It remembers what a layout does not: how each lies, and where it was potted. */
export class BallPoses {
  readonly all: readonly BallPose[] = BALL_IDS.map((id, i) => ({
    id,
    centre: new Vector3(),
    turn: new Quaternion().setFromEuler(new Euler(0.5 + i, 0.4 + 2 * i, 0.3)),
    turnAtStrike: new Quaternion(),
    visible: false,
  }));
  private simulation: Simulation | undefined;
  private readonly onRail = new Vector3();
  private potted: Potted[] = [];

  constructor(private readonly table: Table) {}

  update({ layout, simulation, playhead }: ShownBalls): void {
    if (simulation !== this.simulation) this.startShot(simulation);
    const time = simulation ? Math.min(Math.max(0, playhead), simulation.duration) : 0;
    for (const ball of this.all) {
      if (simulation) {
        ball.visible = positionAt(simulation, ball.id, time, ball.centre);
        if (orientationAt(simulation, ball.id, time, ball.turn)) ball.turn.multiply(ball.turnAtStrike).normalize();
      } else {
        const place = layout[ball.id];
        ball.visible = place !== undefined;
        if (place) ball.centre.set(place.x, place.y, this.table.ballRadius);
        if (place) this.forget(ball.id);
      }
    }
    this.rollDownRails(time);
  }

  private startShot(simulation: Simulation | undefined): void {
    this.simulation = simulation;
    for (const { turn, turnAtStrike } of this.all) turnAtStrike.copy(turn);
    this.potted = this.potted.filter(({ id }) => !simulation || !positionAt(simulation, id, 0, this.onRail));
    this.potted = this.potted.map((potted) => ({ ...potted, time: -Infinity }));
    for (const { kind, balls, pocket: pocketId, time } of simulation?.events ?? []) {
      const pocket = kind === "net" && this.table.pockets.find(({ id }) => id === pocketId);
      if (pocket) this.potted.push({ id: balls[0] as BallId, pocket, time });
    }
  }

  private forget(id: BallId): void {
    const index = this.potted.findIndex((potted) => potted.id === id);
    if (index >= 0) this.potted.splice(index, 1);
  }

  private rollDownRails(now: number): void {
    this.potted.forEach(({ id, pocket, time }, index) => {
      const elapsed = now - time;
      if (elapsed < 0) return;
      const ball = this.all[BALL_IDS.indexOf(id)] as BallPose;
      const ahead = this.potted.filter((other, i) => i < index && other.pocket === pocket).length;
      const run = Math.min(restingRun(this.table, ahead), RAIL_SPEED * Math.max(0, elapsed - SLIP_TIME));
      ball.centre.lerp(onBallRail(this.table, pocket, run, this.onRail), Math.min(1, elapsed / SLIP_TIME));
      ball.visible = ahead < RAIL_CAPACITY;
    });
  }
}
