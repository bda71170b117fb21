export { createLive, type Live, liveFrom, type LiveRef, type LiveSource, readLive } from "./live/live";

export type { Quality } from "./canvas/quality";
export type { CanvasHandle, SceneStats, SnookerCanvasProps } from "./canvas/renderer";
export { SnookerCanvas } from "./canvas/snooker-canvas";

export type { ScreenPoint } from "./context/picking";
export type { CameraHandle, Placing } from "./context/shared";
export type { TableHandle } from "./context/table-handle";
export type { VenueKind } from "./drawing/lamps";
export { SnookerTable, type SnookerTableProps, type TableColours } from "./table/snooker-table";
export { Venue, type VenueProps } from "./venue/venue";
export { BALL_COLOURS, type BallKind } from "./balls/ball-colours";
export { Balls, type BallsProps } from "./balls/balls";
export { Cue, type CueProps } from "./cue/cue";

export { type Guide, GUIDE_COLOURS, Guides, type GuidesProps, type Path } from "./aids/guides";
export { Loupe, type LoupeProps } from "./aids/loupe";
export { Zone, type ZoneArea, type ZoneProps } from "./aids/zone";

export { CameraRig, type CameraRigProps } from "./camera/camera-rig";
export type { CameraName, Insets, Orbit } from "./camera/subject";
export { AimControls } from "./controls/aim-controls";
export type { AimControlsProps, AimMode } from "./controls/aim-events";

export { DELIVERY_TIME, playShot, type PlayShotOptions, restTime } from "./playback/play-shot";
export { type Playback, type PlaybackOptions, usePlayback } from "./playback/use-playback";
export { createSpeaker, type SoundOptions, type Speaker } from "./sound/speaker";
