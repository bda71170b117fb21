import { SnookerError } from "@snooker/geometry";
import { ENGINE_VERSION, simulate } from "@snooker/physics";
import { plyOf, RULES_VERSION, sideName, verifyMatch, type AnyFrame, type Match, type Verdict } from "@snooker/rules";
import { frameNumber } from "../input/moment";
import { readText } from "../input/read-text";
import { inputsOf, noMoves, openSource, type Source } from "../input/source";
import { readArguments } from "../terminal/arguments";
import { counted, print, printJson, shortened } from "../terminal/output";
import { EXIT } from "../terminal/run-script";

export const HELP = `Usage: snooker verify [record or link ...] [options]

Plays every move again, and names the first place where the record differs.
Give files or the text itself, or pipe one in. It exits with 0 only if all are verified.

  snooker verify run/frame-*.json

  --players-only      accept no move of a referee's, such as an award
  --json              print a line of JSON for each`;

export async function run(args: string[]): Promise<void> {
  const { values, words } = readArguments("verify", args, { "players-only": { type: "boolean" } });
  const inputs = inputsOf("verify", words);
  let exitCode: number = EXIT.done;
  for (const input of inputs) {
    const name = inputs.length > 1 ? shortened(input, 200) : undefined;
    const show = (data: object, line: string): Promise<void> => {
      process.exitCode = exitCode;
      return values.json ? printJson({ input: name, ...data }) : print([name ? `${name}: ${line}` : line]);
    };
    try {
      const source = openSource(await readText(input));
      if (source.kind === "position") throw noMoves();
      const verdict = verdictOn(source, values["players-only"]);
      const { players, framesWon, over, setUp } = source.match;
      if (verdict.kind !== "verified") exitCode = Math.max(exitCode, EXIT.notVerified);
      await show({ ...verdict, players, framesWon, over, setUp }, sentenceFor(verdict, source.match));
    } catch (error) {
      // One bad file among many does not hide the verdicts on the rest.
      if (!name || !(error instanceof SnookerError)) throw error;
      exitCode = EXIT.badInput;
      await show({ error: { code: error.code, message: error.message } }, `Cannot be opened. ${error.message}`);
    }
  }
}

function verdictOn(source: Exclude<Source, { kind: "position" }>, playerMovesOnly?: boolean): Verdict {
  // A scoreboard's match is only refereed again, and the simulator goes unused.
  return verifyMatch(source.match as Match, simulate, ENGINE_VERSION, { playerMovesOnly });
}

function sentenceFor(verdict: Verdict, match: Match<AnyFrame>): string {
  if (verdict.kind === "verified") return `Verified: ${summaryOf(match)}`;
  if (verdict.kind === "other-engine") {
    const theirs = `physics ${verdict.engine ?? "unknown"} and rules ${verdict.rules}`;
    return `Not checked: it was played with ${theirs}, and this release has ${ENGINE_VERSION} and ${RULES_VERSION}.`;
  }
  const place = `frame ${frameNumber(match, verdict.frameIndex)}, move ${verdict.moveIndex + 1}`;
  return verdict.kind === "differs"
    ? `Differs at ${place}. ${verdict.explanation}`
    : `Not checked from ${place}: it is too much work. All before that agrees.`;
}

/** What the verdict vouches for, and what it takes on trust. */
function summaryOf(match: Match<AnyFrame>): string {
  const { framesWon, over, setUp, earlier, frame } = match;
  const [first, second] = [sideName(match, 0), sideName(match, 1)];
  return [
    `${first} ${framesWon.join("–")} ${second}${over ? "" : " so far"}, in ${counted(plyOf(match), "move")}.`,
    (setUp || earlier) && "It begins part-way, from a position or a tally that is taken on trust.",
    !frame.table && "It is a scoreboard's record, so only the refereeing is checked.",
  ]
    .filter(Boolean)
    .join(" ");
}
