import type { PlayerStatistics } from "@snooker/rules";
import type { ReactElement } from "react";

/** How many of a player's best breaks are listed. */
const BREAKS_SHOWN = 5;

const ROWS: Record<string, (player: PlayerStatistics) => string | number> = {
  "Highest break": ({ highestBreak }) => highestBreak,
  "Best breaks": ({ breaks }) =>
    breaks
      .toSorted((a, b) => b - a)
      .slice(0, BREAKS_SHOWN)
      .join(", ") || "–",
  "Points potted": ({ points }) => points,
  "Pot success": ({ potSuccess, pots, potAttempts }) =>
    potSuccess === null ? "–" : `${Math.round(100 * potSuccess)}% (${pots}/${potAttempts})`,
  Strokes: ({ strokes }) => strokes,
  Fouls: ({ fouls, penaltyPoints }) => (fouls > 0 ? `${fouls} (${penaltyPoints} points)` : 0),
};

/** The figures as television sets them out: one side to the left of each heading, and the other to the right. */
export function Statistics({ players }: { readonly players: readonly PlayerStatistics[] }): ReactElement {
  const cells = (side: number, cell: (player: PlayerStatistics, seat: number) => ReactElement): ReactElement[] =>
    players.flatMap((player, seat) => (seat % 2 === side ? [cell(player, seat)] : []));
  const heading = ({ name }: PlayerStatistics, seat: number): ReactElement => (
    <th key={seat} scope="col">
      {name}
    </th>
  );
  return (
    <table className="statistics">
      <thead className={players.length === 2 ? "unseen" : undefined}>
        <tr>
          {cells(0, heading)}
          <td />
          {cells(1, heading)}
        </tr>
      </thead>
      <tbody>
        {Object.entries(ROWS).map(([name, figure]) => {
          const cell = (player: PlayerStatistics, seat: number): ReactElement => <td key={seat}>{figure(player)}</td>;
          return (
            <tr key={name}>
              {cells(0, cell)}
              <th scope="row">{name}</th>
              {cells(1, cell)}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
