import { strikerName } from "@snooker/react";
import { type Frame, frameAt, type LinkContent, type Move, type MoveAt, sideName } from "@snooker/rules";
import { type ReactElement, useState } from "react";
import { download, downloadMatch } from "../../services/download";
import type { SeatedMatch } from "../../services/seated-match";
import { frameNumber, strokeAt } from "../../services/timeline";
import { Options } from "../../ui/options";
import { Sheet } from "../../ui/sheet";
import { capitalised } from "../../ui/words";
import { Diagram, diagramOf } from "./diagram";
import { LinkField } from "./link-field";

interface ShareSheetProps {
  readonly seated: SeatedMatch;
  /** The stroke that "this stroke" and "this frame" mean, if one has been played. */
  readonly at: MoveAt | undefined;
  /** What is on the table. */
  readonly frame: Frame;
}

/** Something to link to, and what its diagram shows. */
interface Offer {
  readonly content: LinkContent;
  readonly about: string;
  readonly frame: Frame;
  readonly move?: Move | undefined;
}

function offers({ seated: { match }, at, frame }: ShareSheetProps): Offer[] {
  const about = "The table and the scores as they stand, to play from.";
  const position: Offer[] = frame.over ? [] : [{ content: { kind: "position", frame }, about, frame }];
  if (!at) return position;
  const { frameIndex, moveIndex } = at;
  const stroke = { frame: frameAt(match, frameIndex, moveIndex), move: strokeAt(match, at) };
  const named = `${strikerName(stroke.frame)}'s stroke at move ${moveIndex + 1}`;
  return [
    ...position,
    { content: { kind: "stroke", match, ...at }, about: `${named}.`, ...stroke },
    { content: { kind: "break", match, ...at }, about: `The whole break that has ${named}.`, ...stroke },
    {
      content: { kind: "frame", match, frameIndex },
      about: `Every move of frame ${frameNumber(match, frameIndex)}.`,
      frame: frameAt(match, frameIndex),
    },
  ];
}

function saveDiagram({ frame, move }: Offer): void {
  const svg = diagramOf(frame, move, `${sideName(frame, 0)} ${frame.scores.join("–")} ${sideName(frame, 1)}`);
  if (svg) download("snooker-position.svg", svg, "image/svg+xml");
}

/** A link to the position, stroke, break or frame, and the files that can be saved. */
export function ShareSheet(props: ShareSheetProps): ReactElement {
  const [open] = useState(() => offers(props));
  const [offer, setOffer] = useState(open[0]);
  const footer = (
    <>
      {offer && <button onClick={() => saveDiagram(offer)}>Save diagram</button>}
      <button onClick={() => downloadMatch(props.seated)}>Save record</button>
    </>
  );
  return (
    <Sheet title="Share" footer={footer} wide>
      {offer ? (
        <div className="columns">
          <div>
            <Options
              legend="Link to"
              options={open.map((each) => [each, capitalised(each.content.kind)] as const)}
              value={offer}
              onChange={setOffer}
            />
            <p>{offer.about}</p>
            <LinkField content={offer.content} />
          </div>
          <Diagram frame={offer.frame} move={offer.move} name="The diagram" />
        </div>
      ) : (
        <p>The frame is over, and no stroke was played in it.</p>
      )}
    </Sheet>
  );
}
