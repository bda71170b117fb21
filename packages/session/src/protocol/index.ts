// What a client and a server of online play agree on. It imports no socket library.

export { MAX_MESSAGE_BYTES, PROTOCOL_VERSION } from "./messages";
export type {
  ClockReport,
  CueAim,
  CueMessage,
  Forfeit,
  Handshake,
  HighBreak,
  Lobby,
  MatchStatus,
  MatchSummary,
  Notices,
  Offer,
  OfferKind,
  Opened,
  Presence,
  Publication,
  Refusal,
  Reply,
  Requests,
  SeatedEntry,
  Update,
} from "./messages";
export {
  ABSENCE_LIMIT,
  CUEING_TERMS,
  LONGEST_ONLINE_NAME,
  MOST_ONLINE_FRAMES,
  PHRASES,
  SHOT_CLOCKS,
  TIMEOUT_LIMIT,
} from "./terms";
export type { CueingTerm, OnlineTerms, Phrase } from "./terms";
