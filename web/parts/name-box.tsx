import "./name-box.css";
import type { JSX, Ref } from "preact";
import { useId, useState } from "preact/hooks";
import { normalizeName } from "../../src/cards/normalize-name.ts";
import { complete, pieceToComplete } from "../../src/site/complete.ts";
import { type CardsPiece, cardsPiece, type NamesPiece, nameWords } from "../../src/site/pieces.ts";
import { piece, site } from "../shell/fetching.ts";
import { useAsync } from "../shell/use-async.ts";

export interface NameBoxProps {
  readonly label: string;
  readonly placeholder?: string;
  readonly value: string;
  readonly onInput: (text: string) => void;
  /** A name was chosen from the list. */
  readonly onPick: (name: string) => void;
  /** Enter, with no name chosen. Without this, it picks the name that the text is, or alone can become. */
  readonly onSubmit?: (text: string) => void;
  /** The part of the text to complete, such as "Fore" of "3 Fore". Empty for none. */
  readonly nameIn?: (text: string) => string;
  /** Offered before the real cards: custom cards, say. */
  readonly extraNames?: readonly string[];
  readonly inputRef?: Ref<HTMLInputElement>;
}

async function completions(typed: string, extra: readonly string[] = []): Promise<string[]> {
  const path = pieceToComplete(typed);
  // Without completions the box still takes a whole name, and what uses it reports the failure.
  const names = path ? await piece<NamesPiece>(path).catch(() => []) : [];
  return complete(typed, [...new Set([...extra, ...names])]);
}

/** Completions leave out tokens and the full names of split cards, so the cards themselves say what is a name. */
async function isName(typed: string): Promise<boolean> {
  const cards = await piece<CardsPiece>(cardsPiece(typed, (await site()).buckets));
  return cards.some(([name]) => name === normalizeName(typed));
}

/** Text that could become several names stays as it is, for what uses it to refuse. */
async function meant(typed: string, extra: readonly string[] = []): Promise<string> {
  const [first, second] = await completions(typed, extra);
  if (first && normalizeName(first) === normalizeName(typed)) return first;
  if (!first || (await isName(typed).catch(() => true))) return typed;
  return !second || nameWords(first).join() === nameWords(typed).join() ? first : typed;
}

/** A text box that completes card names: a combobox, whose names have the role `option`. */
export function NameBox(props: NameBoxProps): JSX.Element {
  const { label, placeholder, value, onInput, onPick, onSubmit, nameIn = (text) => text, extraNames } = props;
  const id = useId();
  const [isOpen, setOpen] = useState(false);
  const [active, setActive] = useState(-1);
  const typed = isOpen ? nameIn(value) : "";
  const found = useAsync(() => completions(typed, extraNames), [typed]).value ?? [];
  // Until the next list arrives, only what still fits is offered.
  const names = complete(typed, found);

  const close = (): void => {
    setOpen(false);
    setActive(-1);
  };
  const pick = (name: string): void => {
    close();
    onPick(name);
  };
  const enter = async (text: string): Promise<void> => {
    const chosen = names[active];
    if (chosen) return pick(chosen);
    close();
    if (onSubmit) return onSubmit(text);
    const name = nameIn(text).trim();
    if (name) onPick(await meant(name, extraNames));
  };
  const onKeyDown = (event: KeyboardEvent & { currentTarget: HTMLInputElement }): void => {
    if (event.isComposing) return;
    if (event.key === "ArrowDown" || event.key === "ArrowUp") {
      // The places are the names and the text itself, in a ring.
      const places = names.length + 1;
      setOpen(true);
      setActive(((active + 1 + (event.key === "ArrowDown" ? 1 : -1) + places) % places) - 1);
    } else if (event.key === "Enter") void enter(event.currentTarget.value);
    else if (event.key === "Escape" && names.length > 0) close();
    else return;
    event.preventDefault();
  };

  return (
    <div class="name-box">
      <input
        ref={props.inputRef}
        type="text"
        role="combobox"
        aria-label={label}
        aria-autocomplete="list"
        aria-expanded={names.length > 0}
        aria-controls={id}
        aria-activedescendant={names[active] ? `${id}-${active}` : undefined}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        placeholder={placeholder}
        value={value}
        onInput={({ currentTarget }) => {
          setOpen(true);
          setActive(-1);
          onInput(currentTarget.value);
        }}
        onKeyDown={onKeyDown}
        onBlur={close}
      />
      <div id={id} role="listbox" aria-label="Card names" hidden={names.length === 0}>
        {names.map((name, at) => (
          // biome-ignore lint/a11y/useKeyWithClickEvents: the keys are the text box's, which keeps the focus
          <div
            key={name}
            id={`${id}-${at}`}
            role="option"
            tabIndex={-1}
            aria-selected={at === active}
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => pick(name)}
          >
            {name}
          </div>
        ))}
      </div>
    </div>
  );
}
