import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Icon } from "../parts/icon.tsx";

export interface StepperProps {
  readonly label: string;
  readonly value: number;
  readonly min?: number;
  readonly max?: number;
  readonly onChange: (value: number) => void;
}

/** A whole number that can be typed, or changed by one with a thumb. */
export function Stepper({ label, value, min = -1e9, max = 1e9, onChange }: StepperProps): JSX.Element {
  // It shows a click at once, so that the next click counts from there and not from a late answer.
  const [shown, setShown] = useState(value);
  const input = useRef<HTMLInputElement>(null);
  const sent = useRef<number[]>([]);
  useLayoutEffect(() => {
    sent.current = sent.current.includes(value) ? sent.current.slice(sent.current.indexOf(value) + 1) : [];
    if (sent.current.length === 0) setShown(value);
  }, [value]);
  // What is being typed must outlast a redraw, so the box is written to only when the number changes.
  useLayoutEffect(() => {
    if (input.current) input.current.value = `${shown}`;
  }, [shown]);
  const set = (wanted: number): void => {
    const next = Number.isNaN(wanted) ? shown : Math.min(max, Math.max(min, Math.trunc(wanted)));
    if (input.current) input.current.value = `${next}`;
    if (next === shown) return;
    sent.current.push(next);
    setShown(next);
    onChange(next);
  };
  return (
    <div class="stepper">
      <span>{label}</span>
      <button type="button" class="small icon-only" aria-label={`${label}: one less`} onClick={() => set(shown - 1)}>
        <Icon name="minus" />
      </button>
      <input
        type="number"
        aria-label={label}
        {...{ min, max }}
        ref={input}
        onChange={({ currentTarget }) => set(currentTarget.valueAsNumber)}
      />
      <button type="button" class="small icon-only" aria-label={`${label}: one more`} onClick={() => set(shown + 1)}>
        <Icon name="plus" />
      </button>
    </div>
  );
}
