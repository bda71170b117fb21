import { useSettings } from "../../../services/settings";

/** How a page calls a player who is looking elsewhere. */
export interface Attention {
  /** Puts words before the tab's title or, with none, takes away those about this match. The newest are shown. */
  setTitle(matchId: string, words?: string): void;
  chime(): void;
}

/** Tuned: the chime is two notes a fifth apart, in hertz, each dying away. The times are in seconds. */
const CHIME = { notes: [659, 988], gap: 0.13, length: 0.6, gain: 0.18 };

/** The title and the sound of this page. */
export function pageAttention(): Attention {
  const usualTitle = document.title;
  const titles = new Map<string, string>();
  let audio: AudioContext | undefined;

  // Browsers stay silent until a gesture, and again after a call or a locked screen.
  const unlock = (): void => {
    if (useSettings.getState().sound) (audio ??= new AudioContext()).resume().catch(() => undefined);
  };
  addEventListener("pointerup", unlock, true);
  addEventListener("keydown", unlock, true);

  return {
    setTitle(matchId, words) {
      if (titles.get(matchId) === words) return;
      titles.delete(matchId);
      if (words) titles.set(matchId, words);
      document.title = [...[...titles.values()].slice(-1), usualTitle].join(" · ");
    },
    chime() {
      if (audio?.state !== "running" || !useSettings.getState().sound) return;
      for (const [index, frequency] of CHIME.notes.entries()) {
        const start = audio.currentTime + index * CHIME.gap;
        const note = new OscillatorNode(audio, { frequency });
        const fade = new GainNode(audio);
        fade.gain.setValueAtTime(CHIME.gain, start).exponentialRampToValueAtTime(0.001, start + CHIME.length);
        note.connect(fade).connect(audio.destination);
        note.start(start);
        note.stop(start + CHIME.length);
      }
    },
  };
}
