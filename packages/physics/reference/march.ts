import type { BallId, Layout, Params, PocketId, Shot, Table } from "@snooker/geometry";
import { type Ball, isStill } from "./ball";
import { meetingPairs, type TableContact, tableContact } from "./contacts";
import { cushion, jaw } from "./cushion";
import { collide, edge, land } from "./impacts";
import { strike } from "./strike";
import { travel } from "./travel";
import { vector, ZERO } from "./vector";

/** The model's laws. A control swaps one of them for a faulty one. */
export const LAWS = { strike, travel, collide, cushion, jaw, edge, land };
export type Laws = typeof LAWS;

export interface Model {
  readonly table: Table;
  readonly laws: Laws;
  /** In seconds. It must divide `FRAME`. */
  readonly step: number;
}

export interface Impact {
  readonly kind: TableContact["kind"] | "ball";
  readonly time: number;
  readonly pocket?: PocketId;
  /** The balls that took part, as it left them. */
  readonly balls: readonly Ball[];
}

export interface Run {
  /** The balls in play every `FRAME` seconds, from the start until all are still. */
  readonly frames: readonly (readonly Ball[])[];
  readonly impacts: readonly Impact[];
  readonly atRest: readonly Ball[];
}

/** Seconds between the frames that a run keeps. */
export const FRAME = 0.02;

/** A step that ends in a contact is halved this often to find its moment: to a billionth of the step. */
const HALVINGS = 30;

/** Contacts this close, in metres, happen at one instant. */
const TIE = 1e-9;

/** A run that is still going after this many seconds, or this many impacts, has a fault. */
const LIMIT = { seconds: 60, impacts: 20_000 };

/** The same table with other coefficients. */
export function withParams(table: Table, params: Partial<Params>): Table {
  return { ...table, params: { ...table.params, ...params } };
}

/** Plays a stroke out. */
export function marchShot(layout: Layout, shot: Shot, model: Model): Run {
  const balls = Object.entries(layout).map(([id, place]): Ball => {
    const motion = id === "cue" ? model.laws.strike(shot, model.table.params) : { velocity: ZERO, rim: ZERO };
    return { id: id as BallId, position: vector(place?.x ?? NaN, place?.y ?? NaN, model.table.ballRadius), ...motion };
  });
  return march(balls, model);
}

/** Moves every ball in equal small steps, looking for contacts after each. It predicts nothing. */
export function march(start: readonly Ball[], model: Model): Run {
  const { table, laws, step } = model;
  const frames: (readonly Ball[])[] = [];
  const impacts: Impact[] = [];
  let balls = resolve(start, 0, model, impacts);
  const after = (seconds: number): Ball[] =>
    balls.map((ball) => (isStill(ball, table) ? ball : laws.travel(ball, seconds, table)));
  const inContact = (all: readonly Ball[]): boolean =>
    meetingPairs(all, table, 0).length > 0 || all.some((ball) => tableContact(ball, table));

  for (let count = 0; !balls.every((ball) => isStill(ball, table)); count++) {
    if (count * step > LIMIT.seconds) throw new Error("The balls never came to rest.");
    if (count % Math.round(FRAME / step) === 0) frames.push(balls);
    let left = step;
    let next = after(left);
    while (left > 0 && inContact(next)) {
      let [clear, touching] = [0, left];
      for (let halving = 0; halving < HALVINGS; halving++) {
        const middle = (clear + touching) / 2;
        if (inContact(after(middle))) touching = middle;
        else clear = middle;
      }
      left -= touching;
      balls = resolve(after(touching), (count + 1) * step - left, model, impacts);
      next = left > 0 ? after(left) : balls;
    }
    balls = next;
  }
  return { frames, impacts, atRest: balls };
}

/** Deals with every contact of one instant, and with those that they cause, adding each to `impacts`. */
function resolve(before: readonly Ball[], time: number, { table, laws }: Model, impacts: Impact[]): Ball[] {
  let balls = [...before];
  while (impacts.length < LIMIT.impacts) {
    const contacts = balls.map((ball) => tableContact(ball, table));
    const index = contacts.findIndex(Boolean);
    const contact = contacts[index];
    if (contact) {
      const next = meetTable(balls[index], contact, table, laws);
      const pocket = contact.kind === "pot" ? contact.pocket : undefined;
      impacts.push({ kind: contact.kind, time, pocket, balls: [next ?? balls[index]] });
      if (next) balls[index] = next;
      else balls.splice(index, 1);
      continue;
    }
    const pairs = meetingPairs(balls, table, TIE);
    if (pairs.length === 0) return balls;
    balls = laws.collide(balls, pairs, table);
    for (const [a, b] of pairs) impacts.push({ kind: "ball", time, balls: [balls[a], balls[b]] });
  }
  throw new Error("The impacts never ended.");
}

/** The ball after the contact, or nothing if it has left play. */
function meetTable(ball: Ball, contact: TableContact, table: Table, laws: Laws): Ball | undefined {
  switch (contact.kind) {
    case "bed":
      return laws.land(ball, 0, table.params.bedRestitution, table);
    case "rail":
      return laws.land(ball, table.rail.height, table.params.railRestitution, table);
    case "cushion":
    case "jaw":
    case "edge":
      return laws[contact.kind](ball, contact.toward, table);
    case "fall":
      return { ...ball, hole: contact.hole };
    case "return":
      return { ...ball, hole: undefined };
    default:
      return undefined;
  }
}
