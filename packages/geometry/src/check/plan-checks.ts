import { mm } from "../error";
import { ballsOf } from "../layout/balls";
import { isOnBed } from "../layout/placement";
import { rack } from "../layout/rack";
import { distance } from "../math/plane";
import { depthIn, distanceToJaw, offsetIn, pointIn } from "../table/pocket-shape";
import type { Pocket, Table } from "../table/table";
import type { Point } from "../types";
import { byKind, check, EQUAL, type TableCheck } from "./check";

// Checks of the numbers that the solver collides with.

/** The flat face holds the nose, between a ball's centre and its top. */
export function checkCushionFace({ cushion: { faceBottom, noseHeight, faceTop }, ballRadius }: Table): TableCheck {
  const face = `The flat face runs from ${mm(faceBottom)} to ${mm(faceTop)}`;
  return check(
    "cushion-face",
    [
      !(ballRadius <= faceBottom && faceBottom < faceTop && faceTop < 2 * ballRadius) &&
        `${face}. Keep it between a ball's centre and top, at ${mm(ballRadius)} and ${mm(2 * ballRadius)}.`,
      !(faceBottom <= noseHeight && noseHeight <= faceTop) &&
        `${face}, but cushion.noseHeight is ${mm(noseHeight)}. Put the nose on the face, or move the face.`,
    ],
    `${face}, with the nose at ${mm(noseHeight)}.`,
  );
}

/** The D, the spots and a full rack fit on the bed, in their order. */
export function checkSpots(table: Table): TableCheck {
  const { d, spots } = table;
  const balls = rack({ table });
  const remedy = "Check bed.baulkLine, bed.dRadius and bed.blackSpot against the bed and the balls.";
  const faults = ballsOf(balls).map(([id, place]) => {
    const where = `Racked, ${id} would be at x = ${mm(place.x)}, y = ${mm(place.y)}`;
    const other = ballsOf(balls).find(
      ([name, at]) => name !== id && distance(at, place) < 2 * table.ballRadius - EQUAL,
    );
    if (!isOnBed(place, { table })) return `${where}, which is off the bed. ${remedy}`;
    return other && `${where}, where ${other[0]} is in its way. ${remedy}`;
  });
  const backOfPack = balls["red-15"] as Point;
  return check(
    "spots",
    [
      ...faults,
      !isOnBed({ x: d.centre.x - d.radius, y: 0 }, { table }) && `The D runs into the baulk cushion. ${remedy}`,
      !(spots.brown.x < spots.blue.x && backOfPack.x < spots.black.x) &&
        `The brown must come before the blue, and the black behind the reds. ${remedy}`,
    ],
    "The D, the spots and fifteen reds fit.",
  );
}

/** The widest ball that can go down a pocket's axis to the middle of its well. */
function widestBall(pocket: Pocket): number {
  const [, jaw] = pocket.jaws;
  if (jaw.kind === "straight") return pocket.narrowestGap;
  const tightest = Math.min(depthIn(pocket, pocket.well.centre), depthIn(pocket, jaw.centre));
  return 2 * distanceToJaw(jaw, pointIn(pocket, tightest, 0));
}

/** A ball fits between the jaws and into the well, and there is a cushion between each two pockets. */
export function checkPocketWidth(table: Table): TableCheck {
  const ball = 2 * table.ballRadius;
  const faults = table.pockets.flatMap((pocket, i) => {
    const { kind, well, origin, setback } = pocket;
    const next = table.pockets[(i + 1) % table.pockets.length] as Pocket;
    const needs = `but a ball is ${mm(ball)} across. Enlarge`;
    return [
      widestBall(pocket) <= ball && `The ${kind} jaws pass ${mm(widestBall(pocket))}, ${needs} ${kind}Pocket.opening.`,
      2 * well.radius <= ball && `The ${kind} well is ${mm(2 * well.radius)} wide, ${needs} ${kind}Pocket.wellRadius.`,
      well.depth <= ball && `The ${kind} well is ${mm(well.depth)} deep, ${needs} ${kind}Pocket.wellDepth.`,
      !(setback > 0 && distance(origin, next.origin) > setback + next.setback + ball) &&
        `The ${kind} jaws take up ${mm(setback)} of a cushion, and leave it no straight face. Make the pockets smaller.`,
    ];
  });
  return check("pocket-width", faults, `The jaws pass ${byKind(table, (pocket) => mm(widestBall(pocket)))}.`);
}

/** No ball can get round the end of a fall, and no fall cuts into the playing area between its jaws' ends. */
export function checkFallCloses(table: Table): TableCheck {
  const faults = table.pockets.flatMap((pocket) => {
    const { kind, jaws, fall } = pocket;
    const gap = Math.max(distanceToJaw(jaws[0], fall.line.start), distanceToJaw(jaws[1], fall.line.end));
    const ahead = depthIn(pocket, jaws[1].start) - depthIn(pocket, fall.nearest);
    return [
      gap >= table.ballRadius &&
        `The ${kind} fall ends ${mm(gap)} from its jaws, so a ball could roll round it. ` +
          `Enlarge ${kind}Pocket.jawRadius, or reduce its fallRadius or cushion.depth.`,
      ahead > EQUAL &&
        `The ${kind} fall juts ${mm(ahead)} out in front of its jaws. Enlarge ${kind}Pocket.fallRadius or cushion.depth.`,
    ];
  });
  const depth = (pocket: Pocket): string =>
    mm(depthIn(pocket, pocket.fall.nearest) - depthIn(pocket, pocket.jaws[1].start));
  return check("fall-closes", faults, `The fall lies past the cushions' ends by ${byKind(table, depth)}.`);
}

/** Each cushion stops where its pocket says, and a straight corner's chamfer is its mouth over √2. */
export function checkChamfer(table: Table): TableCheck {
  const faults = table.pockets.flatMap(({ id, kind, origin, setback, opening, jaws }, i) => {
    const wanted = jaws[0].kind === "straight" && kind === "corner" ? opening * Math.SQRT1_2 : setback;
    const ends = [table.cushions.at(i - 1)?.end, table.cushions[i]?.start, jaws[0].start, jaws[1].start];
    return ends.map((end) => {
      const found = end ? distance(end, origin) : 0;
      return Math.abs(found - wanted) > EQUAL && `A cushion stops ${mm(found)} short of ${id}, and not ${mm(wanted)}.`;
    });
  });
  return check("chamfer", faults, `The cushions stop short by ${byKind(table, ({ setback }) => mm(setback))}.`);
}

/** The least distance between a pocket's jaws. */
function gapBetween(pocket: Pocket): number {
  const [right, left] = pocket.jaws;
  if (right.kind === "arc") return distanceToJaw(left, right.centre) - right.radius;
  const crossed = offsetIn(pocket, right.end) > 0;
  return crossed ? 0 : Math.min(distanceToJaw(left, right.start), distanceToJaw(left, right.end));
}

/** The jaws are as far apart as the contract says, at their narrowest and where the opening is measured. */
export function checkNarrowestGap(table: Table): TableCheck {
  const faults = table.pockets.flatMap((pocket) => {
    const { id, jaws, opening, openingDepth, narrowestGap } = pocket;
    const gap = gapBetween(pocket);
    const misses = jaws.map((jaw, i) => distanceToJaw(jaw, pointIn(pocket, openingDepth, (i - 0.5) * opening)));
    const miss = Math.max(...misses.map(Math.abs));
    return [
      Math.abs(gap - narrowestGap) > EQUAL && `The jaws of ${id} are ${mm(gap)} apart, and not ${mm(narrowestGap)}.`,
      miss > EQUAL && `A jaw of ${id} is ${mm(miss)} away from the end of its ${mm(opening)} opening.`,
    ];
  });
  return check("narrowest-gap", faults, `The jaws close to ${byKind(table, (pocket) => mm(gapBetween(pocket)))}.`);
}
