import { useThree } from "@react-three/fiber";
import { useLayoutEffect } from "react";
import { isSource } from "./live";

/** Asks for a frame when any of these props is replaced, when a live one changes, and on unmounting. */
export function useRedrawOn(...props: readonly unknown[]): void {
  const invalidate = useThree((state) => state.invalidate);
  useLayoutEffect(() => {
    const redraw = (): void => invalidate();
    const stops = props.map((prop) => (isSource(prop) ? prop.subscribe?.(redraw) : undefined));
    redraw();
    return () => {
      for (const stop of stops) stop?.();
      redraw();
    };
    // eslint-disable-next-line react-hooks/exhaustive-deps -- Each caller always gives the same number of props.
  }, [invalidate, ...props]);
}
