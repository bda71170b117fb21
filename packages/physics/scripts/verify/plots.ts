import { clubContract, tournamentContract } from "@snooker/geometry";
import { after, cutShot, reboundSpeed } from "../../evidence/experiments";
import { MEASURED_REBOUNDS, PUBLISHED } from "../../evidence/published";
import { TABLES, withCornerOpening } from "../../evidence/tables";
import { pocketWindow } from "../../evidence/windows";
import { bearing } from "../../reference/vector";
import { chart, INK, PALETTE, type Panel, range, type Series } from "./chart";

const curve = (xs: readonly number[], y: (x: number) => number): Series["points"] => xs.map((x) => [x, y(x)]);
const WINDOW_LABEL = "Window, mm";

function rebound(): string {
  const series = (shown: (rebound: number, approach: number) => number): Series[] => [
    ...TABLES.map((table, i) => ({
      label: `${table.name}, solver`,
      colour: PALETTE[i],
      points: curve(range(0.05, 5, 0.05), (speed) => shown(reboundSpeed(speed, { table }), speed)),
    })),
    {
      label: "Measured by Mathavan, Jackson and Parkin (2009)",
      colour: INK,
      style: "dots",
      points: MEASURED_REBOUNDS.map(({ inputs, expected }) => [inputs.speed, shown(expected.speed, inputs.speed)]),
    },
  ];
  const x = { label: "Approach, m/s", ticks: range(0, 5, 1) };
  return chart("Rebound from a cushion", [
    {
      title: "A rolling ball hits a cushion square",
      x,
      y: { label: "Rebound, m/s", ticks: range(0, 4, 1) },
      series: series((speed) => speed),
    },
    {
      title: "The same, as a ratio",
      x,
      y: { label: "Rebound over approach", ticks: range(0.6, 1, 0.1) },
      series: series((speed, approach) => speed / approach),
    },
  ]);
}

function throwByCut(): string {
  const published = PUBLISHED.filter(({ id }) => id.startsWith("throw-"));
  const speeds = [...new Set(published.map(({ inputs }) => inputs.speed))].sort((a, b) => a - b);
  const panel = (title: string, top: number): Panel => {
    // The source's balls are perfectly elastic.
    const thrown = (speed: number, cut: number): number =>
      cut -
      bearing(
        after(cutShot({ speed, top, side: 0 }, cut, { params: { ballRestitution: 1 } }), "ball", "red-1").velocity,
      );
    const points = published.filter(({ inputs }) => inputs.top === top);
    return {
      title,
      x: { label: "Cut, degrees", ticks: range(0, 75, 15) },
      y: { label: "Throw, degrees", ticks: range(0, 6, 1) },
      series: [
        ...speeds.map((speed, i) => ({
          label: `${speed} m/s, solver`,
          colour: PALETTE[i],
          points: curve(range(0, 75, 0.5), (cut) => thrown(speed, cut)),
        })),
        {
          label: "Alciatore's theory, TP A.14",
          colour: INK,
          style: "dots",
          points: points.map(({ inputs, expected }) => [inputs.cut, expected.throw]),
        },
      ],
    };
  };
  return chart("Throw against cut angle", [panel("Stunned cue ball", 0), panel("Rolling cue ball", 1)]);
}

function windows(): string {
  const paces = [
    { speed: 0.75, launch: "rolling" },
    { speed: 1.5, launch: "rolling" },
    { speed: 3, launch: "rolling" },
    { speed: 6, launch: "rolling" },
    { speed: 6, launch: "cue at 10°" },
  ] as const;
  const panels = TABLES.flatMap((table) =>
    (["corner", "middle"] as const).map((pocket): Panel => {
      const widest = pocket === "corner" ? 45 : 75;
      return {
        title: `${table.name}, ${pocket} pocket`,
        x: { label: "Degrees off the pocket's axis", ticks: range(0, widest, 15) },
        y: { label: WINDOW_LABEL, ticks: range(0, 100, 20) },
        series: paces.map((pace) => ({
          label: `${pace.speed} m/s, ${pace.launch}`,
          colour: PALETTE[paces.findIndex(({ speed }) => speed === pace.speed)],
          style: pace.launch === "rolling" ? undefined : "dashed",
          points: curve(range(0, widest, 2.5), (angle) => pocketWindow({ table, pocket, angle, ...pace })),
        })),
      };
    }),
  );
  return chart("Pocket windows against angle and speed", panels);
}

function cornerOpening(): string {
  const panels = [tournamentContract, clubContract].map((contract): Panel => {
    const cut = range(3, 3.75, 0.05).map((inches) => ({ inches, table: withCornerOpening(contract, inches) }));
    const own = contract.cornerPocket.opening.value;
    return {
      title: `${contract.name}, rolling at 1.5 m/s`,
      x: { label: "Corner opening, inches", ticks: range(3, 3.75, 0.25) },
      y: { label: WINDOW_LABEL, ticks: range(0, 100, 20) },
      series: [
        ...[0, 30, 40, 45].map((angle, i): Series => ({
          label: `${angle}° off the axis`,
          colour: PALETTE[i],
          points: cut.map(({ inches, table }) => [
            inches,
            pocketWindow({ table, pocket: "corner", angle, speed: 1.5, launch: "rolling" }),
          ]),
        })),
        { label: "The table's own opening", colour: INK, style: "dashed", points: [0, 100].map((y) => [own, y]) },
      ],
    };
  });
  return chart("The corner's window against its opening", panels);
}

/** Each plot's SVG, by its file's name. */
export const PLOTS = { rebound, throw: throwByCut, "pocket-windows": windows, "corner-opening": cornerOpening };
