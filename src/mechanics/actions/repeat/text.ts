import { inOrder } from "../../../ir/effect.ts";
import { allOf } from "../../../ir/filter.ts";
import type { Selector } from "../../../ir/selector.ts";
import {
  clause,
  contains,
  count,
  each,
  imperative,
  located,
  phrase,
  rule,
  said,
  sentence,
  sentences,
  singular,
  type Text,
  t,
} from "../../../oracle/index.ts";
import { object } from "../../../oracle/nouns/objects.ts";
import { playerNoun } from "../../../oracle/nouns/players.ts";
import { placed } from "../../../oracle/said.ts";
import { passage } from "../../flow/text/sentences.ts";
import { theRest } from "../move/nouns.ts";
import { sameFor } from "./same-for.ts";

const startingWithYou = phrase(t`starting with (you|the next opponent in turn order), ${clause}`, (does) =>
  does.kind === "by" && does.players.kind === "each" && contains(does, ({ kind }) => kind === "choose")
    ? does
    : undefined,
);

const everyPlayer = located(phrase(t`${playerNoun}`, each), (all, span) =>
  placed(said(all, { plural: true, distributive: true }), "noun", span),
);

export const repeatedProcess: Text = [
  rule(sentences, t`repeat the following process ${count} times. ${sentences}`, (times, effect) => ({
    kind: "repeat",
    times,
    effect,
  })),
  sameFor,
  rule(sentences, t`${passage}. [then] repeat this process ${count} more time(s)`, (before, more) => ({
    kind: "repeat",
    times: { kind: "sum", of: [more, 1] },
    effect: inOrder(...before),
  })),
  rule(sentences, t`repeat the following process for each ${everyPlayer} in turn order. ${sentences}`, (of, effect) =>
    // Only what works through a library is done for one player after another (608.2f).
    contains(effect, ({ kind }) => kind === "topOfLibrary") ? { kind: "forEach", of, name: "", effect } : undefined,
  ),
  rule(sentence, t`${startingWithYou}`, (effect) => ({ kind: "oneAfterAnother", effect })),
  rule(sentence, t`${startingWithYou}. repeat this process until no one puts a card onto the battlefield`, (effect) =>
    contains(effect, ({ to }) => to === "battlefield")
      ? { kind: "oneAfterAnother", effect, untilNoneDo: true }
      : undefined,
  ),
  rule(sentence, t`as many times as you choose, you may ${imperative}`, (effect) => ({
    kind: "asOftenAsChosen",
    effect,
  })),
  rule(object, t`a different ${singular} from among them`, (filter) =>
    said<Selector>(
      { kind: "choose", filter: allOf(filter, { kind: "is", of: theRest(true) }), min: 1, max: 1 },
      { plural: false },
    ),
  ),
];
