import type { Layout, Outcome, Shot, Table } from "@snooker/geometry";
import type { firstContact, simulate, solverFor } from "@snooker/physics";
import type { Sighter } from "../aim/solve-aim";
import { routeOf, type Route } from "../skill/route";

/** The calls of the solver that a search makes. */
export interface Solver {
  readonly solverFor: typeof solverFor;
  readonly firstContact: typeof firstContact;
  readonly simulate: typeof simulate;
}

/** A search's only way to the solver. It counts every call, and gives nothing once they are spent. */
export interface Simulations extends Sighter {
  outcome(layout: Layout, shot: Shot): Outcome | undefined;
  route(layout: Layout, shot: Shot): Route | undefined;
  /** How many calls may still be made. */
  left(): number;
  /** Does some work with no more than this share of the calls that are left. */
  within<T>(share: number, work: () => T): T;
}

/** An allowance of `most` calls. */
export function newSimulations(solver: Solver, table: Table, most: number): Simulations {
  const options = { table };
  let used = 0;
  let limit = most;
  const spend = (): boolean => used < limit && ++used > 0;
  // Nearly every stroke of a search is played from one of a few layouts, and each is checked and loaded only once.
  const loaded = new Map<Layout, (shot: Shot) => Outcome>();
  const outcomeOf = (layout: Layout, shot: Shot): Outcome => {
    const solve = loaded.get(layout) ?? solver.solverFor(layout, options);
    loaded.set(layout, solve);
    return solve(shot);
  };
  return {
    table,
    contact: (layout, shot) => (spend() ? solver.firstContact(layout, shot, options) : undefined),
    outcome: (layout, shot) => (spend() ? outcomeOf(layout, shot) : undefined),
    route: (layout, shot) =>
      spend() ? routeOf(layout, shot, solver.simulate(layout, shot, options).events, table) : undefined,
    left: () => limit - used,
    within(share, work) {
      const outer = limit;
      limit = used + Math.floor(share * (limit - used));
      const result = work();
      limit = outer;
      return result;
    },
  };
}
