import type { PrintedCard } from "../cards/printed.ts";
import { compileCard } from "./compile.ts";

/** A card round some rules text. Without a type line it is a creature or, if the text is an instruction, a sorcery. */
export function cardWithText(text: string, frame: Partial<PrintedCard> = {}): PrintedCard {
  const as = (type_line: string): PrintedCard => ({
    ...frame,
    name: frame.name || "Custom Card",
    type_line,
    oracle_text: text.replace(/\\n| ¶ /g, "\n"),
  });
  if (frame.type_line) return as(frame.type_line);
  const [creature, sorcery] = [as("Creature"), as("Sorcery")];
  const result = compileCard(creature);
  if (result.ok) return creature;
  const isInstruction = result.refusals.some(({ reason }) => reason.includes("instant or sorcery"));
  return isInstruction || compileCard(sorcery).ok ? sorcery : creature;
}
