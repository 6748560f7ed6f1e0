import { type Style, wrap } from "../../scenario/report/style.ts";
import { printable } from "../../text/printable.ts";

type Colour = Parameters<Style["paint"]>[0];

/** Imported text as wrapped lines, without anything that a terminal would obey. */
export function lines(text: string, indent: number, style: Style, colour?: Colour): string[] {
  return printable(text)
    .split("\n")
    .flatMap((each) => wrap(each, indent, style.width, 0))
    .map((line) => (colour ? style.paint(colour, line) : line));
}

/** A text that opens with a rule's number, which stands out. */
export function numbered(number: string, text: string, indent: number, style: Style): string[] {
  const [first = "", ...rest] = printable(`${number} ${text}`)
    .split("\n")
    .flatMap((each, at) => (at === 0 ? wrap(each, indent, style.width) : wrap(each, indent + 2, style.width, 0)));
  return [first.replace(number, () => style.paint("bold", number)), ...rest];
}

/** Nothing, if there is nothing to put under the title. */
export function section(title: string, body: readonly string[], style: Style): string[] {
  return body.length === 0 ? [] : ["", style.paint("cyan", printable(title)), ...body];
}

/** The start of a text, on one line. */
export function opening(text: string, most: number): string {
  const flat = text.replaceAll("\n", " ");
  return flat.length <= most ? flat : `${flat.slice(0, most).replace(/[,;:]? \S*$/, "")} …`;
}
