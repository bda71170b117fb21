import { tournamentTable } from "@snooker/geometry";
import { compare, type Comparison, MEASURES } from "../../evidence/compare";
import {
  againstIntegration,
  APPROACHES,
  PLOTTED_SIDES,
  PLOTTED_TOPS,
  RATIOS,
  reboundRatios,
  workedExample,
} from "../../evidence/cushion";
import { MEASURED_REBOUNDS, PUBLISHED, reproduce, STANDINGS, standingOf } from "../../evidence/published";
import { scenesOn } from "../../evidence/scenes";
import { TABLES } from "../../evidence/tables";
import { CHECK_NAMES, runCheck } from "../../reference/checks";
import { CONTROLS } from "../../reference/controls";
import { type Figure, figure } from "../../reference/figure";
import { LAWS } from "../../reference/march";
import { range } from "./chart";
import { brief, failuresOf, type Finding, groupBy } from "./finding";
import { markdownTable } from "./markdown";
import { modelWindows, tightBall, windowsBySpeed } from "./pocket-findings";

/** The reference model's steps, in seconds. */
const STEPS = [2e-3, 2e-4, 2e-5];

function referenceChecks(): Finding {
  const checks = CHECK_NAMES.map((name) => runCheck(name, tournamentTable, LAWS));
  const controls = CONTROLS.map(({ fault, caughtBy, laws }) => ({
    fault,
    ...runCheck(caughtBy, tournamentTable, laws),
  }));
  const count = (results: readonly Figure[], outcome: boolean): string =>
    `${results.filter(({ ok }) => ok === outcome).length} of ${results.length}`;
  const rows = controls.map(({ fault, name, got, expected }) => [fault, name, brief(got, 4), brief(expected, 4)]);
  return {
    markdown: [
      `**${count(checks, true)} checks pass, and ${count(controls, false)} planted faults are caught.**`,
      markdownTable(["Planted fault", "The check that catches it", "Gives", "Should give"], rows),
    ].join("\n\n"),
    failures: [
      ...failuresOf("Reference model", checks),
      ...controls.filter(({ ok }) => ok).map(({ fault }) => `No check fails when ${fault}`),
    ],
  };
}

function comparisons(): Finding {
  const all = TABLES.flatMap(scenesOn).map((scene) => compare(scene, STEPS));
  const worst = (some: readonly Comparison[], step: number): string[] =>
    MEASURES.map((key) => {
      const most = Math.max(...some.map(({ differences }) => differences[step][key]));
      return (most * (key === "rest" || key === "path" ? 1000 : 100)).toExponential(1);
    });
  const median = (step: number): number =>
    all.map(({ differences }) => differences[step].path).sort((a, b) => a - b)[Math.floor(all.length / 2)];
  const columns = ["At rest, mm", "On the way, mm", "Velocity, %", "Spin, %"];
  const finest = STEPS.length - 1;
  return {
    markdown: [
      `**${all.filter(({ faults }) => faults.length === 0).length} of ${all.length} comparisons pass.**`,
      `The worst difference in each group, with a step of ${STEPS[finest] * 1000} ms:`,
      markdownTable(
        ["Group", "Strokes", ...columns],
        groupBy(all, ({ scene }) => scene.group).map(([group, some]) => [group, some.length, ...worst(some, finest)]),
      ),
      "The worst of them all, at each step:",
      markdownTable(
        ["Step, ms", ...columns, "Median on the way, mm"],
        STEPS.map((step, i) => [step * 1000, ...worst(all, i), (median(i) * 1000).toExponential(1)]),
      ),
    ].join("\n\n"),
    failures: all.flatMap(({ scene, faults }) =>
      faults.map((fault) => `${scene.group}, ${scene.name}, ${scene.table.id} table: ${fault}`),
    ),
  };
}

function kindsOfCase(): Finding {
  const rows = Object.entries(STANDINGS).map(([standing, shows]) => {
    const some = PUBLISHED.filter((each) => standingOf(each) === standing);
    const passing = some.filter((each) => reproduce(each).every(({ ok }) => ok));
    return [standing, `${passing.length} of ${some.length}`, shows];
  });
  return { markdown: markdownTable(["Published cases", "Pass", "What that shows"], rows), failures: [] };
}

function publishedCases(): Finding {
  const cases = PUBLISHED.map((each) => ({ ...each, figures: reproduce(each) }));
  const rows = groupBy(cases, ({ id }) => id.split("-")[0]).map(([family, some]) => {
    const misses = groupBy(
      some.flatMap(({ figures }) => figures),
      ({ name }) => name,
    ).map(([name, figures]) => {
      const most = Math.max(...figures.map(({ got, expected }) => Math.abs(got - expected)));
      return `${name} ${brief(Number(most.toFixed(9)))}`;
    });
    const sources = new Set(some.flatMap(({ source }) => source.match(/^TP \S+|M\d\d/g) ?? []));
    return [`\`${family}\``, some.length, [...sources].join(", "), some[0].basis, misses.join(", ")];
  });
  return {
    markdown: markdownTable(["Family", "Cases", "Source", "Basis", "Worst differences (SI units, degrees)"], rows),
    failures: cases.flatMap(({ id, figures }) => failuresOf(id, figures)),
  };
}

function ninetyDegreeRule(): Finding {
  const cases = PUBLISHED.filter(({ source }) => source === "TP A.5").map((each) => ({
    inputs: each.inputs,
    figures: reproduce(each).map(({ name, got, expected }) => figure(name, got, expected, 5e-4)),
  }));
  const rows = cases.map(({ inputs, figures }) => [
    `${inputs.eBall}`,
    `${inputs.muBall}`,
    ...figures.map(({ got, expected }) => `${Math.abs(got).toFixed(3)} (${expected.toFixed(3)})`),
  ]);
  return {
    markdown: markdownTable(["Restitution", "Friction", "Cue ball off the tangent", "Throw", "Separation"], rows),
    failures: cases.flatMap(({ figures }) => failuresOf("TP A.5", figures)),
  };
}

function cushions(): Finding {
  const measured = MEASURED_REBOUNDS.flatMap(reproduce);
  const rms = Math.hypot(...measured.map(({ got, expected }) => got - expected)) / Math.sqrt(measured.length);
  const ratios = RATIOS.map(reboundRatios);
  const incidences = range(5, 90, 5);
  const oracle = againstIntegration(incidences, PLOTTED_TOPS);
  const beyond = againstIntegration(incidences, [-2, -1.5]);
  const mixes = incidences.length * PLOTTED_TOPS.length * PLOTTED_SIDES.length;
  return {
    markdown: [
      `The tournament cushion is within **${rms.toFixed(3)} m/s rms** of ${measured.length} measured rebounds.`,
      markdownTable(
        ["Rebound over approach", ...APPROACHES.map((speed) => `${speed} m/s`)],
        ratios.map((figures, i) => [RATIOS[i].table.name, ...figures.map(({ got }) => got.toFixed(2))]),
      ),
      `Against the full integration, over ${mixes} mixes of angle, top and side at 1 m/s:`,
      markdownTable(
        ["Quantity", "Worst difference", "Allowed", "With heavier screw (not judged)"],
        oracle.map(({ name, got, tolerance }, i) => [name, brief(got), tolerance, brief(beyond[i].got)]),
      ),
    ].join("\n\n"),
    failures: failuresOf("Cushion", [...ratios.flat(), ...workedExample(), ...oracle]),
  };
}

/** By the name of the block that each one fills. */
export const FINDINGS: Readonly<Record<string, () => Finding>> = {
  "Reference model": referenceChecks,
  "Solver beside the reference": comparisons,
  "Kinds of case": kindsOfCase,
  "Published cases": publishedCases,
  "TP A.5": ninetyDegreeRule,
  Cushions: cushions,
  "Windows beside a separate simulation": modelWindows,
  "Windows by speed": windowsBySpeed,
  "Along the cushion": tightBall,
};
