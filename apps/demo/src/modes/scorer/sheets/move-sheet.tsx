import "./sheets.css";
import { type FormEvent, type ReactElement, type ReactNode, useId, useState } from "react";
import { useShell } from "../../../services/shell";
import { Problem } from "../../../ui/problem";
import { Sheet } from "../../../ui/sheet";
import type { ScoreMatch } from "../scoring/scorecard";
import type { ScoreMove, Scorer } from "../scoring/scorer";

/** Points as they were typed, or undefined if that is not a whole number of up to three digits. */
export function pointsIn(typed: string): number | undefined {
  const digits = typed.normalize("NFKC").trim();
  return /^\d{1,3}$/.test(digits) ? Number(digits) : undefined;
}

interface MoveSheetProps {
  readonly scorer: Scorer;
  /** The match that the form was filled in for. */
  readonly match: ScoreMatch;
  readonly title: string;
  readonly kicker?: string | undefined;
  /** The words on its button. */
  readonly action: string;
  /** What the form says: a move, the reason why it is not one, or nothing to be done. */
  readonly move: ScoreMove | string | undefined;
  readonly children: ReactNode;
}

/** A form that enters one move. It stays open with the reason if the referee refuses it. */
export function MoveSheet({ scorer, match, title, kicker, action, move, children }: MoveSheetProps): ReactElement {
  const shell = useShell();
  const form = useId();
  const [problem, setProblem] = useState<string>();
  const submit = async (event: FormEvent): Promise<void> => {
    event.preventDefault();
    if (scorer.store.getState().match !== match)
      return setProblem("The score has changed. Close this, and look again.");
    const refusal = typeof move === "object" ? await scorer.play(move) : move;
    if (refusal) setProblem(refusal);
    else shell.closeSheet();
  };
  const footer = (
    <>
      <Problem>{problem}</Problem>
      <button className="primary" form={form}>
        {action}
      </button>
    </>
  );
  return (
    <Sheet title={title} kicker={kicker} footer={footer} wide>
      <form id={form} className="columns scorer-form" onSubmit={(event) => void submit(event)}>
        {children}
      </form>
    </Sheet>
  );
}
