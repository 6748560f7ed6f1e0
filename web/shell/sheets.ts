/**
 * Back closes a sheet before it goes anywhere. So a sheet adds a spare entry to the history, with the page's own
 * address, for Back to leave. One that outlasts its sheet is written over by the next address, or passed over by Back.
 */

/** How to close each open sheet, the topmost last. */
const closers: (() => void)[] = [];
/** The spare entry, while the browser is on it. */
let spare: { readonly id: number; readonly address: string } | undefined;

function noteSpare(): void {
  const id: unknown = history.state?.spare;
  spare = typeof id === "number" ? { id, address: location.href } : undefined;
}

function addSpare(): void {
  if (spare || closers.length === 0) return;
  const id = Math.random();
  history.replaceState({ ...history.state, under: id }, "");
  history.pushState({ top: scrollY, spare: id }, "");
  noteSpare();
}

noteSpare();
addEventListener("popstate", () => {
  const left = spare;
  noteSpare();
  if (!left || history.state?.under !== left.id) return;
  history.replaceState(history.state, "", left.address);
  const close = closers.pop();
  if (close) close();
  else history.back();
  addSpare();
});

/** Returns what to call once the sheet is closed. */
export function closeOnBack(close: () => void): () => void {
  closers.push(close);
  addSpare();
  return () => {
    if (closers.includes(close)) closers.splice(closers.indexOf(close), 1);
  };
}

/** Enters an address in the history: in the present one's place, or after it. */
export function enter(address: string, replace: boolean): void {
  if (replace) history.replaceState(history.state, "", address);
  else if (spare) history.replaceState(null, "", address);
  else history.pushState(null, "", address);
  noteSpare();
  addSpare();
}
