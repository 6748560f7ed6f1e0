import type { PrintedFace } from "../cards/printed.ts";
import { isKind } from "../ir/node.ts";
import type { Static } from "../ir/static.ts";
import { rewrite } from "../oracle/tree.ts";
import type { CompiledFace } from "./face.ts";

/** 702.148a: a face with cleave is read twice, with and without the words in square brackets. */
export function compileCleaving(face: PrintedFace, compile: (face: PrintedFace) => CompiledFace): CompiledFace {
  const text = face.oracle_text ?? "";
  if (!/^Cleave \{/m.test(text)) return compile(face);
  const whole = compile({ ...face, oracle_text: text.replace(/[[\]]/g, "") });
  const cleaved = compile({ ...face, oracle_text: text.replace(/ ?\[[^[\]\n]*\]/g, "") });
  const as = { abilities: cleaved.characteristics.abilities };
  const abilities = rewrite(whole.characteristics.abilities, (node) =>
    isKind<Static<"ownWay">>(node, "ownWay") && node.manner.word === "cleave"
      ? { ...node, manner: { ...node.manner, as } }
      : undefined,
  );
  const refusals = whole.refusals.length > 0 ? whole.refusals : cleaved.refusals;
  return { ...whole, characteristics: { ...whole.characteristics, abilities }, refusals };
}
