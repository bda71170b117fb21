// A scoreboard for a real table. It needs the rules alone: you type what happened, and it keeps the score.
//   pnpm --filter examples scoreboard

import { COLOURS, SnookerError } from "@snooker/geometry";
import {
  callsFor,
  choices,
  newScoreMatch,
  nextSeat,
  playInMatch,
  refereeInMatch,
  sideOf,
  undoMove,
} from "@snooker/rules";
import type { Decision, Match, ScoreBall, ScoreFrame } from "@snooker/rules";
import { createInterface } from "node:readline";

const HELP = `Type one stroke to a line:
  pot red            the balls that went in; the first was hit first ("pot red cue" is an in-off)
  hit blue           the ball hit first, then any that went in
  nothing            the cue ball hit nothing
Then, in this order: "for pink" to nominate, "in view" if a full ball on was or "escaping" if none was in sight,
and "snookered" if the next player is.
Or type a whole visit, or put the board right:
  24                 the visit's total ("24 foul 4" if a foul ended it, "24 cleared" if it took the last black)
  foul 4             a foul by its value
  score 30 12        the true scores; "reds 6" gives the reds left
  resign             the striker gives up the frame; "resign match" gives up the match
Or type undo, or one of the choices in brackets. "lots" has the other player start on a re-spotted black.`;

const BALLS: ScoreBall[] = ["cue", "red", ...COLOURS];

/** A total, a foul by its value, a correction or a resignation. */
function decisionIn(text: string, { striker }: ScoreFrame): Decision | undefined {
  const [first = 0, second = 0] = text.match(/\d+/g)?.map(Number) ?? [];
  const side = sideOf(striker);
  const decisions: Record<string, Decision> = {
    "#": { kind: "visit", points: first },
    "# foul #": { kind: "visit", points: first, foul: second },
    "# cleared": { kind: "visit", points: first, colours: [] },
    "foul #": { kind: "foul", points: first },
    "score # #": { kind: "correct", scores: [first, second] },
    "reds #": { kind: "correct", reds: first },
    resign: { kind: "resign", side, scope: "frame" },
    "resign match": { kind: "resign", side, scope: "match" },
  };
  return new Map(Object.entries(decisions)).get(text.includes("#") ? "" : text.replace(/\d+/g, "#"));
}

/** The match after one line of input, with what the referee says. Undefined if the line means nothing. */
function enter(match: Match<ScoreFrame>, line: string) {
  const text = line.trim().toLowerCase().replace(/\s+/g, " ");
  const decision = decisionIn(text, match.frame);
  if (decision) return playInMatch(match, decision);
  const choice = choices(match.frame).find((kind) => kind === text);
  if (choice === "lots") return playInMatch(match, { kind: choice, player: nextSeat(match.frame) });
  if (choice && choice !== "stroke") return playInMatch(match, { kind: choice });

  const [, verb, named, colour, sight, snookered] =
    /^(pot|hit|nothing)(.*?)(?:\s+for\s+(\w+))?(?: (in view|escaping))?(\s+snookered)?$/.exec(text) ?? [];
  const words = named?.match(/\w+/g) ?? [];
  const balls = words.flatMap((word) => BALLS.filter((ball) => ball === word));
  const nominated = COLOURS.find((each) => each === colour);
  if (!verb || balls.length < words.length || nominated !== colour) return undefined;
  if (verb !== "nothing" && balls.length === 0) return undefined;

  const firstHit = verb === "nothing" ? [] : balls.slice(0, 1);
  const potted = verb === "hit" ? balls.slice(1) : balls;
  // Only a miss with a full ball in view counts toward the three that lose the frame.
  const view = sight === "in view" ? "fullBall" : sight ? "none" : undefined;
  return refereeInMatch(match, { firstHit, potted }, { nominated, view, snookeredAfter: Boolean(snookered) });
}

function show({ frame, framesWon }: Match<ScoreFrame>): void {
  const { players, scores, striker, ballOn } = frame;
  const score = `${players[0]} ${scores[0]} (${framesWon.join("-")}) ${scores[1]} ${players[1]}`;
  console.log(frame.over ? score : `${score} | ${players[striker]} on ${ballOn} [${choices(frame).join(", ")}]`);
}

let match = newScoreMatch({ bestOf: 3 });
console.log(HELP);
show(match);
for await (const line of createInterface({ input: process.stdin })) {
  try {
    const result = enter(match, line);
    if (result) {
      for (const call of callsFor(match.frame, result)) console.log(`"${call.text}"`);
      match = result.match;
    } else if (line.trim().toLowerCase() === "undo") match = undoMove(match);
    else console.log(HELP);
  } catch (error) {
    // A foul is a ruling. An error is a stroke that cannot have happened, such as a pot of a ball that is down.
    if (!(error instanceof SnookerError)) throw error;
    console.log(error.message);
  }
  show(match);
}
