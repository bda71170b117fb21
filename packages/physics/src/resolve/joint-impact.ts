// Several contacts at one instant. Taken in turn, their order would decide the result, and a cue ball that splits
// two reds exactly would leave its line. Here every contact acts on the same state, so order cannot matter.

import type { World } from "../world/world";
import { GEARING, measureContact, measureFriction } from "./ball-impact";

/** Tuned: a cap on the rounds of relaxation. What is left closing after them is met again as a new event. */
const MOST_ROUNDS = 200;

/** Tuned: in m/s. The relaxation ends once no impulse changes by more than this. */
const SETTLED = 1e-12;

/** What a round changes of each ball. */
const enum Change {
  Vx,
  Vy,
  Vz,
  Wx,
  Wy,
  Wz,
  Count,
}

/** Rounds to a multiple of 2⁻⁴⁶. Such numbers add exactly, in any order, so symmetry holds to the last bit. */
function onGrid(impulse: number): number {
  return impulse + 96 - 96;
}

/** Collides the crowd's pairs at once. Each parts at its own restitution, unless the others part it faster. */
export function collideTogether(world: World): void {
  const { balls, contact } = world;
  const { pairs, first, second, parting, push, contacts } = world.crowd;
  contacts.fill(0);
  for (let pair = 0; pair < pairs; pair++) {
    measureContact(balls[first[pair]], balls[second[pair]], world);
    parting[pair] = contact.parting;
    push[pair] = 0;
    contacts[first[pair]]++;
    contacts[second[pair]]++;
  }
  for (let round = 0, settled = false; round < MOST_ROUNDS && !settled; round++) settled = pushApart(world);
  rub(world);
}

/** One round of Jacobi relaxation. Each ball's mass is split among its contacts, which keeps it from overshooting. */
function pushApart(world: World): boolean {
  const { balls, contact } = world;
  const { pairs, first, second, parting, push, contacts, changes } = world.crowd;
  let largest = 0;
  for (let pair = 0; pair < pairs; pair++) {
    const a = first[pair];
    const b = second[pair];
    measureContact(balls[a], balls[b], world);
    const extra = Math.max(-push[pair], (contact.closing + parting[pair]) / (contacts[a] + contacts[b]));
    push[pair] += extra;
    largest = Math.max(largest, Math.abs(extra));
    exchange(changes, Change.Vx, a, b, extra * contact.nx);
    exchange(changes, Change.Vy, a, b, extra * contact.ny);
    exchange(changes, Change.Vz, a, b, extra * contact.nz);
  }
  applyRound(world);
  return largest < SETTLED;
}

/** Friction, with the same splitting of mass, so that together the contacts cannot reverse a slip and add energy. */
function rub(world: World): void {
  const { balls, contact } = world;
  const { pairs, first, second, push, contacts, changes } = world.crowd;
  for (let pair = 0; pair < pairs; pair++) {
    const a = first[pair];
    const b = second[pair];
    measureContact(balls[a], balls[b], world);
    contact.push = push[pair];
    contact.grip = (2 * GEARING) / (contacts[a] + contacts[b]);
    measureFriction(balls[a], balls[b], world);
    exchange(changes, Change.Vx, a, b, contact.rubX);
    exchange(changes, Change.Vy, a, b, contact.rubY);
    exchange(changes, Change.Vz, a, b, contact.rubZ);
    addToBoth(changes, Change.Wx, a, b, contact.twistX);
    addToBoth(changes, Change.Wy, a, b, contact.twistY);
    addToBoth(changes, Change.Wz, a, b, contact.twistZ);
  }
  applyRound(world);
}

function exchange(changes: Float64Array, change: Change, a: number, b: number, impulse: number): void {
  changes[a * Change.Count + change] -= onGrid(impulse);
  changes[b * Change.Count + change] += onGrid(impulse);
}

function addToBoth(changes: Float64Array, change: Change, a: number, b: number, impulse: number): void {
  changes[a * Change.Count + change] += onGrid(impulse);
  changes[b * Change.Count + change] += onGrid(impulse);
}

function applyRound({ balls, crowd: { contacts, changes } }: World): void {
  for (let index = 0; index < balls.length; index++) {
    if (contacts[index] === 0) continue;
    const ball = balls[index];
    const at = index * Change.Count;
    ball.vx += changes[at + Change.Vx];
    ball.vy += changes[at + Change.Vy];
    ball.vz += changes[at + Change.Vz];
    ball.wx += changes[at + Change.Wx];
    ball.wy += changes[at + Change.Wy];
    ball.wz += changes[at + Change.Wz];
    for (let change = 0; change < Change.Count; change++) changes[at + change] = 0;
  }
}
