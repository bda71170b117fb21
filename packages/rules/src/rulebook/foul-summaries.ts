import { OFFENCES, type Offence } from "../model/offences";
import type { RuleSummary } from "./rule-summary";

const TITLES: Readonly<Record<Offence, string>> = {
  "free-ball-not-spotted": "Playing before the free ball is spotted",
  "double-hit": "Double hit",
  "feet-off-floor": "No foot on the floor",
  "out-of-turn": "Playing out of turn",
  "outside-d": "Playing from outside the D",
  "no-contact": "Hitting nothing",
  "in-off": "In-off",
  "snooker-behind-free-ball": "Snookering behind the free ball",
  "snooker-behind-colour": "Snookering behind the nominated colour, in six-red",
  "jump-shot": "Jump shot",
  "non-standard-cue": "A non-standard cue",
  conferring: "Conferring",
  "ball-moving": "Playing while a ball moves",
  "colour-not-spotted": "Playing before a colour is spotted",
  "wrong-ball-pocketed": "Pocketing a ball not on",
  "wrong-ball-first": "Hitting a ball not on first",
  "push-stroke": "Push stroke",
  "touched-ball": "Touching a ball",
  "touched-in-hand": "Touching a ball while placing the cue ball",
  "hit-equipment": "A ball hitting equipment",
  "ball-being-cleaned": "Playing while a ball is being cleaned",
  "forced-off": "Forcing a ball off the table",
  "simultaneous-hit": "Hitting two balls at once",
  "used-dead-ball": "Using a ball that is off the table",
  measuring: "Measuring",
  "red-after-red": "A red straight after a red",
  "wrong-cue-ball": "Striking the wrong ball",
  "not-declared": "Not declaring",
  "foul-before-nominating": "A foul before nominating",
  "touched-in-consultation": "Touching a ball while the balls are replaced",
  "free-ball-not-hit": "Not hitting the free ball first",
  "no-cushion": "No cushion and no pot, in the Shoot Out",
  "shot-clock": "Time foul, in the Shoot Out",
  timeout: "Running out of time",
};

const READINGS: Readonly<Partial<Record<Offence, string>>> = {
  "touched-in-consultation":
    "The figure is the 2014 edition's. Either player may commit it, and it does not change whose turn it is.",
  timeout:
    "The rulebook has no shot clock, so this penalty is ours. After a red it is 7, as is any foul before a colour is nominated. It is never a miss, and the opponent has the usual choices.",
};

const COSTS = {
  "ball-on": "the value of the ball on, and at least 4",
  "ball-concerned": "the value of the ball on or of any ball concerned, whichever is highest, and at least 4",
  seven: "7",
  "shoot-out": "5, or the value of the ball on if that is higher",
};

/** A summary of each foul, from the table by which the referee prices it. */
export function foulSummaries(): RuleSummary[] {
  return (Object.keys(OFFENCES) as Offence[]).map((offence) => {
    const [rule, scale, happened] = OFFENCES[offence];
    const summary = `${happened.replace("{ball}", "a ball")}. The penalty is ${COSTS[scale]}.`;
    const reading = READINGS[offence];
    return { rule, topic: "Penalties", title: TITLES[offence], summary, ...(reading && { reading }) };
  });
}
