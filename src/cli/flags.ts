import { InvalidArgumentError } from "commander";

/** Reads a flag's value. Thousands may be grouped, as in 10,000 or 10_000. */
export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    const isNumber = /^\s*-?(\d+|\d{1,3}([,_]\d{3})+)\s*$/.test(text);
    const value = isNumber ? Number(text.replace(/[,_]/g, "")) : Number.NaN;
    if (value >= least && value <= most) return value;
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
  };
}
