/** The small controls that the sheets of the set-up are made of. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { View } from "../../../src/game/seen.ts";
import type { CardList } from "../../../src/scenario/read/player.ts";
import { Stepper } from "../stepper.tsx";

type Options<T> = readonly (readonly [value: T, label: string])[];

export const ZONES: Options<CardList> = [
  ["battlefield", "Battlefield"],
  ["hand", "Hand"],
  ["graveyard", "Graveyard"],
  ["exile", "Exile"],
  ["library", "Library"],
  ["command", "Command zone"],
  ["sideboard", "Sideboard"],
];

export const playerOptions = ({ players }: View): Options<number> => players.map(({ id, name }) => [id, name]);

export interface ChoosingProps<T> {
  readonly label: string;
  readonly value: T;
  readonly options: Options<T>;
  readonly onChange: (value: T) => void;
}

export function Select<T>({ label, value, options, onChange }: ChoosingProps<T>): JSX.Element {
  return (
    <select
      aria-label={label}
      value={options.findIndex(([each]) => each === value)}
      onChange={({ currentTarget }) => {
        const option = options[currentTarget.selectedIndex];
        if (option) onChange(option[0]);
      }}
    >
      {options.map(([, name], at) => (
        <option key={at} value={at}>
          {name}
        </option>
      ))}
    </select>
  );
}

/** A list to choose from, under its label. */
export function Field<T>(props: ChoosingProps<T>): JSX.Element {
  return (
    <div class="field">
      <span aria-hidden="true">{props.label}</span>
      <Select {...props} />
    </div>
  );
}

/** A few options side by side. */
export function Segments<T>({ label, value, options, onChange }: ChoosingProps<T>): JSX.Element {
  return (
    <fieldset class="segments">
      <legend>{label}</legend>
      <div class="row">
        {options.map(([each, name]) => (
          <Toggle key={name} label={name} isOn={each === value} onChange={() => onChange(each)} />
        ))}
      </div>
    </fieldset>
  );
}

export interface ToggleProps {
  readonly label: string;
  readonly isOn: boolean;
  readonly onChange: (isOn: boolean) => void;
}

export function Toggle({ label, isOn, onChange }: ToggleProps): JSX.Element {
  return (
    <button type="button" aria-pressed={isOn} onClick={() => onChange(!isOn)}>
      {label}
    </button>
  );
}

export interface WordFormProps {
  readonly label: string;
  readonly button: string;
  readonly start?: string;
  readonly onSubmit: (text: string) => void;
}

/** One line of text and its button. */
export function WordForm({ label, button, start = "", onSubmit }: WordFormProps): JSX.Element {
  const [text, setText] = useState(start);
  return (
    <form
      class="word-form"
      onSubmit={(event) => {
        event.preventDefault();
        if (text.trim() === start) return;
        onSubmit(text.trim());
        if (start === "") setText("");
      }}
    >
      <input
        type="text"
        aria-label={label}
        placeholder={label}
        value={text}
        onInput={({ currentTarget }) => setText(currentTarget.value)}
      />
      <button type="submit">{button}</button>
    </form>
  );
}

export interface CountersProps {
  readonly counters: Readonly<Record<string, number>>;
  /** The kind that is offered even when there are none. */
  readonly usual: string;
  readonly onChange: (counters: Readonly<Record<string, number>>) => void;
}

export function Counters({ counters, usual, onChange }: CountersProps): JSX.Element {
  const set = (kind: string, amount: number): void =>
    onChange(Object.fromEntries(Object.entries({ ...counters, [kind]: amount }).filter(([, count]) => count > 0)));
  const held = new Map([[usual, 0], ...Object.entries(counters)]);
  return (
    <>
      {[...held].map(([kind, amount]) => (
        <Stepper key={kind} label={`${kind} counters`} value={amount} min={0} onChange={(next) => set(kind, next)} />
      ))}
      <WordForm
        label="Another kind of counter"
        button="Add"
        onSubmit={(kind) => set(kind, (held.get(kind) ?? 0) + 1)}
      />
    </>
  );
}
