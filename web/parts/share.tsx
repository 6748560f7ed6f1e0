import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Dialog } from "./dialog.tsx";

export interface ShareProps {
  readonly title: string;
  /** What the link holds, such as "the question". */
  readonly holds: string;
  readonly onClose: () => void;
}

/** The page's address, to copy or to hand to another app. */
export function ShareDialog({ title, holds, onClose }: ShareProps): JSX.Element {
  const [status, setStatus] = useState("");
  const box = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => box.current?.select(), []);
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(location.href);
      setStatus("Copied.");
    } catch {
      box.current?.select();
      setStatus("The browser does not let this page copy. The link is selected: copy it yourself.");
    }
  };
  // It fails when the user closes the system's sheet, and the link is still here to copy.
  const send = (): Promise<void> => navigator.share({ url: location.href }).then(onClose, () => undefined);
  const isLocal = /^(localhost|127\.|\[::1\])/.test(location.hostname);
  return (
    <Dialog {...{ title, onClose }}>
      <div class="stack">
        <div class="row share-link">
          <input ref={box} type="text" readOnly aria-label="The link" value={location.href} />
          <button type="button" class="primary" onClick={copy}>
            Copy
          </button>
          {"share" in navigator && (
            <button type="button" onClick={send}>
              Send…
            </button>
          )}
        </div>
        <p class="muted">
          The link holds {holds}, and nothing is stored anywhere.
          {isLocal &&
            " It starts with this computer's own address: on another, put the part from the # on after that of its judgecall."}{" "}
          <b role="status">{status}</b>
        </p>
      </div>
    </Dialog>
  );
}
