import type { Modal, Mode } from "../../../ir/instructions.ts";
import {
  body,
  type Category,
  category,
  condition,
  count,
  instructions,
  joins,
  many,
  oneOf,
  phrase,
  rule,
  type Text,
  t,
  worded,
} from "../../../oracle/index.ts";
import { label } from "./labels.ts";

type Choice = Omit<Modal, "modes" | "max"> & { readonly max: Modal["max"] | "all" };

/** "One", "one or both", "up to two". */
const choice = category<Choice>("choice of modes");
/** All that comes before the modes. */
export const modalHeader = category<Choice>("modal header");

export const mode: Category<Mode> = phrase(
  t`${worded(
    oneOf(
      instructions,
      phrase(t`${label} ${instructions}`, (labelled, does) => labelled && does),
    ),
  )}`,
  ({ value, text }) => ({ ...value, text }),
);

const ALL = 99;

/** 700.2 */
export const modes: Text = [
  joins((line) => line.startsWith("•")),
  rule(choice, t`${count}`, (n) => ({ min: n, max: n })),
  rule(choice, t`up to ${count}`, (max) => ({ min: 0, max })),
  rule(choice, t`one or both|more`, () => ({ min: 1, max: "all" })),
  rule(choice, t`both`, () => ({ min: 2, max: 2 })),
  rule(choice, t`any number`, () => ({ min: 0, max: "all" })),
  rule(choice, t`${choice} at random`, (some) => ({ ...some, atRandom: true })),
  rule(choice, t`${choice} that hasn't been chosen`, (some) => ({ ...some, notChosen: "ever" })),
  rule(choice, t`${choice} that hasn't been chosen this turn`, (some) => ({ ...some, notChosen: "this turn" })),
  rule(modalHeader, t`choose ${choice}`, (some) => some),
  rule(modalHeader, t`${modalHeader}. you may choose the same mode more than once`, (some) => ({
    ...some,
    mayRepeat: true,
  })),
  rule(
    modalHeader,
    t`${modalHeader}. if ${condition} [as you cast ~], ${oneOf(
      phrase(t`you may choose ${choice}`, (more) => ({ more, must: false })),
      phrase(t`choose ${choice}`, (more) => ({ more, must: true })),
    )} instead`,
    (some, test, { more, must }) => {
      const depending = (ifSo: Choice["max"], otherwise: Choice["max"]): Modal["max"] => ({
        kind: "depending",
        condition: test,
        ifSo: ifSo === "all" ? ALL : ifSo,
        otherwise: otherwise === "all" ? ALL : otherwise,
      });
      return { ...some, min: must ? depending(more.min, some.min) : some.min, max: depending(more.max, some.max) };
    },
  ),
  rule(body, t`${modalHeader} [—] ${many(t`¶ • ${mode}`, 1)}`, ({ max, ...some }, all) =>
    all.length > 1 ? { ...some, max: max === "all" ? all.length : max, modes: all } : undefined,
  ),
];
