import { poolOf } from "../../engine/mana/pool.ts";
import { counterCount, playerOf } from "../../engine/state/read.ts";
import { countersText } from "../../game/describe.ts";
import { MANA_TYPES } from "../../ir/terms.ts";
import { manaText, whyNot } from "../play/act.ts";
import type { Table } from "../play/table.ts";
import { listed } from "../problem.ts";
import type { ActionCheck, Check, CitationCheck, PlayerCheck } from "../read/check.ts";
import { checkObjects, type Verdict } from "./objects.ts";

function checkPlayer({ game, names }: Table, check: PlayerCheck): Verdict {
  const id = names.player(game, check.player) ?? 0;
  const player = playerOf(game, id);
  const pairs: (readonly [wanted: string, found: string])[] = [];
  function compare<T>(wanted: T | undefined, found: T, words: (value: T) => string): void {
    if (wanted !== undefined) pairs.push([words(wanted), words(found)]);
  }
  compare(check.life, player.life, (life) => `has ${life} life`);
  for (const [kind, amount] of Object.entries(check.counters ?? {})) {
    compare(amount, counterCount(game, id, kind), (count) => `has ${countersText(kind, count)}`);
  }
  const pool = check.mana ? poolOf(game, id) : [];
  const inPool = (type: string): number => pool.filter((mana) => mana.type === type).length;
  if (check.mana?.whole) {
    const { amounts } = check.mana;
    const text = (count: (type: (typeof MANA_TYPES)[number]) => number): string =>
      manaText(MANA_TYPES.flatMap((type) => Array.from({ length: count(type) }, () => type)));
    compare(
      text((type) => amounts.get(type) ?? 0),
      text(inPool),
      (mana) => `has ${mana || "nothing"} in their mana pool`,
    );
  } else {
    for (const [type, amount] of check.mana?.amounts ?? []) {
      compare(amount, inPool(type), (count) => `has ${count} {${type}} in their mana pool`);
    }
  }
  compare(check.lost, player.status === "lost", (lost) => (lost ? "has lost" : "has not lost"));
  compare(check.won, player.status === "won", (won) => (won ? "has won" : "has not won"));
  const sentence = (side: 0 | 1): string =>
    `${player.name} ${listed(
      pairs.map((pair) => pair[side]),
      "and",
    )}`;
  const held = pairs.every(([wanted, found]) => wanted === found);
  return { held, expected: sentence(0), actual: held ? undefined : sentence(1) };
}

function checkAction(table: Table, { action, possible }: ActionCheck): Verdict {
  const { verb, card, by, using, ability, targets } = action;
  const how = `${ability ? ` ("${ability}")` : ""}${using ? ` using ${using}` : ""}${targets?.length ? ` targeting ${listed(targets, "and")}` : ""}`;
  const words = (can: boolean): string => {
    const modal = can ? "can" : "can't";
    return by
      ? `${by} ${modal} ${verb} ${card}${how}`
      : `${card} ${modal} be ${{ cast: "cast", play: "played", activate: "activated" }[verb]}${how}`;
  };
  const refused = whyNot(table, action);
  const reason = refused && `${refused.reason}${refused.rules.length > 0 ? ` [${refused.rules.join(", ")}]` : ""}`;
  if (possible === !refused) return { held: true, expected: words(possible), because: reason };
  return { held: false, expected: words(possible), actual: reason ?? words(true) };
}

/** `106.12a` is under `106.12`, which is under `106` and not under `106.1`. */
export function isUnder(rule: string, above: string): boolean {
  return (
    rule === above ||
    (rule.startsWith(above) && /^(\.\d|[a-z])/.test(rule.slice(above.length)) && !/[a-z]$/.test(above))
  );
}

function checkCitation({ game }: Table, { rules }: CitationCheck): Verdict {
  const cited = [...new Set(game.log?.entries.flatMap((entry) => entry.rules))];
  const held = rules.every((wanted) => cited.some((rule) => isUnder(rule, wanted)));
  const expected = `the explanation cites ${listed(rules, "and")}`;
  if (held) return { held, expected };
  return {
    held,
    expected,
    actual: `it cites ${
      listed(
        cited.sort((a, b) => a.localeCompare(b, "en", { numeric: true })),
        "and",
      ) || "no rule"
    }`,
  };
}

export function evaluate(table: Table, check: Check): Verdict {
  switch (check.about) {
    case "objects":
      return checkObjects(table, check);
    case "player":
      return checkPlayer(table, check);
    case "action":
      return checkAction(table, check);
    case "citation":
      return checkCitation(table, check);
  }
}
