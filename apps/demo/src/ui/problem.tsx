import type { ReactElement, ReactNode } from "react";

/** What went wrong, said where it was asked for. With nothing to say, it shows nothing. */
export function Problem({ children }: { readonly children: ReactNode }): ReactElement | null {
  if (!children) return null;
  return (
    <p role="alert" className="problem">
      {children}
    </p>
  );
}
