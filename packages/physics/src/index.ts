export { type Departure, type FirstContact, firstContact } from "./first-contact";
export { type MutableQuaternion, orientationAt } from "./record/orientation";
export { type MutableVector3, positionAt, sample, spinAt } from "./record/sample";
export { type TraceOptions, tracePath, tracePaths } from "./record/trace";
export { ENGINE_VERSION, outcomeOf, simulate, simulateFrom, solverFor, wouldPush } from "./simulate";
export type { BallState, BallStates, EventKind, ShotEvent, SimulateOptions, Simulation } from "./data/simulation";
export { ballSpeed, type Launch, strike } from "./strike/strike";
