import { chosenWords } from "../../engine/characteristics/evaluate/chosen.ts";
import type { Context } from "../../engine/context.ts";
import { COLOR_NAMES, COLORS, type Color } from "../../ir/terms.ts";

export function chosenColors(ctx: Context): Color[] {
  const words = chosenWords(ctx, "color");
  return COLORS.filter((color) => words.includes(COLOR_NAMES[color]));
}
