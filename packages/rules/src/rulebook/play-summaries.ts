import type { RuleSummary } from "./rule-summary";

/** The rules other than the single fouls, in reading order. */
export const PLAY_SUMMARIES: readonly RuleSummary[] = [
  {
    rule: "S3 R1",
    topic: "Play",
    title: "Frames and matches",
    summary:
      "A red scores 1, yellow 2, green 3, brown 4, blue 5, pink 6 and black 7. The higher score wins a frame. A match goes to the side that wins most of an agreed number of frames or, on aggregate, most points in all.",
    reading:
      "The points available are 8 for each red plus the colours. A pending colour adds 7, and a free ball adds 8 as a red or else the value of the ball on, but only for the player who holds it. The snookers required are the shortfall divided by the least possible penalty, rounded up.",
  },
  {
    rule: "S3 R2(a)",
    topic: "Play",
    title: "The rack",
    summary: "The colours start on their spots, and the reds in a tight triangle behind the pink.",
    reading: "The apex red stands a hair clear of the pink, so that the pink's spot is not counted as occupied.",
  },
  {
    rule: "S3 R3(b)",
    topic: "Play",
    title: "The break-off",
    summary:
      "The sides take turns to break, frame by frame. The breaker plays from the D, and no ball has to reach a cushion.",
  },
  {
    rule: "S3 R3(g)",
    topic: "Play",
    title: "Reds",
    summary:
      "While a red is left, every turn starts on a red. Each red potted scores 1, and reds stay off the table even after a foul.",
  },
  {
    rule: "S3 R3(h)",
    topic: "Play",
    title: "Colours",
    summary:
      "A red, even the last, earns one stroke at a colour of the striker's choice, which is spotted again if potted. After that last stroke the colours are taken from yellow up to black, and stay down.",
  },
  {
    rule: "S3 R3(j)",
    topic: "Play",
    title: "The end of a turn",
    summary:
      "A turn lasts until the striker fails to pot or commits a foul. The points potted in it are a break; penalty points never count toward one.",
  },
  {
    rule: "S2 R12",
    topic: "Play",
    title: "Nominating",
    summary:
      "The striker nominates a colour or a free ball by naming it or plainly aiming at it, and must name it if the referee asks.",
    reading:
      "If nothing was named, a lone colour hit first is the nominated one. The referee asks only when the cue ball touches a colour that could be on.",
  },
  {
    rule: "S3 R5",
    topic: "Play",
    title: "In hand",
    summary:
      "The cue ball is in hand for the break-off, after it has been pocketed or forced off, and for a re-spotted black. It may be played in any direction from on or inside the lines of the D.",
    reading: "The ball's centre decides whether it is in the D, and it may not be placed touching another ball.",
  },
  {
    rule: "S3 R6",
    topic: "Play",
    title: "Two balls hit together",
    summary:
      "The cue ball may hit two balls first at the same moment only if both are reds with red on, or if they are the free ball and a ball on.",
  },
  {
    rule: "S3 R7",
    topic: "Play",
    title: "Spotting colours",
    summary:
      "A colour returns to its own spot. If a ball there would touch another, it takes the highest free spot, and the higher colour chooses first. With no spot free it goes as near to its own as it can, toward the top cushion, or toward baulk if there is no room.",
    reading:
      "Any colour with no room above its spot goes below it on its own line, as pink and black do. A colour set beside a ball is left 0.1 mm clear. Colours are spotted before a free ball or a touching ball is judged.",
  },
  {
    rule: "S3 R8",
    topic: "Play",
    title: "Touching ball",
    summary:
      "When the cue ball rests against a ball, the striker must play away without moving it. If that ball is on, or is the declared colour, it counts as already hit. The referee indicates only touching balls that are or could be on.",
    reading:
      "Balls within a micrometre are touching. The cue ball may come back later in the stroke and move the ball.",
  },
  {
    rule: "S3 R9",
    topic: "Play",
    title: "A ball on the edge of a pocket",
    summary:
      "A ball that drops without being hit is put back, and any points stand. If the stroke would have hit it, all the balls go back and the stroke is played again; if the stroke was a foul anyway, they go back and the foul is penalised. A ball that only wobbles and then drops is down.",
  },
  {
    rule: "Scoring by totals",
    topic: "Play",
    title: "Totals and corrections",
    summary:
      "Beside a real table, a scorer may enter a whole visit as its total, and may correct the scores, the balls left or the striker. The record keeps each correction.",
    reading: "A total is refused only if no balls that could still be on the table would make it.",
  },
  {
    rule: "S2 R17",
    topic: "Snookers and misses",
    title: "Snookered",
    summary:
      "The cue ball is snookered when balls not on stop it from hitting both extreme edges of any ball on in a straight line. In hand, that must be true from everywhere in the D. The effective snookering ball is the obstructor nearest the cue ball; there is none if different balls hide different reds.",
    reading:
      "An edge is hidden when the cue ball, on the path that would graze it, would hit a ball not on. Reds never snooker reds, and cushions and jaws are ignored.",
  },
  {
    rule: "S3 R12",
    topic: "Snookers and misses",
    title: "Free ball",
    summary:
      "A player left snookered by a foul may nominate any other ball as the ball on, with that ball's value, or may ignore the offer. It must be hit first or together with a ball on. It is a foul to score nothing and leave the opponent snookered behind it, unless only the black and one other colour are left. Putting the offender in again cancels it.",
    reading:
      "A free ball that the offender held is not restored when the balls are replaced, so a miss with one never starts a run of three.",
  },
  {
    rule: "S3 R12(c)",
    topic: "Snookers and misses",
    title: "Scoring with a free ball",
    summary:
      "A potted free ball scores the value of the ball on and is spotted. A ball on that is potted off it scores and stays down. If both drop, each scores 1 with red on; otherwise the ball on scores once.",
  },
  {
    rule: "S3 R14",
    topic: "Snookers and misses",
    title: "Foul and a Miss",
    summary:
      "Failing to hit the ball on is also a miss unless it was the striker's best effort. No miss is called if either player needed penalty points before the stroke or does because of it, unless the failure was deliberate; a gap that only equals the points available does not count. Nor is one called on a fair attempt at a ball that cannot be hit.",
    reading:
      "Every other failure is a miss, failed escapes included. A ball cannot be hit when balls and cushions leave no way to it along the cloth. The attempt is then fair unless the cue ball meets nothing and stops short.",
  },
  {
    rule: "S3 R14(b)",
    topic: "Snookers and misses",
    title: "Replacing the balls",
    summary:
      "After a miss the opponent may have every ball put back, pocketed reds included. The offender plays again at the same ball on, and may choose another colour. The penalty stands.",
    reading:
      "After fifty misses from one position the balls are not replaced again. Penalty points end almost every series long before that.",
  },
  {
    rule: "S3 R14(d)(ii)",
    topic: "Snookers and misses",
    title: "Three misses",
    summary:
      "If the striker misses with a full ball in view and the balls are replaced, a second failure is a miss whatever the scores. If they are replaced again the striker is warned, and a third failure loses the frame. Playing on from where the balls lie ends the run.",
    reading:
      "A full ball is in view when the line of centres is clear for the cue ball, whatever hides the edges. Other reds never block a red. The warning is always given. A scoreboard counts a miss toward the three only when it is told of the view.",
  },
  {
    rule: "S3 R10",
    topic: "Fouls",
    title: "After a foul",
    summary:
      "A foul ends the turn. The stroke scores nothing, earlier points stand, and the opponent receives the single highest penalty. The ball on becomes red, or the lowest colour. If a ball was touched before any stroke, the opponent may also have the position restored.",
  },
  {
    rule: "S3 R13",
    topic: "Fouls",
    title: "Play again",
    summary:
      "After any foul the opponent may play, or make the offender play from where the balls lie. The choice is final, and the offender may score as usual.",
  },
  {
    rule: "S3 R11(e)",
    topic: "Fouls",
    title: "Fouls by the non-striker",
    summary: "The striker receives the penalty, and the turn goes on.",
    reading: "It is priced as the same foul by the striker would be.",
  },
  {
    rule: "S2 R19",
    topic: "Fouls",
    title: "What a push stroke is",
    summary:
      "The tip stays on the cue ball after it has started to move, or is still on it when it meets another ball. Moving a touching ball is one. The thinnest clip of a ball that is almost touching is not.",
  },
  {
    rule: "S2 R20",
    topic: "Fouls",
    title: "What a jump shot is",
    summary:
      "The cue ball passes over any part of another ball. It is no foul if the cue ball has already hit a different ball, if it hits that ball without landing beyond it, or if it hit that ball fairly and then a cushion or another ball. A hop over bare cloth is fair.",
  },
  {
    rule: "S2 R14",
    topic: "Fouls",
    title: "Forced off the table",
    summary:
      "A ball is forced off when it comes to rest neither on the bed nor in a pocket. A red stays off, a colour is spotted, and the cue ball is in hand.",
  },
  {
    rule: "S3 R4(a)",
    topic: "Ending a frame",
    title: "The last black",
    summary: "With only the black left, the first pot or foul ends the frame.",
  },
  {
    rule: "S3 R4(b)",
    topic: "Ending a frame",
    title: "Re-spotted black",
    summary:
      "If the scores are then level, the black is spotted and the winner of lots chooses who plays first, from the D. The next pot or foul decides.",
    reading: "The lots are drawn from the frame's seed.",
  },
  {
    rule: "S3 R4(c)",
    topic: "Ending a frame",
    title: "Aggregate points",
    summary:
      "When total points decide a match, a frame may be tied. The black is re-spotted only if the totals are level after the last frame.",
    reading:
      "Penalty points required are judged on the totals in the last frame, and on the frame's own scores before it.",
  },
  {
    rule: "S2 R1",
    topic: "Ending a frame",
    title: "Claiming the frame",
    summary:
      "With only the black left and a gap of more than seven, a striker who leads may claim the frame or play on, and one who trails has lost. Neither applies on aggregate.",
  },
  {
    rule: "S4 R2",
    topic: "Ending a frame",
    title: "Conceding",
    summary:
      "A player may concede only when penalty points are required. On aggregate the opponent also gains what is left on the table, with each red worth 8.",
    reading: "The striker concedes, when it is they who need the penalty points, and the offer is always accepted.",
  },
  {
    rule: "Resigning",
    topic: "Ending a frame",
    title: "Resigning",
    summary:
      "Outside the rulebook, either side may give up the frame or the match at any time. The scores stand as they are.",
    reading:
      "On aggregate, giving up the last frame loses the match, unless the opponent needed penalty points to draw level on the totals.",
  },
  {
    rule: "S4 R1",
    topic: "Ending a frame",
    title: "Awarding a frame",
    summary: "The referee may give a frame to the opponent of a player who behaves unfairly or will not go on.",
    reading: "On aggregate, a frame that is awarded or lost to three misses also gives up what is on the table.",
  },
  {
    rule: "S3 R17",
    topic: "Ending a frame",
    title: "Stalemate and re-rack",
    summary:
      "In a stalemate the referee offers a re-rack. If it is refused the position must change, usually within three strokes each, or the re-rack is imposed. The scores are wiped and the same player breaks. On a re-spotted black, only that starts again.",
    reading:
      "It is a stalemate after three strokes each that score nothing, leave the cue ball within four ball widths of where it was, and move no other ball more than one. Handicap starts survive a re-rack.",
  },
  {
    rule: "S3 R18",
    topic: "Variants",
    title: "Four-handed",
    summary:
      "Partners share a score, and the four play in an order that is fixed for the frame. An offender who is put in again does not change it. Playing out of turn costs the offender's partner a turn. Partners may not confer once the striker is at the table.",
    reading: "The break passes to the next seat in each frame.",
  },
  {
    rule: "S3 R19",
    topic: "Variants",
    title: "Six-red",
    summary:
      "There are six reds, so the maximum is 75. The balls are replaced for at most five misses in a row, with a warning after the fourth. After the fifth the opponent may instead place the cue ball anywhere, unless penalty points are required. Snookering the opponent behind the nominated colour is a foul.",
    reading: "Three misses with a full ball in view still lose the frame.",
  },
  {
    rule: "Shoot Out: time",
    topic: "Variants",
    title: "Shoot Out",
    summary:
      "One frame lasts at most ten minutes, and the leader then wins. A stroke must be played within 15 seconds, or 10 in the second half, and some ball must reach a cushion or a pocket. Any foul gives the opponent the cue ball in hand anywhere; there is no play again, free ball or miss.",
    reading:
      "A stroke struck before time is up counts in full. The shot clock's limit is the one in force when it starts.",
  },
  {
    rule: "Shoot Out: blue ball",
    topic: "Variants",
    title: "Blue-ball shoot-out",
    summary:
      "If a Shoot Out ends level, the players take turns to play at the blue on its spot from the D, until one pots it and the other does not.",
    reading:
      "It also settles a frame that is level when the balls run out. Lots decide who starts, and who wins if it is still level after 25 rounds.",
  },
];
