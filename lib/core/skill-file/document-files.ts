/** For a file picker. */
export const WORD_EXTENSIONS = [".docx", ".docm", ".dotx", ".doc", ".rtf", ".odt"];

export function isWordFile(path: string): boolean {
  return WORD_EXTENSIONS.some((extension) => path.toLowerCase().endsWith(extension));
}

/** A file that a skill keeps as it is, and whose text is read out for a model. */
export function isDocumentFile(path: string): boolean {
  return isWordFile(path) || /\.pdf$/i.test(path);
}
