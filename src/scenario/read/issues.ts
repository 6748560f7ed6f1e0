import type * as z from "zod/mini";
import { type Path, type Problem, quoted } from "../problem.ts";

type Issue = z.core.$ZodIssue;

/** Whether the value is of another kind altogether than this branch of a union reads. */
function isOtherKind(issues: readonly Issue[]): boolean {
  return issues.every(
    (issue) =>
      issue.path.length === 0 &&
      (issue.code === "invalid_type" || (issue.code === "invalid_union" && issue.errors.every(isOtherKind))),
  );
}

/** Of a union's branches, only the one that the writer was using has anything to say. */
export function problemsOf(issues: readonly Issue[], lineOf: (path: Path) => number, above: Path = []): Problem[] {
  return issues.flatMap((issue): Problem[] => {
    const path = [...above, ...issue.path.filter((key) => typeof key !== "symbol")];
    if (issue.code === "unrecognized_keys") {
      const messages = issue.message.split("\n");
      return messages.map((message, index) => ({ line: lineOf([...path, issue.keys[index] ?? ""]), message }));
    }
    const meant = issue.code === "invalid_union" ? issue.errors.find((branch) => !isOtherKind(branch)) : undefined;
    if (meant) return problemsOf(meant, lineOf, path);
    const key = path.findLast((part) => typeof part === "string");
    const message = key ? issue.message.replace(/^Expected /, () => `Under ${quoted(key)}, expected `) : issue.message;
    return [{ line: lineOf(path), message }];
  });
}
