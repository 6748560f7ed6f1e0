import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { PlayerView } from "../../src/game/seen.ts";
import type { CardList } from "../../src/scenario/read/player.ts";
import { NameBox } from "../parts/name-box.tsx";
import { Stepper } from "./stepper.tsx";
import type { Board } from "./use-board.ts";

const ZONES: readonly (readonly [CardList, string])[] = [
  ["battlefield", "Battlefield"],
  ["hand", "Hand"],
  ["graveyard", "Graveyard"],
  ["exile", "Exile"],
  ["library", "Library"],
  ["command", "Command zone"],
];

export function ZoneSelect({
  value,
  onChange,
}: {
  readonly value: CardList;
  readonly onChange: (list: CardList) => void;
}): JSX.Element {
  return (
    <select
      aria-label="Zone"
      value={value}
      onChange={({ currentTarget }) => onChange(ZONES[currentTarget.selectedIndex]?.[0] ?? value)}
    >
      {ZONES.map(([list, name]) => (
        <option key={list} value={list}>
          {name}
        </option>
      ))}
    </select>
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

const COUNTED = /^\s*(\d{1,4})\s*[x×]?\s+/i;

export interface AddCardsProps extends Pick<Board, "change"> {
  readonly player: PlayerView;
  readonly customNames: readonly string[];
}

export function AddCards({ player, customNames, change }: AddCardsProps): JSX.Element {
  const [value, setValue] = useState("");
  const [list, setList] = useState<CardList>("battlefield");
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => input.current?.focus(), []);
  const add = async (name: string): Promise<void> => {
    const count = Number(COUNTED.exec(value)?.[1] ?? 1);
    // The box is free for the next name at once, and gets this one back if it is refused.
    setValue("");
    if (!(await change({ kind: "addCard", player: player.id, list, name, count }))) setValue((now) => now || value);
  };
  return (
    <div class="add-cards">
      <NameBox
        label={`A card for ${player.name}`}
        placeholder="A name, or 3 Forest"
        value={value}
        onInput={setValue}
        onPick={add}
        nameIn={(text) => text.replace(COUNTED, "")}
        extraNames={customNames}
        inputRef={input}
      />
      <ZoneSelect value={list} onChange={setList} />
    </div>
  );
}
