import { SnookerError } from "@snooker/geometry";
import type { Club, MatchSummary, RemoteHost } from "@snooker/session/remote";
import { messageOf } from "../../../services/notices";
import type { Destination } from "../club/addresses";

/** What a link has led to. No seat has been taken by it. */
export type Found =
  | { readonly kind: "match"; readonly host: RemoteHost }
  | { readonly kind: "invitation"; readonly summary: MatchSummary }
  /** Unless it is `final`, asking again may do better. */
  | { readonly kind: "nothing"; readonly message: string; readonly final: boolean };

const CUT_SHORT = "The link is not whole. Copy all of it, or ask for it again.";

/** The refusals that say that a link is no good, and any plainer words for them. */
const DEAD_ENDS: Partial<Record<string, string | null>> = {
  "no-such-invitation": null,
  "no-such-match": null,
  "invalid-message": CUT_SHORT,
  "other-kind": "That link is to a real table's scoreboard, and not to an online match.",
};

/** Asks the server about a link. An invitation to the player's own table leads straight to their seat. */
export async function lookUp(club: Club, { kind, code }: Destination): Promise<Found> {
  if (!code) return { kind: "nothing", message: CUT_SHORT, final: true };
  try {
    if (kind === "match") return { kind: "match", host: await club.open(code) };
    const summary = await club.preview(code);
    return summary.seat === null
      ? { kind: "invitation", summary }
      : { kind: "match", host: await club.open(summary.id) };
  } catch (error) {
    const words = error instanceof SnookerError ? DEAD_ENDS[error.code] : undefined;
    return { kind: "nothing", message: words ?? messageOf(error), final: words !== undefined };
  }
}
