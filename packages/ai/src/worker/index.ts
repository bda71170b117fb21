export { createOpponent, type Abortable, type Opponent, type OpponentOptions, type ReviewOptions } from "./opponent";
