import { isManaAbility } from "../../engine/mana/abilities.ts";
import type { ActivatedAbility, TriggeredAbility } from "../../ir/ability.ts";
import type { Instructions, Modal } from "../../ir/instructions.ts";
import { type Branch, contains } from "../../oracle/tree.ts";
import type { About } from "../about.ts";
import { has, isInstructions, isModal, signsOf } from "../described.ts";
import type { Site } from "../site.ts";

/** 602.1a: all before the colon, bar an ability word. */
const COST = /[^—\n:"]+(?=:)/;

const TRIGGER = /\b(?:when|whenever)\b|\bat (?:the beginning|end of combat|the end)\b/i;
const LOYALTY = /(?<=^\[?)[+-]?(?:\d+|X)(?=\]?:)/;
const WHERE_X = /\bwhere X is\b/;
const TARGET = /\btargets?\b/i;

function activated(ability: ActivatedAbility, at: Site): void {
  const { cost, timing, limit, onlyIf, activators, zones } = ability;
  const change = cost.find((part) => part.kind === "loyalty")?.change;
  if (change === undefined) {
    if (!at.words("602.1", COST) && at.isImplied) at.whole("602.1");
  } else if (at.words(["606.3", "606.4"], LOYALTY) && signsOf(change).includes(-1)) at.words("606.6", LOYALTY);
  if (at.says(/\bX is\b/)) at.clause("107.3c", /\bX is\b(?! \d)/);
  else at.words(["107.3a", "107.3k"], /^[^:\n"]*\bX\b(?!-)[^:\n"]*(?=:)/);
  if (timing === "sorcery") at.clause("602.5d", /\bonly as a sorcery/);
  if (timing === "instant") at.clause("602.5e", /\bonly as an instant/);
  if (limit) at.clause("602.5b", /\b(?:only|no more than) (?:once|twice|\w+ times)/);
  if (onlyIf) at.clause("602.1b", /\bactivate (?:this ability )?only\b/i);
  if (activators) at.clause("602.1b", /\bmay activate\b/);
  const taps = cost.some(({ kind }) => kind === "tapSymbol");
  if ((taps || cost.some(({ kind }) => kind === "untapSymbol")) && at.isOwn && at.face.isCreature) {
    at.words("302.6", /\{[TQ]\}/);
  }
  if (isManaAbility(ability)) {
    at.clause(["605.1a", "605.3b"], /\b(?:adds?|double)\b/i);
    if (taps) at.words("106.12", /\{T\}/);
  }
  if (zones && !zones.includes("battlefield")) at.clause("113.6m", /\bthis card from your graveyard\b/);
}

function triggered(ability: TriggeredAbility, at: Site): void {
  const holder = at.path.at(-2)?.node;
  if (ability.rule === "702.169a") at.words(ability.rule, /^Solved/);
  if (holder?.kind !== "delayed" && !at.clause("603.1", TRIGGER) && at.isOwn) at.whole("603.1");
  if (ability.interveningIf && !at.cite(["603.4", "608.2a"], ability.interveningIf) && at.isImplied && at.isOwn) {
    at.whole(["603.4", "608.2a"]);
  }
  at.clause("107.3", WHERE_X);
  at.clause("603.2h", /\bDo this only once each turn/);
  if (isManaAbility(ability)) at.clause(["605.1b", "605.4a"], /\badds?\b/i);
  if (ability.zones && !ability.zones.includes("battlefield") && has(ability.body, "move")) {
    if (!has(ability.event, "moves")) at.clause("113.6m", /\breturn this card from your graveyard\b/);
  }
}

function targets({ targets: slots }: Instructions, at: Site): void {
  if (slots.length === 0) return;
  const sort = at.abilityKind;
  const kind =
    sort === "spell" ? "115.1a" : sort === "activated" ? "115.1c" : sort === "triggered" ? "115.1d" : "115.1";
  if (!at.clause([kind, "608.2b"], TARGET) && at.isImplied && at.isOwn) at.whole(["115.1e", "608.2b"]);
  if (contains(slots, (node) => node.kind === "type" && node.type === "Battle") && has(slots, "player")) {
    at.words("115.4", /\b(?:any (?:other )?target|(?:another|other) targets?(?=[.,]| and)|targets\b)/);
  }
  if (slots.some(({ min }) => min === 0)) at.clause("115.6", /\b(?:up to|any number of)\b[^.]*\btargets?\b/i);
  if (slots.length > 1 || slots.some(({ max }) => max !== 1)) at.clause("115.3", TARGET);
  if (slots.some(({ onlyIf }) => onlyIf)) at.clause("601.2c", TARGET);
  if (slots.some(({ divide }) => divide !== undefined)) at.clause("601.2d", /\b(?:divided|distributes?)\b/i);
  if (slots.some(({ chooser }) => chooser) && sort !== "triggered") {
    at.clause(sort === "spell" ? "601.7" : "602.3", /\bopponent's choice/);
  }
}

function modes({ modes: all, mayRepeat }: Modal, at: Site): void {
  const cue = /\bchooses? (?:one|two|three|four|five|up to|any number|X)\b|^(?:Spree|Tiered)\b/im;
  if (!at.says(/^[•+{]/m)) return;
  at.clause(["700.2", at.abilityKind === "triggered" ? "700.2b" : "700.2a"], cue);
  if (all.some((mode) => mode.targets.length > 0)) at.clause("700.2c", cue);
  if (mayRepeat) at.clause("700.2d", /\bsame mode\b/);
  if (all.some((mode) => mode.cost)) at.clause("700.2h", /\{[^\n—]*\}(?= —)/);
}

/** The bodies of abilities, which have no kind. */
function citeInstructions(node: Branch, at: Site): void {
  if (isInstructions(node)) targets(node, at);
  else if (isModal(node)) modes(node, at);
}

export const about = {
  kinds: {
    spell: {
      page(node, at) {
        if ("body" in node) at.clause("107.3c", WHERE_X);
      },
    },
    keyword: {
      page(node, at) {
        if (!("abilities" in node)) return;
        const rules = at.face.keywordRules(node.keyword, at.passage.text);
        if (!at.isImplied) at.whole(rules);
        else at.words(rules, new RegExp(`\\b${node.keyword}\\b`, "i"));
      },
    },
    activated: { page: activated },
    triggered: { page: triggered },
    static: {
      page({ defining, effects, rule }, at) {
        if (defining) at.whole("604.3");
        if (at.isImplied) return;
        if (rule) at.whole(rule === "711.2a" && at.says(/^LEVEL \d+\+/) ? "711.2b" : rule);
        else at.whole(effects.some(({ kind }) => kind === "modify") && !defining ? ["604.1", "611.3a"] : "604.1");
      },
    },
  },
  records: citeInstructions,
  unreadWords: [
    [/^(?:[+-](?:\d+|X)|0)(?=: )/, ["606.3", "606.4"]],
    [/\bchoose (?:one|two|one or both|one or more)(?= —$)/i, "700.2"],
  ],
} satisfies About;
