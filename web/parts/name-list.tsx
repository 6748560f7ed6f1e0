import "./name-box.css";
import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import type { NamesPiece } from "../../src/site/pieces.ts";
import { piece } from "../shell/fetching.ts";

type Box = HTMLInputElement | HTMLTextAreaElement;

export interface NameListOptions {
  readonly names: readonly string[];
  readonly onOpen: () => void;
  readonly onClose: () => void;
  readonly onPick: (name: string) => void;
  /** Enter, with no name chosen. */
  readonly onEnter: (text: string) => void;
}

export interface NameList {
  /** For a text box with the role `combobox`. */
  readonly boxProps: {
    readonly autocomplete: "off";
    readonly autocapitalize: "off";
    readonly spellcheck: false;
    readonly "aria-autocomplete": "list";
    readonly "aria-expanded": boolean;
    readonly "aria-controls": string;
    readonly "aria-activedescendant": string | undefined;
    onKeyDown(event: KeyboardEvent & { readonly currentTarget: Box }): void;
    onBlur(): void;
  };
  readonly element: JSX.Element;
  /** For when the text has changed. */
  open(): void;
}

/** Without completions a box still takes a whole name, and what uses it reports the failure. */
export async function namesIn(path: string | undefined): Promise<NamesPiece> {
  return path ? piece<NamesPiece>(path).catch(() => []) : [];
}

/** The names that are offered under a text box, and the keys that go through them. */
export function useNameList({ names, onOpen, onClose, onPick, onEnter }: NameListOptions): NameList {
  const id = useId();
  const [active, setActive] = useState(-1);
  const close = (): void => {
    onClose();
    setActive(-1);
  };
  const pick = (name: string): void => {
    close();
    onPick(name);
  };
  const onKeyDown: NameList["boxProps"]["onKeyDown"] = (event) => {
    const { key, currentTarget } = event;
    const chosen = names[active];
    // In a box of several lines, the arrows move the caret unless there are names to go through.
    const hasArrows = names.length > 0 || currentTarget instanceof HTMLInputElement;
    if (event.isComposing) return;
    if (hasArrows && (key === "ArrowDown" || key === "ArrowUp")) {
      // The places are the names and the text itself, in a ring.
      const places = names.length + 1;
      onOpen();
      setActive(((active + 1 + (key === "ArrowDown" ? 1 : -1) + places) % places) - 1);
    } else if (key === "Enter" && chosen) pick(chosen);
    else if (key === "Enter") {
      close();
      onEnter(currentTarget.value);
    } else if (key === "Escape" && names.length > 0) close();
    else return;
    event.preventDefault();
  };
  return {
    boxProps: {
      autocomplete: "off",
      autocapitalize: "off",
      spellcheck: false,
      "aria-autocomplete": "list",
      "aria-expanded": names.length > 0,
      "aria-controls": id,
      "aria-activedescendant": names[active] ? `${id}-${active}` : undefined,
      onKeyDown,
      onBlur: close,
    },
    open() {
      onOpen();
      setActive(-1);
    },
    element: (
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
    ),
  };
}
