import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { usePreparing } from "../ask/asking.ts";
import { Dialog } from "../parts/dialog.tsx";
import { Icon } from "../parts/icon.tsx";
import { NameBox } from "../parts/name-box.tsx";
import { askHref, navigate } from "../shell/router.ts";

/** Outside brackets, a name of one word may be taken for that word, or for the start of a better known name. */
const written = (name: string): string => (name.includes(" ") ? name : `[[${name}]]`);

/** Asks how this card and another bear on each other. */
export function WithAnother({ name }: { readonly name: string }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const [text, setText] = useState("");
  const box = useRef<HTMLInputElement>(null);
  useEffect(() => box.current?.focus(), [isOpen]);
  usePreparing(isOpen ? written(name) : "");
  return (
    <>
      <button type="button" onClick={() => setOpen(true)}>
        <Icon name="plus" />
        With another card…
      </button>
      {isOpen && (
        <Dialog title={`${name} with…`} onClose={() => setOpen(false)}>
          <div class="with-another">
            <p class="muted">The two are played together, to see how they bear on each other.</p>
            <NameBox
              label="The other card"
              placeholder="The other card's name"
              value={text}
              inputRef={box}
              onInput={setText}
              onPick={(other) => navigate(askHref(`${written(name)} + ${written(other)}`))}
            />
          </div>
        </Dialog>
      )}
    </>
  );
}
