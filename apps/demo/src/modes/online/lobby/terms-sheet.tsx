import { type Variant, VARIANTS } from "@snooker/rules";
import {
  CUEING_TERMS,
  type CueingTerm,
  MOST_ONLINE_FRAMES,
  type OnlineTerms,
  SHOT_CLOCKS,
} from "@snooker/session/remote";
import { type FormEvent, type ReactElement, useId, useState } from "react";
import { NumberField, range } from "../../../ui/number-field";
import { Options } from "../../../ui/options";
import { Problem } from "../../../ui/problem";
import { Sheet } from "../../../ui/sheet";
import { capitalised } from "../../../ui/words";
import { ConnectionProblem, NameField } from "../club/fields";
import { useRequests } from "../club/hooks";
import type { Online } from "../club/online";
import { clockName, forfeitWarning } from "../club/terms";

const FOR_A_FRIEND: OnlineTerms = { variant: "standard", bestOf: 1, shotClock: null, cueing: "exact", listed: false };
const FOR_THE_LOBBY: OnlineTerms = { ...FOR_A_FRIEND, shotClock: 60, cueing: "champion", listed: true };

const CLOCKS = SHOT_CLOCKS.map((seconds) => [seconds, clockName(seconds)] as const);

interface TermsSheetProps {
  readonly online: Online;
  /** Whether the table is for the lobby, or for a friend alone. */
  readonly listed: boolean;
}

/** The terms of a new table. */
export function TermsSheet({ online, listed }: TermsSheetProps): ReactElement {
  const form = useId();
  const requests = useRequests(online);
  const [terms, setTerms] = useState(listed ? FOR_THE_LOBBY : FOR_A_FRIEND);
  const change = (changed: Partial<OnlineTerms>): void => setTerms({ ...terms, ...changed });
  const { variant, bestOf, shotClock, cueing } = terms;

  const create = (event: FormEvent): void => {
    event.preventDefault();
    requests.sit(async (club) => (await club.create(terms)).host);
  };
  const footer = (
    <>
      <Problem>{requests.problem}</Problem>
      <button className="primary" form={form} disabled={!requests.ready}>
        {listed ? "Open the table" : "Get the link"}
      </button>
    </>
  );
  return (
    <Sheet title={listed ? "Open a table" : "Play a friend"} onClose={online.showLobby} footer={footer} wide>
      <ConnectionProblem online={online} />
      <form id={form} className="columns" onSubmit={create}>
        <div>
          <NameField />
          <Options
            legend="Game"
            options={(Object.keys(VARIANTS) as Variant[]).map((id) => [id, VARIANTS[id].name] as const)}
            value={variant}
            onChange={(variant) => change({ variant })}
          />
          <p className="aside">{VARIANTS[variant].description}</p>
        </div>
        <div>
          <div className="pair">
            <NumberField
              label="Best of"
              values={range(1, MOST_ONLINE_FRAMES)}
              value={bestOf}
              onChange={(bestOf) => change({ bestOf })}
            />
            <label className="field">
              <span>Cueing</span>
              <select
                disabled={listed}
                value={cueing}
                onChange={({ target }) => change({ cueing: target.value as CueingTerm })}
              >
                {CUEING_TERMS.map((term) => (
                  <option key={term} value={term}>
                    {capitalised(term)}
                  </option>
                ))}
              </select>
            </label>
          </div>
          {variant !== "shootOut" && (
            <Options<number | null>
              legend="Shot clock"
              options={listed ? CLOCKS : [[null, "None"], ...CLOCKS]}
              value={shotClock}
              onChange={(shotClock) => change({ shotClock })}
            />
          )}
          <p className="aside">
            {cueing === "exact"
              ? "Each stroke goes just where it is aimed."
              : `The server adds the error of ${cueing} cueing to each stroke.`}{" "}
            {forfeitWarning(terms)}
          </p>
        </div>
      </form>
    </Sheet>
  );
}
