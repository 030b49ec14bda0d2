/** What `sha256sum` prints for SKILL.md and then the other files in path order. A revision's digest is of this. */
export function digestText(
  sourceSha256: string,
  files: readonly { path: string; sha256: string }[],
): string {
  const manifest = [{ path: "SKILL.md", sha256: sourceSha256 }, ...files.toSorted(byPath)];
  return manifest.map((file) => `${file.sha256}  ${file.path}\n`).join("");
}

/** By code unit, so that the order does not depend on a locale. */
export function byPath(a: { path: string }, b: { path: string }): number {
  return Number(a.path > b.path) - Number(a.path < b.path);
}
