/** The X that the text of a spell or ability defines (107.3c), or that was announced for an ability (107.3a). */

import { amountOf } from "../../engine/characteristics/evaluate/amount.ts";
import { nameOf } from "../../engine/characteristics/words/names.ts";
import { contextOf } from "../../engine/context.ts";
import { objectOf } from "../../engine/state/read.ts";
import type { AmountNode } from "../../ir/amount.ts";
import { contains } from "../../oracle/tree.ts";
import type { Clause, Referent } from "../meaning.ts";
import { NotUnderstood } from "../not-understood.ts";
import { eventMatches } from "../play/match.ts";
import type { Trace } from "../play/trace.ts";
import { RESOLVE } from "../verbs/core.ts";
import type { Finding } from "./finding.ts";

export function definedX(trace: Trace, { object }: Clause<Referent>): Finding {
  const findings = eventMatches(trace, { verb: RESOLVE, object }, trace.draft.episode).flatMap(
    ({ scene, object: id }): Finding[] => {
      const { stack, base } = scene && id !== undefined ? objectOf(scene.game, id) : {};
      if (!scene || id === undefined || !stack || !base) return [];
      const words = (stack.ability ? [stack.ability] : base.abilities.filter(({ kind }) => kind === "spell"))
        .map(({ text }) => text)
        .join();
      if (!/\bX\b/.test(words)) return [];
      const { game } = scene;
      const isAmount = (node: object): node is AmountNode => "kind" in node && `${node.kind}` in game.rules.amounts;
      const amounts = new Map<string, AmountNode>();
      const effects = stack.parts.map(({ instructions }) => instructions.effect);
      contains(effects, (node) => isAmount(node) && amounts.set(JSON.stringify(node), node) && "skip");
      const [amount, second] = amounts.values();
      // An earlier instruction may change it, and "-X" is not X.
      if (
        !amount ||
        second ||
        amount.kind === "product" ||
        contains(effects, ({ kind }) => kind === "sequence" || kind === "bind")
      )
        throw new NotUnderstood("It is not clear which X is meant.");
      const value = amountOf(contextOf(game, stack.frame), amount);
      const text = `X is ${value} for ${nameOf(game, id)}.`;
      return [
        {
          trace,
          key: text,
          text,
          value,
          focus: [id, stack.frame.source],
          scenes: [scene],
          reasons: [],
          rules: ["107.3c", "608.2h"],
        },
      ];
    },
  );
  const [only, second] = findings;
  if (!only || second) throw new NotUnderstood("It is not clear which X is meant.");
  return only;
}
