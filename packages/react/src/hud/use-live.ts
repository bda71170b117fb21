import { type RefObject, useLayoutEffect, useRef } from "react";

/** Anything with state to follow: an instance of play, its `live` scene, or a zustand store. */
export interface Followable<State> {
  getState(): State;
  subscribe(listener: () => void): () => void;
}

/**
 * Keeps an element up to date with a store without rendering, for what may change on each animation frame.
 * Give the element the ref that is returned.
 */
export function useLive<E extends Element, State>(
  store: Followable<State>,
  paint: (element: E, state: State) => void,
): RefObject<E | null> {
  const ref = useRef<E>(null);
  useLayoutEffect(() => {
    const repaint = (): void => void (ref.current && paint(ref.current, store.getState()));
    repaint();
    return store.subscribe(repaint);
  });
  return ref;
}

/** Gives a slider its value, for the style sheet (as `--value`) and for screen readers. */
export function showValue(slider: HTMLElement, value: number, text: string): void {
  slider.style.setProperty("--value", String(value));
  slider.setAttribute("aria-valuenow", String(value));
  slider.setAttribute("aria-valuetext", text);
}
