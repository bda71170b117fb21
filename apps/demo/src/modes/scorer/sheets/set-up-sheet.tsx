import "./sheets.css";
import { newScoreMatch } from "@snooker/rules";
import { type FormEvent, type ReactElement, useEffect, useId, useState } from "react";
import { useShell } from "../../../services/shell";
import { NumberField, range } from "../../../ui/number-field";
import { Options } from "../../../ui/options";
import { Problem } from "../../../ui/problem";
import { Sheet } from "../../../ui/sheet";
import { Switch } from "../../../ui/switch";
import { nameKey } from "../results/head-to-head";
import { openPastMatches } from "../results/past-matches";
import { startScoring } from "../scoring/scorecard";
import type { Scorer } from "../scoring/scorer";

/** Tuned: the longest name that fits the board, the longest match on offer, and the largest start. */
const LONGEST_NAME = 40;
const MOST_FRAMES = 35;
const LARGEST_START = 100;

const unnamed = (seat: number): string => `Player ${seat + 1}`;

/** Who plays, and on what terms. It starts from the last match, and suggests every name that this device has scored. */
export function SetUpSheet({ scorer }: { readonly scorer: Scorer }): ReactElement {
  const shell = useShell();
  const form = useId();
  const [past] = useState(() => openPastMatches(scorer));
  const [{ match: last, card }] = useState(scorer.store.getState);
  const [terms, setTerms] = useState(() => {
    const { players, bestOf, reds, handicap, missRule } = last;
    const names = range(0, 3).map((seat) => (players[seat] === unnamed(seat) ? "" : (players[seat] ?? "")));
    return { seats: players.length, names, bestOf, reds, handicap, missRule, breaker: 0 };
  });
  const [known, setKnown] = useState<string[]>([]);
  const [problem, setProblem] = useState<string>();
  const [unkept, setUnkept] = useState(false);
  useEffect(() => {
    // Where storage is blocked there are no names to suggest.
    past.list().then(
      ({ summaries }) => setKnown([...new Set(summaries.flatMap(({ players }) => players))]),
      () => undefined,
    );
  }, [past]);

  const change = (changed: Partial<typeof terms>): void => setTerms({ ...terms, ...changed });
  const { seats, names, ...agreed } = terms;
  const players = names.slice(0, seats).map((name, seat) => name.trim() || unnamed(seat));

  const start = async (event: FormEvent): Promise<void> => {
    event.preventDefault();
    const twice = players.find((name, seat) => players.map(nameKey).indexOf(nameKey(name)) !== seat);
    if (twice) return setProblem(`Two players are called ${twice}. Give one of them another name.`);
    const scoring = startScoring(newScoreMatch({ ...agreed, players }));
    try {
      if (unkept) scorer.begin(scoring);
      else await past.putOnBoard(scoring);
      shell.closeSheet();
    } catch {
      setUnkept(true);
      setProblem("This browser will not keep the last match. Download it from its summary, or it is lost.");
    }
  };
  const fieldsOf = (side: 0 | 1): ReactElement => (
    <fieldset key={side} className="partners">
      <legend className="label">{seats === 2 ? unnamed(side) : `Pair ${side + 1}`}</legend>
      {(seats === 2 ? [side] : [side, side + 2]).map((seat) => (
        <input
          key={seat}
          aria-label={`Name of player ${seat + 1}`}
          placeholder="Name"
          list={`${form}-names`}
          autoCapitalize="words"
          maxLength={LONGEST_NAME}
          value={names[seat]}
          onChange={({ target }) => change({ names: names.with(seat, target.value) })}
        />
      ))}
      <NumberField
        label="Start"
        values={range(0, LARGEST_START)}
        value={terms.handicap[side]}
        onChange={(start) => change({ handicap: side === 0 ? [start, terms.handicap[1]] : [terms.handicap[0], start] })}
      />
    </fieldset>
  );
  const footer = (
    <>
      <Problem>{problem}</Problem>
      <button className="primary" form={form}>
        {unkept ? "Lose it and break off" : "Break off"}
      </button>
    </>
  );
  return (
    <Sheet kicker="Score a real table" title="New match" footer={footer} wide>
      <form id={form} className="columns scorer-form" onSubmit={(event) => void start(event)}>
        <div>
          <Options
            legend="Players"
            options={[
              [2, "Singles"],
              [4, "Doubles"],
            ]}
            value={seats}
            onChange={(seats) => change({ seats, breaker: 0 })}
          />
          <div className="pair">{([0, 1] as const).map(fieldsOf)}</div>
          <datalist id={`${form}-names`}>
            {known.map((name) => (
              <option key={name} value={name} />
            ))}
          </datalist>
        </div>
        <div>
          <div className="pair">
            <NumberField
              label="Best of"
              values={range(1, MOST_FRAMES)}
              value={terms.bestOf}
              onChange={(bestOf) => change({ bestOf })}
            />
            <NumberField label="Reds" values={range(1, 15)} value={terms.reds} onChange={(reds) => change({ reds })} />
          </div>
          <label className="field">
            <span>First to break</span>
            <select value={terms.breaker} onChange={({ target }) => change({ breaker: Number(target.value) })}>
              {players.map((name, seat) => (
                <option key={seat} value={seat}>
                  {name}
                </option>
              ))}
            </select>
          </label>
          <Switch label="Call Foul and a Miss" checked={terms.missRule} onChange={(missRule) => change({ missRule })} />
          {card.played > 0 && !last.over && <p className="aside">The unfinished match is kept under Results.</p>}
        </div>
      </form>
    </Sheet>
  );
}
