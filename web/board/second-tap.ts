/** A tap that makes a move changes the board, so the second of a double tap would land on the next move's button. */

const DOUBLE_TAP_MS = 400;
/** In CSS pixels. */
const FINGER_WIDTH = 40;

let isMouse = true;
let last: { readonly click: MouseEvent; hasActed: boolean } | undefined;

/** The system counts a mouse's clicks, but not every browser counts taps. */
function follows(first: MouseEvent, second: MouseEvent): boolean {
  if (isMouse) return second.detail > 1;
  const distance = Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY);
  return second.timeStamp - first.timeStamp < DOUBLE_TAP_MS && distance < FINGER_WIDTH;
}

function onPointerDown({ pointerType }: PointerEvent): void {
  isMouse = pointerType === "mouse";
}

function onClick(click: MouseEvent): void {
  // The keyboard's clicks have no count.
  if (click.detail === 0) last = undefined;
  else if (!last?.hasActed || !follows(last.click, click)) last = { click, hasActed: false };
  else {
    last = undefined;
    click.preventDefault();
    click.stopImmediatePropagation();
  }
}

addEventListener("pointerdown", onPointerDown, true);
addEventListener("click", onClick, true);

/** Call it while handling a click that is not to be made twice. */
export function ignoreSecondTap(): void {
  if (last) last.hasActed = true;
}
