// All that is printed passes through here, so that a name or a bot's words cannot steer the terminal.

/** Control characters, line separators, and the marks that reverse the direction of text. */
const UNPRINTABLE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

/** Text as one harmless line. The escapes are JSON's, so JSON keeps its meaning. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** Writes lines to standard output. It resolves once they are taken, so a slow reader slows the writer. */
export function print(lines: readonly string[]): Promise<void> {
  const text = lines.map((line) => `${printable(line)}\n`).join("");
  return new Promise((resolve, reject) => process.stdout.write(text, (error) => (error ? reject(error) : resolve())));
}

/** Writes one line of JSON to standard output. */
export function printJson(data: unknown): Promise<void> {
  return print([JSON.stringify(data)]);
}

/** Writes a line that is no part of the result to standard error. */
export function note(line: string): void {
  process.stderr.write(`${printable(line)}\n`);
}

/** A chance as a whole percentage. */
export function percent(chance: number): string {
  return `${Math.round(100 * chance)}%`;
}

/** Such as "1 frame" or "2 frames". */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** Text cut to a length, with an ellipsis if any was lost. */
export function shortened(text: string, length: number): string {
  const letters = [...text.slice(0, 2 * length + 1)];
  return letters.length > length ? `${letters.slice(0, length - 1).join("")}…` : text;
}
