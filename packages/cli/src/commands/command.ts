/** What each file of this folder that is named after a command exports. */
export interface Command {
  /** The text of `--help`. */
  readonly HELP: string;
  /** Does the work, given the words after the command's name. */
  run(args: string[]): Promise<void>;
}
