import { wrapAngle } from "@snooker/geometry";
import { ballsOn } from "@snooker/rules";
import { type ReactElement, type ReactNode, type Ref, useMemo, useSyncExternalStore } from "react";
import { useSnookerState } from "../hud/context";
import { addPower } from "../input/dials";
import type { LiveState } from "../play/live";
import type { Snooker } from "../play/snooker";
import type { SnookerState } from "../play/state";
import {
  AimControls,
  type AimControlsProps,
  type AimMode,
  Balls,
  type BallsProps,
  type CameraHandle,
  type CameraName,
  CameraRig,
  Cue,
  Guides,
  type Insets,
  liveFrom,
  Loupe,
  SnookerTable,
  type TableColours,
  type TableHandle,
  Venue,
  type VenueKind,
  Zone,
} from "../scene";

/** How the table looks, and what else stands on it. */
export interface Looks {
  /** Holds one camera, whatever the player has chosen. */
  readonly camera?: CameraName | undefined;
  /** The room and its lamps. If left out, a club room for the club table, and the arena for any other. */
  readonly venue?: VenueKind | undefined;
  readonly tableColours?: TableColours | undefined;
  readonly ballColours?: BallsProps["colours"];
  /** Three-dimensional children of the `SnookerTable`, in its axes. */
  readonly children?: ReactNode;
}

interface TableSceneProps extends Looks {
  readonly snooker: Snooker;
  readonly insets: Insets | undefined;
  readonly tableRef: Ref<TableHandle>;
  readonly cameraRef: Ref<CameraHandle>;
}

const STILLNESS = "(prefers-reduced-motion: reduce)";

function watchStillness(onChange: () => void): () => void {
  const query = matchMedia(STILLNESS);
  query.addEventListener("change", onChange);
  return () => query.removeEventListener("change", onChange);
}

function modeOf({ carrier, aim, placing }: SnookerState): AimMode {
  return carrier ? "arrange" : !aim ? "look" : placing ? "place" : "aim";
}

/** What the pointer on the table does to an instance. */
function pointerFor(snooker: Snooker): AimControlsProps {
  const state = snooker.getState;
  return {
    mode: liveFrom(snooker, modeOf),
    angle: liveFrom(snooker, ({ cue }) => cue.angle),
    inHand: liveFrom(snooker, ({ frame }) => Boolean(frame.inHand)),
    // Only a drag counts as having learnt to aim.
    onAim: (angle, gesture) =>
      gesture === "drag" ? snooker.turnAim(wrapAngle(state().cue.angle - angle)) : snooker.setAim(angle),
    onDrawBack: snooker.drawBack,
    // The backswing may have been cancelled by a key.
    onPower: (power) => state().cue.backswing && snooker.setPower(power),
    onLetGo: snooker.letGo,
    onWheel: (change) => addPower(snooker, change),
    onPlace: snooker.placeAt,
    onPickUp: (ball) => state().carrier?.pickUp(ball),
    onPutDown: () => (state().carrier ? state().carrier?.putDown() : snooker.togglePlacing()),
    onTouch: (touching) => snooker.setSurroundings({ touching }),
  };
}

/** The parts' props that change with no React render. */
function sourcesOf(snooker: Snooker) {
  const live = <Key extends keyof LiveState>(key: Key) => liveFrom(snooker.live, (state) => state[key]);
  const inHand = liveFrom(snooker, ({ aim, placing, frame }) => (aim && placing && frame.inHand) || undefined);
  return {
    inHand,
    balls: {
      layout: liveFrom(snooker, ({ frame }) => frame.layout),
      simulation: liveFrom(snooker, ({ simulation }) => simulation),
      playhead: live("playhead"),
      placing: live("placing"),
    },
    cue: { pose: live("cue"), pullBack: live("pullBack") },
    guides: { lines: live("guides"), ghost: live("ghost"), paths: live("paths") },
    zone: live("zone"),
    loupe: live("loupe"),
    view: liveFrom(snooker, ({ camera }) => camera),
    rig: {
      zoom: liveFrom(snooker, ({ aim, zoomed }) => (aim && zoomed ? 1 : 0)),
      pottingLine: live("pottingLine"),
      pocket: live("pocket"),
    },
    pointer: pointerFor(snooker),
  };
}

/** Joins an instance to the three-dimensional parts. It is inside the canvas, which no context reaches. */
export function TableScene(props: TableSceneProps): ReactElement {
  const { snooker, camera, venue, tableColours, ballColours, insets, tableRef, cameraRef, children } = props;
  const sources = useMemo(() => sourcesOf(snooker), [snooker]);
  const table = useSnookerState(({ frame }) => frame.table, snooker);
  const { labels, rings, dottedWhite, reducedMotion } = useSnookerState((state) => state.preferences, snooker);
  const aimedIn = useSnookerState(({ aim, frame }) => (rings && aim ? frame : undefined), snooker);
  const nominated = useSnookerState(({ aim }) => (rings ? aim?.nominated : undefined), snooker);
  const ringed = useMemo(() => (nominated ? [nominated] : aimedIn && ballsOn(aimedIn)), [aimedIn, nominated]);
  const still = useSyncExternalStore(watchStillness, () => matchMedia(STILLNESS).matches);
  return (
    <SnookerTable ref={tableRef} table={table} lighting={venue} colours={tableColours} inHand={sources.inHand}>
      <Venue />
      <Balls {...sources.balls} ringed={ringed} labels={labels} dottedWhite={dottedWhite} colours={ballColours} />
      <Cue {...sources.cue} />
      <Guides {...sources.guides} />
      <Zone area={sources.zone} />
      <Loupe target={sources.loupe} />
      <CameraRig
        {...sources.rig}
        ref={cameraRef}
        view={camera ?? sources.view}
        insets={insets}
        reducedMotion={reducedMotion || still}
      />
      <AimControls {...sources.pointer} />
      {children}
    </SnookerTable>
  );
}
