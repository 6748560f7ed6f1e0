import { gain, when } from "../../../ir/build.ts";
import { type Effect, inOrder } from "../../../ir/effect.ts";
import type { Modal, Mode } from "../../../ir/instructions.ts";
import type { Modification } from "../../../ir/static.ts";
import { sortOf } from "../../../oracle/binding/knowledge.ts";
import {
  abilities,
  ability,
  abilityRider,
  amount,
  body,
  bound,
  type Category,
  category,
  clause,
  condition,
  continuous,
  cost,
  count,
  duration,
  factsOf,
  flag,
  instructions,
  joins,
  many,
  number,
  objects,
  oneOf,
  phrase,
  players,
  powerToughness,
  rewrite,
  rule,
  said,
  sentences,
  subtype,
  type Text,
  t,
  worded,
  words,
  X,
} from "../../../oracle/index.ts";
import { compare } from "../../../oracle/nouns/conditions.ts";
import { canonical } from "../../../oracle/tree.ts";
import { label } from "./labels.ts";
import { substituted, whereXIs, withDefinitions } from "./variables.ts";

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

const bulleted = many(t`¶ • ${mode}`, 1);
const pawprinted = phrase(
  t`¶ ${many(words({ "{P}": 1 }), 1)} — ${mode}`,
  (symbols, found): Mode => ({ ...found, pawprints: symbols.length }),
);

const modal = ({ max, ...some }: Choice, all: readonly Mode[]): Modal | undefined =>
  all.length > 1 ? { ...some, max: max === "all" ? all.length : max, modes: all } : undefined;

/** Each mode must have one target, and all of the same description, so that their number alone says whether they can differ. */
function withDifferentPlayers(all: readonly Mode[]): readonly Mode[] | undefined {
  const filters = new Set<string>();
  const marked = all.map((each) => {
    const places = new Set<number | undefined>();
    const changed = rewrite(each, (node) => {
      const { slot, at } = factsOf(node);
      if (!slot) return undefined;
      places.add(at);
      filters.add(slot.max === 1 && sortOf(slot.filter) === "player" ? canonical(slot) : `unlike ${at}`);
      return said(node, { slot: { ...slot, differsByMode: true } });
    });
    return places.size === 1 ? changed : undefined;
  });
  return filters.size === 1 && marked.every((each) => each !== undefined) ? marked : undefined;
}

const sizeOfX = phrase(t`if x is ${bound},`, (limit) => compare(X, limit));
const caseOfX = phrase(t`${sizeOfX} ${sentences} ¶`, (test, does) => ({ test, does }));

const form = phrase(
  t`${powerToughness} ${many(subtype, 1)} with ${abilities}`,
  (size, subtypes, gained): Modification[] => [
    { kind: "setPowerToughness", ...size },
    { kind: "setSubtypes", subtypes },
    gain(gained),
  ],
);

/** 700.2 */
export const modes: Text = [
  joins((line) => /^(•|(\{P\})+ —)/.test(line)),
  joins((line, above) => /^If X is \d/.test(line) && /^If X is \d/.test(above)),
  rule(choice, t`${count}`, (n) => ({ min: n, max: n })),
  rule(choice, t`up to ${count}`, (max) => ({ min: 0, max })),
  rule(choice, t`one or both|more`, () => ({ min: 1, max: "all" })),
  rule(choice, t`both`, () => ({ min: 2, max: 2 })),
  rule(choice, t`any number`, () => ({ min: 0, max: "all" })),
  rule(choice, t`${choice} at random`, (some) => ({ ...some, atRandom: true })),
  rule(choice, t`${choice} that hasn't been chosen`, (some) => ({ ...some, notChosen: "ever" })),
  rule(choice, t`${choice} that hasn't been chosen this turn`, (some) => ({ ...some, notChosen: "this turn" })),
  rule(modalHeader, t`choose ${choice}`, (some) => some),
  rule(modalHeader, t`you may choose ${choice}`, (some) => ({ ...some, orNone: true })),
  rule(modalHeader, t`${players} chooses ${choice}`, (chooser, some) =>
    factsOf(chooser).plural || factsOf(chooser).slot ? undefined : { chooser, ...some },
  ),
  rule(modalHeader, t`${modalHeader}, where x is ${amount}`, (some, x) => substituted(whereXIs(some, x))),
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
  rule(body, t`${modalHeader} [—] ${bulleted}`, modal),
  rule(body, t`${modalHeader}. each mode must target a different player ${bulleted}`, (some, all) => {
    const marked = withDifferentPlayers(all);
    return marked && modal(some, marked);
  }),
  rule(body, t`${modalHeader}. x is ${amount} ${bulleted}`, (some, x, all) => {
    const defined = whereXIs(all, x)?.map((each) => ({ ...each, effect: withDefinitions(each.effect) }));
    return defined && modal(some, defined);
  }),
  // With exactly one mode, what happens whichever is chosen can be a part of each.
  rule(body, t`choose ${choice} and ${clause} [—] ${bulleted}`, (some, anyway, all) =>
    some.min === 1 && some.max === 1
      ? modal(
          some,
          all.map((each) => ({ ...each, effect: inOrder(anyway, each.effect) })),
        )
      : undefined,
  ),
  // What every mode says of X holds for the ability.
  rule(ability, t`${cost}: ${modalHeader} — ${many(t`¶ • ${mode}. x can't be 0`, 1)}`, (paid, some, all) => {
    const does = modal(some, all);
    return does && { kind: "activated", text: "", cost: paid, body: does, leastX: 1 };
  }),
  // 700.2i
  rule(
    body,
    t`choose up to ${number} {P} worth of modes ${flag(". you may choose the same mode more than once")} ${many(pawprinted, 1)}`,
    (max, mayRepeat, all) => modal({ min: 0, max, ...(mayRepeat ? { mayRepeat } : {}) }, all),
  ),
  rule(ability, t`${cost}: ${modalHeader}. ${abilityRider} ${bulleted}`, (paid, some, change, all) => {
    const does = modal(some, all);
    return does && change({ kind: "activated", text: "", cost: paid, body: does });
  }),
  rule(sentences, t`${many(caseOfX, 1)} ${sizeOfX} do all of the above`, (cases, all) =>
    inOrder(...cases.map(({ test, does }): Effect => when({ kind: "or", of: [test, all] }, does))),
  ),
  rule(
    body,
    t`choose one. ${duration}, ${objects} has that base power and toughness, becomes that creature type, and gains that ability ${many(t`¶ • ${worded(form)}`, 1)}`,
    (lasts, subject, all) =>
      modal(
        { min: 1, max: 1 },
        all.map(({ text, value: changes }, index) => {
          // Each mode has a target of its own (700.2c), and targets are told apart by where they stand.
          const affected = said(subject, { end: (factsOf(subject).end ?? 0) + index });
          return { text, targets: [], effect: continuous([{ kind: "modify", affected, changes }], lasts) };
        }),
      ),
  ),
];
