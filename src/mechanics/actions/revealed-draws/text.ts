import type { Ability, StaticAbility } from "../../../ir/ability.ts";
import { triggered, when, whenever, withEffects } from "../../../ir/build.ts";
import type { Condition } from "../../../ir/condition.ts";
import { type Effect, inOrder } from "../../../ir/effect.ts";
import { type Selector, YOU } from "../../../ir/selector.ts";
import {
  ability,
  body,
  effect,
  event,
  eventKind,
  instructions,
  joins,
  line,
  NOTICE_ONLY,
  oneOf,
  phrase,
  placedAs,
  pronoun,
  rewrite,
  rule,
  separated,
  singular,
  type Text,
  t,
  worded,
  words,
} from "../../../oracle/index.ts";
import { hasKind, withPronounAs } from "../../../oracle/tree.ts";
import { onlyOnceEachTurn } from "../../flow/text/repetition.ts";

const revealing = (optional: boolean, condition?: Condition): StaticAbility => ({
  kind: "static",
  text: "",
  effects: [{ kind: "revealFirstDraw", ...(optional ? { optional } : {}) }],
  ...(condition ? { condition } : {}),
});

const whichTurns = oneOf<Condition | null>(
  words({ "each turn": null, "on each of your turns": { kind: "during", turnOf: YOU } }),
);

const standing = worded(
  oneOf(
    phrase(t`reveal the first card you draw ${whichTurns}`, (when) => revealing(false, when ?? undefined)),
    phrase(t`you may reveal the first card you draw ${whichTurns} as you draw it`, (when) =>
      revealing(true, when ?? undefined),
    ),
  ),
);

const onRevealing = worded(
  phrase(t`whenever you reveal a ${singular} this way, ${body}`, (object, does): Ability | undefined =>
    // A further "whenever" is an ability of its own.
    hasKind(does, "delayed") ? undefined : whenever({ kind: "revealsDraw", object }, does),
  ),
);

const CHOSEN: Selector = { kind: "chosen", slot: "player" };

const revealsEach = worded(
  phrase(
    t`the chosen player reveals each card they draw`,
    (): Ability => withEffects([{ kind: "revealDraws", players: CHOSEN }]),
  ),
);

/** What is drawn can be asked about only because it is revealed. */
const onDrawing = worded(
  phrase(
    t`when the chosen player draws a ${singular}, ${body}`,
    (object, does): Ability => whenever({ kind: "revealsDraw", object }, withPronounAs(does, "player", CHOSEN)),
  ),
);

const revealed = placedAs(
  "condition",
  phrase(
    t`a ${singular} this way`,
    (filter): Condition => ({
      kind: "exists",
      of: { kind: "among", of: pronoun({ wants: "object", done: "revealed" }), filter },
    }),
  ),
);

export const revealedDraws: Text = [
  rule(line, t`${standing}. ${separated(onRevealing, ".")}`, (first, triggers) =>
    [first, ...triggers].map(({ value, text }) => ({ ...value, text })),
  ),
  eventKind("revealsDraw", NOTICE_ONLY, ({ object }) => ({ object })),
  rule(line, t`${revealsEach} [.] ¶ ${onDrawing}`, (...both) => both.map(({ value, text }) => ({ ...value, text }))),
  joins(
    (next, before) => /^when the chosen player draws/i.test(next) && /reveals each card they draw\.?$/.test(before),
  ),
  // 603.12: a trigger on what the ability before it has revealed.
  rule(
    ability,
    t`whenever ${event}, you may ${effect}. do this only once each turn. whenever you reveal ${revealed}, ${worded(instructions)}`,
    (event, reveal, test, { value: body, text }) => {
      if (reveal.kind !== "reveal") return undefined;
      const effect: Effect = { kind: "may", effect: reveal };
      const once = onlyOnceEachTurn(triggered(event, effect));
      return rewrite(once, (node) =>
        Object.is(node, reveal) ? inOrder(reveal, when(test, { kind: "reflexive", body, text })) : undefined,
      );
    },
  ),
];
