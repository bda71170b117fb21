import { create } from "zustand";
import type { Notice } from "../ui/notice-list";

/** The notices on show, by topic. */
export const useNotices = create<Readonly<Record<string, Notice>>>(() => ({}));

/** Shows a notice, in place of the last one on its topic. */
export function showNotice(topic: string, notice: Notice): void {
  useNotices.setState({ [topic]: notice });
}

/** Takes away the notice on a topic, if there is one. */
export function dismissNotice(topic: string): void {
  const { [topic]: shown, ...others } = useNotices.getState();
  if (shown) useNotices.setState(others, true);
}

/** What a caught error has to say. */
export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
