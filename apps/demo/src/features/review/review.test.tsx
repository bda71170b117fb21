import { renderToStaticMarkup } from "react-dom/server";
import { expect, test } from "vitest";
import { ChanceGraph } from "./chance-graph";
import { situationIn } from "./verdict";

const review = {
  chances: [0.5, 0.75, 0.25, 0.25, 1].map((chance) => [chance, 1 - chance]),
  turningPoints: [{ moveIndex: 1 }, { moveIndex: 3 }],
};
const graph = renderToStaticMarkup(<ChanceGraph review={review} names={["Ann", "Bob"]} chosen={1} />);
const found = (pattern) => [...graph.matchAll(pattern)].map((match) => match.slice(1).join(" "));

test("the graph has a scale of chances and of moves, and says whose each half is", () => {
  expect(found(/class="scale" style="top:(.*?)">(.*?)</g)).toEqual(["0% 100%", "50% 50%", "100% 100%"]);
  expect(found(/side-(\d)">(\w+) wins/g)).toEqual(["0 Ann", "1 Bob"]);
  expect(graph).toContain("Move 4");
});

test("a turning point is a plain mark on the line after its move, with no number to pass for a button", () => {
  expect(found(/<i( class="chosen")? style="(.*?)"><\/i>/g)).toEqual([
    " left:50%;top:75%",
    ' class="chosen" left:100%;top:0%',
  ]);
});

test("a turning point gives the score, with the striker's first, and the ball on", () => {
  expect(situationIn({ scores: [12, 30], striker: 1, ballOn: "pink" })).toBe("They stood at 30–12, on the pink.");
  expect(situationIn({ scores: [12, 30], striker: 2, ballOn: "red", freeBall: true })).toMatch(/12–30, on a free ball/);
});
