/** Answers "before or after?". */
import { NotUnderstood } from "../not-understood.ts";
import type { Finding } from "./finding.ts";

/** Two playings of one draft agree as far as the shorter goes, so their scenes can be compared by number. */
export function comparedFinding(own: Finding, other: Finding): Finding {
  const [mine = [], theirs = []] = [own, other].map(({ trace, scenes }) =>
    scenes.map((scene) => trace.scenes.indexOf(scene)),
  );
  const isBefore = Math.max(...mine) < Math.min(...theirs);
  const isAfter = Math.min(...mine) > Math.max(...theirs);
  const isAtOnce = new Set([...mine, ...theirs]).size === 1;
  if (mine.length === 0 || theirs.length === 0 || !(isBefore || isAfter || isAtOnce))
    throw new NotUnderstood("The order of those could not be told.");
  const [first, second] = (isBefore ? [own, other] : [other, own]).map((each) => each.text);
  const order =
    first && second
      ? ` ${first.replace(/\.$/, "")} first, and then ${second.replace(/^(The|A) /, (word) => word.toLowerCase())}`
      : "";
  const text = isAtOnce ? "At the same time." : `${isBefore ? "Before" : "After"}.${order}`;
  const clause = own.clause && { ...own.clause, timing: "order" as const };
  return { ...own, clause, verdict: undefined, key: text, text, focus: [...own.focus, ...other.focus] };
}
