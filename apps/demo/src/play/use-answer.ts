import { createOpponent, type Opponent } from "@snooker/ai/worker";
import { useEffect, useState } from "react";
import { messageOf } from "../services/notices";

/** Something to ask the worker. */
export type Question<Answer> = (opponent: Opponent, signal: AbortSignal) => Promise<Answer>;

/** Neither, while the worker is thinking. */
export interface Reply<Answer> {
  readonly answer?: Answer;
  readonly error?: string;
}

/** The worker's answer to a question. Another question, or none, or the component's going, cancels the thinking. */
export function useAnswer<Answer>(question: Question<Answer> | undefined): Reply<Answer> {
  const [opponent] = useState(createOpponent);
  const [reply, setReply] = useState<Reply<Answer> & { readonly to?: Question<Answer> }>({});
  useEffect(() => {
    if (!question) return;
    const asking = new AbortController();
    question(opponent, asking.signal).then(
      (answer) => asking.signal.aborted || setReply({ to: question, answer }),
      (error: unknown) => asking.signal.aborted || setReply({ to: question, error: messageOf(error) }),
    );
    return () => asking.abort();
  }, [opponent, question]);
  useEffect(() => () => opponent.close(), [opponent]);
  return reply.to === question ? reply : {};
}
