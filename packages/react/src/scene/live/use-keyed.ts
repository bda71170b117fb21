import { useMemo } from "react";

/** Makes a value once for each key, whatever else `make` reads. */
export function useKeyed<T>(key: unknown, make: () => T): T {
  // eslint-disable-next-line react-hooks/exhaustive-deps -- The key stands for all that should make it again.
  return useMemo(make, [key]);
}
