import type { ComponentProps, ReactElement } from "react";
import { Icon, type IconName } from "./icon";

interface ToolButtonProps extends ComponentProps<"button"> {
  readonly icon: IconName;
  readonly label: string;
}

/** A small button: a drawing, with its name beneath. */
export function ToolButton({ icon, label, className = "", ...button }: ToolButtonProps): ReactElement {
  return (
    <button className={`tool ${className}`} {...button}>
      <Icon name={icon} />
      {label}
    </button>
  );
}
