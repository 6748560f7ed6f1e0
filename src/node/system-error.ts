import { UserError } from "../text/user-error.ts";

const EXPLANATIONS: Readonly<Record<string, string>> = {
  ENOENT: "there is no such file or folder. Check the path",
  EISDIR: "it is a folder. Name a file",
  ENOTDIR: "a part of the path is a file, not a folder. Check the path",
  EEXIST: "a file is in the way. Move it, or choose another place",
  EACCES: "permission was denied. Check who owns it",
  EPERM: "permission was denied, or another program has it open",
  EBUSY: "another program has it open. Close that program",
  EROFS: "the disk is read-only. Choose another place",
  ENOSPC: "the disk is full. Free some space",
  EDQUOT: "the disk quota is used up. Free some space",
  EFBIG: "the file would be larger than the system allows",
  ENAMETOOLONG: "the name is too long to be a path",
};

export function errorCode(error: unknown): string | undefined {
  return error instanceof Error && "code" in error && typeof error.code === "string" ? error.code : undefined;
}

/** Puts an error of the operating system into words, after "Cannot <attempt>". Others come back unchanged. */
export function explainSystemError(error: unknown, attempt: string): unknown {
  if (!(error instanceof Error && "syscall" in error)) return error;
  return new UserError(`Cannot ${attempt}: ${EXPLANATIONS[errorCode(error) ?? ""] ?? error.message}.`, {
    cause: error,
  });
}

/** For work that the system may refuse without harm, such as keeping what only saves time. */
export function ifPossible<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (errorCode(error) === undefined) throw error;
    return undefined;
  }
}
