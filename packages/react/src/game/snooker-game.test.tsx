import { renderToString } from "react-dom/server";
import { expect, test } from "vitest";
import * as parts from "..";

const { SnookerGame } = parts;

test("the game renders on a server, the same each time", () => {
  const html = renderToString(<SnookerGame opponent={{ chooseMove: () => Promise.reject() }} />);
  expect(html).toMatch(/First frame\. Player to break.*Computer/s);
  expect(renderToString(<SnookerGame />)).toBe(renderToString(<SnookerGame />));
});

test("a misspelt prop names the nearest", () => {
  expect(() => renderToString(<SnookerGame tableColors={{}} />)).toThrow(/Did you mean "tableColours"/);
});

const NEED_A_PROVIDER =
  "GameLayout Stage Hud Caption Choices CueControls Bridge AimWheel Elevation Overlap PowerCue TipPad Prompt Scoreboard BallOnFact Tools";

test.each(NEED_A_PROVIDER.split(" "))("%s, outside its provider, names what is missing", (name) => {
  const Part = parts[name];
  expect(() => renderToString(<Part />)).toThrow(`<${name}> must be inside <SnookerProvider`);
});
