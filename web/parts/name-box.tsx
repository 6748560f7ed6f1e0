import type { JSX, Ref } from "preact";
import { useState } from "preact/hooks";
import { normalizeName } from "../../src/cards/normalize-name.ts";
import { complete, pieceToComplete } from "../../src/site/complete.ts";
import { type CardsPiece, cardsPiece, nameWords } from "../../src/site/pieces.ts";
import { piece, site } from "../shell/fetching.ts";
import { useAsync } from "../shell/use-async.ts";
import { namesIn, useNameList } from "./name-list.tsx";

export interface NameBoxProps {
  readonly label: string;
  readonly placeholder?: string;
  readonly value: string;
  readonly onInput: (text: string) => void;
  /** A name was chosen from the list. Enter picks the name that the text is, or alone can become. */
  readonly onPick: (name: string) => void;
  /** The part of the text to complete, such as "Fore" of "3 Fore". Empty for none. */
  readonly nameIn?: (text: string) => string;
  /** Offered before the real cards: custom cards, say. */
  readonly extraNames?: readonly string[];
  readonly inputRef?: Ref<HTMLInputElement>;
}

async function completions(typed: string, extra: readonly string[] = []): Promise<string[]> {
  const names = await namesIn(pieceToComplete(typed));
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
  const { label, placeholder, value, onInput, onPick, nameIn = (text) => text, extraNames } = props;
  const [isOpen, setOpen] = useState(false);
  const typed = isOpen ? nameIn(value) : "";
  const found = useAsync(() => completions(typed, extraNames), [typed]).value ?? [];
  const list = useNameList({
    // Until the next list arrives, only what still fits is offered.
    names: complete(typed, found),
    onOpen: () => setOpen(true),
    onClose: () => setOpen(false),
    onPick,
    async onEnter(text) {
      const name = nameIn(text).trim();
      if (name) onPick(await meant(name, extraNames));
    },
  });
  return (
    <div class="name-box">
      <input
        {...list.boxProps}
        ref={props.inputRef}
        type="text"
        role="combobox"
        aria-expanded={list.boxProps["aria-expanded"]}
        aria-label={label}
        placeholder={placeholder}
        value={value}
        onInput={({ currentTarget }) => {
          list.open();
          onInput(currentTarget.value);
        }}
      />
      {list.element}
    </div>
  );
}
