import { ballsOf, type Point } from "@snooker/geometry";
import { type Snooker, useLive, useSnookerContext } from "@snooker/react";
import { type ComponentProps, type ReactElement, use } from "react";
import { DrawingsContext } from "../../play/drawings";

/** Tuned: the room that a ball is given on the screen, in CSS pixels. */
const BALL_ROOM = 12;

function overlap(a: DOMRect, b: DOMRect): boolean {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

function boxAt({ scene }: Snooker, { x, y }: Point): DOMRect {
  const at = scene?.project({ x, y }) ?? { x: -Infinity, y: -Infinity };
  return new DOMRect(at.x - BALL_ROOM / 2, at.y - BALL_ROOM / 2, BALL_ROOM, BALL_ROOM);
}

/** Puts a tag where a point is drawn, on the side where it hides least. Out of the picture, it is hidden itself. */
function pin(snooker: Snooker, tag: HTMLElement, point: Point): void {
  const anchor = boxAt(snooker, point);
  const clear = document.querySelector(".clear")?.getBoundingClientRect() ?? new DOMRect();
  tag.hidden = !overlap(anchor, clear);
  const tags = [...document.querySelectorAll(".tag")];
  const earlier = tags.slice(0, tags.indexOf(tag)).map((other) => other.getBoundingClientRect());
  const balls = ballsOf(snooker.getState().frame.layout).map(([, at]) => boxAt(snooker, at));

  const put = (side: string, rows: number): number => {
    tag.dataset.side = side;
    tag.style.left = `${anchor.x + BALL_ROOM / 2}px`;
    tag.style.top = `${anchor.y + BALL_ROOM / 2 + rows * tag.offsetHeight}px`;
    const own = tag.getBoundingClientRect();
    const count = (boxes: readonly DOMRect[]): number => boxes.filter((box) => overlap(own, box)).length;
    const outside = own.left < clear.left || own.right > clear.right;
    // Tuned: a lost word is worse than a hidden ball, and that is worse than standing a row from the place.
    return 20 * (count(earlier) + Number(outside)) + 2 * count(balls) + Math.abs(rows);
  };
  const places = [0, 1, -1].flatMap((rows) => ["left", "right"].map((side) => ({ side, rows, cost: put(side, rows) })));
  const { side, rows } = places.reduce((best, place) => (place.cost < best.cost ? place : best));
  put(side, rows);
}

/** Words that are pinned to a place on the table, and follow it as the camera moves. */
export function Tag({ at, ...span }: ComponentProps<"span"> & { readonly at: Point }): ReactElement {
  const snooker = useSnookerContext();
  const tag = useLive(use(DrawingsContext), (element: HTMLElement) => pin(snooker, element, at));
  return <span ref={tag} className="tag" aria-hidden="true" {...span} />;
}
