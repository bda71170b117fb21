import { type ReactElement, useId } from "react";

interface OptionsProps<Value> {
  readonly legend: string;
  /** Each value with its name. */
  readonly options: readonly (readonly [Value, string])[];
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

/** A row of choices, of which one is taken. */
export function Options<Value>({ legend, options, value, onChange }: OptionsProps<Value>): ReactElement {
  const group = useId();
  return (
    <fieldset className="options">
      <legend>{legend}</legend>
      {options.map(([option, name]) => (
        <label key={name}>
          <input type="radio" name={group} checked={option === value} onChange={() => onChange(option)} />
          {name}
        </label>
      ))}
    </fieldset>
  );
}
