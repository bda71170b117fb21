import { rejectUnknownKeys } from "@snooker/geometry/internal";
import { Color, type ColorRepresentation } from "three";

/** The usual colours, as 0xrrggbb, with those that a `colours` prop gives in their place. `owner` names the prop. */
export function withColours<Name extends string>(
  usual: Readonly<Record<Name, number>>,
  given: Readonly<Partial<Record<Name, ColorRepresentation | undefined>>> | undefined,
  owner: string,
): Record<Name, number> {
  rejectUnknownKeys(given ?? {}, new Set(Object.keys(usual)), owner);
  const names = Object.keys(usual) as Name[];
  const colours = names.map((name) => [name, new Color(given?.[name] ?? usual[name]).getHex()]);
  return Object.fromEntries(colours) as Record<Name, number>;
}
