import { TipMark, useSnookerState } from "@snooker/react";
import type { Stroke } from "@snooker/rules";
import type { ReactElement } from "react";

/** How a stroke was struck: the tip's place on the cue ball, the speed and the cue's angle. */
export function StrokeCard({ stroke }: { readonly stroke: Stroke | undefined }): ReactElement {
  const limit = useSnookerState(({ frame }) => frame.table.params.miscueLimit);
  const { speed, tip = { side: 0, height: 0 }, elevation = 0 } = stroke?.shot ?? {};
  return (
    <div className={stroke ? "bridge stroke-card" : "bridge stroke-card empty"}>
      <b className="mode-label">Replay</b>
      <TipMark tip={tip} limit={limit} />
      <dl>
        <div>
          <dt className="label">Speed</dt>
          <dd>{speed?.toFixed(2)} m/s</dd>
        </div>
        <div>
          <dt className="label">Cue angle</dt>
          <dd>{Math.round((elevation * 180) / Math.PI)}°</dd>
        </div>
      </dl>
    </div>
  );
}
