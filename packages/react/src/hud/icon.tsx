import type { ReactElement } from "react";

const PATHS = {
  menu: "M4 7h16M4 12h16M4 17h16",
  close: "M6 6l12 12M18 6L6 18",
  camera: "M3 7h12v10H3zM15 11l6-3v8l-6-3",
  aid: "M12 6a6 6 0 1 0 0 12a6 6 0 1 0 0-12M12 2v7M12 15v7M2 12h7M15 12h7",
  zoom: "M10.5 4a6.5 6.5 0 1 0 0 13a6.5 6.5 0 1 0 0-13M15.5 15.5L21 21M8 10.5h5M10.5 8v5",
  fast: "M4 6l8 6-8 6zM12 6l8 6-8 6z",
  skip: "M6 6l9 6-9 6zM18 6v12",
};

/** One of the game's drawings by `name`, or your own SVG `path` on a grid of 24 by 24. */
export type IconProps =
  { readonly name: "menu" | "close" | "camera" | "aid" | "zoom" | "fast" | "skip" } | { readonly path: string };

/** A line drawing for a button that has its name elsewhere. */
export function Icon(props: IconProps): ReactElement {
  return (
    <svg className="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={"path" in props ? props.path : PATHS[props.name]} />
    </svg>
  );
}
