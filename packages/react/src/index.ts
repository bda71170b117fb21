"use client";

// Node loads Fiber as CommonJS, which cannot require three while three is still waiting its turn as an ES module.
import "three";

// The whole game, and the frame that its parts go in.
export { SnookerGame, type SnookerGameProps } from "./game/snooker-game";
export { GameLayout, type GameLayoutProps, useKeys } from "./game/game-layout";
export { type GraphicsFault, Stage, type StageProps } from "./game/stage";
export type { Looks } from "./game/table-scene";
export { useSnooker } from "./game/use-snooker";

// One instance of play.
export { createSnooker } from "./play/create-snooker";
export type { CueActions, PlayBackOptions, Snooker, ViewActions } from "./play/snooker";
export type { HeldCue, Opponent, Problem, SnookerOptions } from "./play/options";
export type {
  Activity,
  Carrier,
  Device,
  Exhibit,
  Lesson,
  Phase,
  SceneHandle,
  SnookerState,
  Surroundings,
} from "./play/state";
export type { LiveScene, LiveState } from "./play/live";
export type { Aim, Pot, Target } from "./play/aim";
export type { CueState } from "./play/cue";
export { type Aid, AID_NAMES, DEFAULT_PREFERENCES, type Preferences } from "./play/preferences";
export { captionOf, type CaptionText, lastCaption, openingCaption, type RuledMove } from "./play/captions";
export { concessionCost, type Offer, offersOf } from "./play/offers";
export { placedFor, strikerName } from "./play/players";
export { powerOf, speedOf } from "./play/power";
export { COMPUTER_TIME } from "./play/computer";
export { FAST } from "./play/show-shot";
export { CAMERA_NAMES } from "./play/view-actions";

// The controls round the table. They need a provider.
export { SnookerProvider, type SnookerProviderProps, useSnookerContext, useSnookerState } from "./hud/context";
export { Hud } from "./hud/hud";
export { Caption, type CaptionProps } from "./hud/caption";
export { Choices, type ChoicesProps } from "./hud/choices";
export { Bridge, CueControls } from "./hud/cue-controls";
export { AimWheel } from "./hud/aim-wheel";
export { Elevation } from "./hud/elevation";
export { Overlap } from "./hud/overlap";
export { PowerCue } from "./hud/power-cue";
export { describeTip, TipMark, TipPad } from "./hud/tip-pad";
export { Prompt } from "./hud/prompt";
export { BallOnFact, Scoreboard } from "./hud/scoreboard";
export { Tools, type ToolsProps } from "./hud/tools";

// Parts that need only their props.
export { Fact, ScoreStrip, type ScoreStripProps } from "./hud/score-strip";
export { Clocks } from "./hud/clocks";
export { BallDot } from "./hud/ball-dot";
export { Icon, type IconProps } from "./hud/icon";
export { type Followable, useLive } from "./hud/use-live";
export { guardPresses } from "./input/press-guard";

// The three-dimensional parts, for any canvas, and what plays a shot on them.
export {
  AimControls,
  BALL_COLOURS,
  Balls,
  CameraRig,
  createLive,
  createSpeaker,
  Cue,
  DELIVERY_TIME,
  GUIDE_COLOURS,
  Guides,
  liveFrom,
  Loupe,
  playShot,
  readLive,
  restTime,
  SnookerCanvas,
  SnookerTable,
  usePlayback,
  Venue,
  Zone,
} from "./scene";
export type {
  AimControlsProps,
  AimMode,
  BallKind,
  BallsProps,
  CameraHandle,
  CameraName,
  CameraRigProps,
  CanvasHandle,
  CueProps,
  Guide,
  GuidesProps,
  Insets,
  Live,
  LiveRef,
  LiveSource,
  LoupeProps,
  Orbit,
  Path,
  Placing,
  PlayShotOptions,
  Playback,
  PlaybackOptions,
  Quality,
  SceneStats,
  ScreenPoint,
  SnookerCanvasProps,
  SnookerTableProps,
  SoundOptions,
  Speaker,
  TableColours,
  TableHandle,
  VenueKind,
  VenueProps,
  ZoneArea,
  ZoneProps,
} from "./scene";
