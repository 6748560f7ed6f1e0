import type { Ability } from "../../../ir/ability.ts";
import type { Cost } from "../../../ir/cost.ts";
import { allOf, type Filter } from "../../../ir/filter.ts";
import { leavesOf } from "../../../ir/pattern.ts";
import type { Selector } from "../../../ir/selector.ts";
import { ACTOR } from "../../../ir/selector.ts";
import { asFilter, line, not, oneOf, rule, type Text, t } from "../../../oracle/index.ts";
import { hasKind, rewrite, withPronounAs } from "../../../oracle/tree.ts";
import { staticAbility } from "../../flow/text/abilities.ts";
import { costActions } from "../costs/text.ts";
import "./ir.ts";

const HEEDS: Filter = not({ kind: "ignoresSource" });
const HOST_CONTROLLER: Selector = { kind: "controllerOf", of: { kind: "attached" } };
const price = oneOf(t`may ${costActions} for that player to ignore this effect until end of turn`);
const offer = (player: Filter, cost: Cost): Ability => ({
  kind: "static",
  text: "",
  // "Their graveyard" is that of whoever pays.
  effects: [
    {
      kind: "ignorable",
      player,
      cost: withPronounAs(cost, "player", ACTOR),
    },
  ],
});

/** 116.2d */
export const ignoringEffects: Text = [
  rule(line, t`${staticAbility}. any player ${price}`, (found, cost) => {
    const effects = found.effects.map((node) =>
      node.kind === "cant" && "player" in node.event && node.event.player
        ? { ...node, event: { ...node.event, player: allOf(node.event.player, HEEDS) } }
        : undefined,
    );
    return effects.every((node) => node !== undefined)
      ? [{ ...found, effects }, offer({ kind: "player" }, cost)]
      : undefined;
  }),
  rule(line, t`${staticAbility}. (that creature's|its) controller ${price}`, (found, cost) =>
    found.condition || !hasKind(found, "attached")
      ? undefined
      : [
          { ...found, condition: { kind: "fits", subject: HOST_CONTROLLER, filter: HEEDS } },
          offer(asFilter(HOST_CONTROLLER), cost),
        ],
  ),
  rule(line, t`${staticAbility}. that player ${price}`, (found, cost) => {
    const [only, another] = found.effects;
    const [player] =
      only?.kind === "cant" ? leavesOf(only.event).map((leaf) => ("player" in leaf ? leaf.player : undefined)) : [];
    if (!player || another || found.condition) return undefined;
    const heeded = rewrite(found, (node) =>
      node.player === player ? { ...node, player: allOf(player, HEEDS) } : undefined,
    );
    return [heeded, offer(player, cost)];
  }),
];
