import type { UnreadableCode } from "@/lib/formats/document-text/types";
import type { Candidate, SourceKind } from "./types";

/** Stable: programs may depend on them. */
type FailureCode =
  | "ambiguous_columns"
  | "cell_error"
  | "damaged_archive"
  | `document_${UnreadableCode}`
  | "duplicate_path"
  | "empty_file"
  | "encrypted_archive"
  | "extra_cells"
  | "file_too_large"
  | "files_passed_over"
  | "files_too_large"
  | "invalid_json"
  | "library_too_large"
  | "missing_columns"
  | "missing_name"
  | "missing_prompt"
  | "nested_archive"
  | "not_text"
  | "nothing_found"
  | "skill_too_long"
  | "symlink"
  | "too_many_files"
  | "unbalanced_quote"
  | "unknown_encoding"
  | "unrecognized_json"
  | "unsafe_path"
  | "unsupported_compression"
  | "unsupported_file";

/** Bad input that fails one skill or one upload, and never the rest of the import. */
export class Unreadable extends Error {
  constructor(
    readonly code: FailureCode,
    message: string,
  ) {
    super(message);
  }
}

/** Stands in the list of skills for something that is already known to be unreadable. */
export function failed(path: string, kind: SourceKind, reason: Unreadable): Candidate {
  return { path, kind, read: () => Promise.reject(reason) };
}

/** What a search finds, and then, if bad input stopped it, the reason. */
export async function* orFailure(
  path: string,
  kind: SourceKind,
  search: AsyncIterable<Candidate>,
): AsyncGenerator<Candidate> {
  try {
    yield* search;
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    yield failed(path, kind, error);
  }
}
