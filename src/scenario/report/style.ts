/** How a report is to look. The reports themselves know nothing of terminals. */
export interface Style {
  paint(colour: "bold" | "dim" | "red" | "green" | "yellow" | "cyan", text: string): string;
  /** The number of columns at which sentences wrap. */
  readonly width: number;
  /** Whether routine events are told too. */
  readonly verbose?: boolean;
}

export const PLAIN: Style = { paint: (_colour, text) => text, width: Number.POSITIVE_INFINITY };

/** Breaks a text at spaces, with the later lines indented further. A word longer than a line stays whole. */
export function wrap(text: string, indent: number, width: number, hang = 2): string[] {
  const lines: string[] = [];
  let line = " ".repeat(indent);
  let isEmpty = true;
  for (const word of text.split(" ")) {
    if (!isEmpty && line.length + 1 + word.length > width) {
      lines.push(line);
      line = " ".repeat(indent + hang);
      isEmpty = true;
    }
    line += isEmpty ? word : ` ${word}`;
    isEmpty = false;
  }
  return [...lines, line];
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
