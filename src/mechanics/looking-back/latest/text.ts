import { atLeast, happenedThisTurn, ofColor, recalling, when } from "../../../ir/build.ts";
import { INDEFINITELY } from "../../../ir/duration.ts";
import { type Effect, inOrder } from "../../../ir/effect.ts";
import { allOf } from "../../../ir/filter.ts";
import type { Selector } from "../../../ir/selector.ts";
import { COLORS } from "../../../ir/terms.ts";
import { knownOf } from "../../../oracle/binding/knowledge.ts";
import {
  anyOf,
  asFilter,
  aThing,
  counterKind,
  factsOf,
  inZone,
  objects,
  players,
  postModifier,
  rider,
  rule,
  sentence,
  singular,
  type Text,
  t,
} from "../../../oracle/index.ts";
import { measured } from "../../../oracle/nouns/amounts.ts";
import { bareNoun } from "../../../oracle/nouns/objects.ts";
import { canonical } from "../../../oracle/tree.ts";
import { put } from "../../actions/counters/text/verbs.ts";
import { casts } from "../../casting/spells/text/events.ts";
import { later } from "../../flow/text/delayed.ts";
import { plain } from "../../flow/text/sentences.ts";
import { suchThat } from "../../triggers/looking-back.ts";
import "./ir.ts";
/** What has only just happened. */
export const latestEvents: Text = [
  rule(objects, t`the last ${singular} that dealt damage to ${aThing} this turn`, (source, to) => ({
    kind: "latestOf",
    event: { kind: "damage", source, to },
  })),
  // Each counter has a delayed ability of its own.
  rule(
    rider,
    t`for each ${counterKind} counter you put on a ${bareNoun} this way, remove a ${counterKind} counter from that ${bareNoun} ${later}`,
    (counter, first, removed, second, event) => (before) => {
      if (before.kind !== "distributeCounters" || before.counter !== counter || canonical(first) !== canonical(second))
        return undefined;
      if (canonical(first.noun) !== canonical(knownOf(before.among))) return undefined;
      const on: Selector = recalling("given counters");
      const body = { targets: [], effect: { kind: "removeCounters", from: on, counter: removed, amount: 1 } } as const;
      const ability = {
        kind: "triggered",
        text: `remove a ${removed} counter from that creature`,
        event,
        body,
      } as const;
      const effect: Effect = {
        kind: "repeat",
        times: { kind: "countersPutThisWay", on, counter },
        effect: { kind: "delayed", ability, duration: INDEFINITELY, once: true },
      };
      return inOrder(before, { kind: "forEach", of: before.among, name: "given counters", effect });
    },
  ),
  rule(
    sentence,
    t`if ${objects} had counters on it, put that many ${counterKind} counters or ${counterKind} counters on ${objects}`,
    (had, first, second, on) => {
      const amount = measured({ kind: "counters" }, had);
      const options = [first, second].map((counter) => ({ text: counter, effect: put(on, { counter, amount }) }));
      return factsOf(had).pronoun
        ? when(atLeast(1, amount), inOrder({ kind: "select", of: on }, { kind: "either", options }))
        : undefined;
    },
  ),
  // A card that has been played is no longer where it was.
  rule(sentence, t`if ${players} hasn't played ${objects}, ${plain}`, (player, subject, does) =>
    factsOf(player).pronoun && does.kind === "by" && does.effect.kind === "move" && factsOf(does.effect.objects).pronoun
      ? when({ kind: "still", subject, filter: inZone("exile") }, does)
      : undefined,
  ),
  // That spell's colors are the ones that it had as it was cast.
  rule(postModifier, t`that share(s) a color with the spell most recently cast this turn`, () => {
    const latest = asFilter({ kind: "latestOf", event: casts({ kind: "player" }, { kind: "spell" }) });
    return anyOf(
      ...COLORS.map((color) =>
        allOf(ofColor(color), suchThat(happenedThisTurn(casts({ kind: "player" }, allOf(latest, ofColor(color)))))),
      ),
    );
  }),
];
