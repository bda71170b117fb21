/** What sets a penalty: the ball on, the higher of that and the ball concerned, a flat seven, or the Shoot Out's five. */
type Scale = "ball-on" | "ball-concerned" | "seven" | "shoot-out";

/** Each foul's clause, its scale and what happened. `{ball}` stands for the ball concerned. */
export const OFFENCES = {
  "free-ball-not-spotted": ["S3 R11(a)(i)", "ball-on", "The stroke was played before the free ball was spotted"],
  "double-hit": ["S3 R11(a)(ii)", "ball-on", "The tip struck the cue ball twice"],
  "feet-off-floor": ["S3 R11(a)(iii)", "ball-on", "The striker had neither foot on the floor"],
  "out-of-turn": ["S3 R11(a)(iv)", "ball-on", "The wrong partner played"],
  "outside-d": ["S3 R11(a)(v)", "ball-on", "The cue ball was played from outside the D"],
  "no-contact": ["S3 R11(a)(vi)", "ball-on", "The cue ball hit nothing"],
  "in-off": ["S3 R11(a)(vii)", "ball-on", "The cue ball went into a pocket"],
  "snooker-behind-free-ball": ["S3 R11(a)(viii)", "ball-on", "The opponent was left snookered behind the free ball"],
  "snooker-behind-colour": ["S3 R11(a)(ix)", "ball-on", "The opponent was left snookered behind the nominated colour"],
  "jump-shot": ["S3 R11(a)(x)", "ball-on", "The cue ball jumped over {ball}"],
  "non-standard-cue": ["S3 R11(a)(xi)", "ball-on", "The cue was not one that the rules allow"],
  conferring: ["S3 R11(a)(xii)", "ball-on", "The partners conferred once the striker was at the table"],
  "ball-moving": ["S3 R11(b)(i)", "ball-concerned", "The stroke was played while {ball} was moving"],
  "colour-not-spotted": ["S3 R11(b)(ii)", "ball-concerned", "The stroke was played before {ball} was spotted"],
  "wrong-ball-pocketed": ["S3 R11(b)(iii)", "ball-concerned", "The stroke pocketed {ball}, which was not on"],
  "wrong-ball-first": ["S3 R11(b)(iv)", "ball-concerned", "The cue ball first hit {ball}, which was not on"],
  "push-stroke": ["S3 R11(b)(v)", "ball-concerned", "The stroke was a push on {ball}"],
  "touched-ball": ["S3 R11(b)(vi)", "ball-concerned", "A player touched {ball}"],
  "touched-in-hand": ["S3 R11(b)(vii)", "ball-concerned", "The cue ball touched {ball} while being placed"],
  "hit-equipment": ["S3 R11(b)(viii)", "ball-concerned", "Equipment left on the table was hit by {ball}"],
  "ball-being-cleaned": ["S3 R11(b)(ix)", "ball-concerned", "The stroke was played while {ball} was being cleaned"],
  "forced-off": ["S3 R11(b)(x)", "ball-concerned", "The stroke forced {ball} off the table"],
  "simultaneous-hit": ["S3 R11(c)", "ball-concerned", "The cue ball hit {ball} and another ball at the same moment"],
  "used-dead-ball": ["S3 R11(d)(i)", "seven", "A player made use of a ball that was off the table"],
  measuring: ["S3 R11(d)(ii)", "seven", "A player measured a gap with an object"],
  "red-after-red": ["S3 R11(d)(iii)", "seven", "The striker played at a red when a colour was due"],
  "wrong-cue-ball": ["S3 R11(d)(iv)", "seven", "Another ball was struck in place of the cue ball"],
  "not-declared": ["S3 R11(d)(v)", "seven", "The striker had to declare a colour and did not"],
  "foul-before-nominating": ["S3 R11(d)(vi)", "seven", "The foul came after a red, with no colour nominated"],
  "touched-in-consultation": [
    "S3 R14, consultation",
    "seven",
    "A player touched {ball} while the balls were being replaced",
  ],
  "free-ball-not-hit": ["S3 R12(b)(i)", "ball-concerned", "The cue ball hit {ball} before the nominated free ball"],
  "no-cushion": ["Shoot Out: cushion", "shoot-out", "No ball reached a cushion or a pocket"],
  "shot-clock": ["Shoot Out: shot clock", "shoot-out", "The shot clock ran out"],
  timeout: ["Shot clock", "ball-on", "The shot clock ran out"],
} as const satisfies Record<string, readonly [rule: string, scale: Scale, happened: string]>;

/** A kind of foul. */
export type Offence = keyof typeof OFFENCES;

/** Rule (S3 R11): the least and the greatest penalty. */
export const [LEAST_PENALTY, GREATEST_PENALTY] = [4, 7];

/** Rule (Shoot Out, at second hand): the least penalty for its own two fouls. */
export const SHOOT_OUT_PENALTY = 5;
