const JUNK_NAMES = new Set(["__macosx", ".ds_store", ".git", "desktop.ini", "icon\r", "thumbs.db"]);

/** Finder's metadata for a file, and the lock that Office keeps beside an open document. */
const JUNK_PREFIX = /^(?:\._|~\$)/;

/** The junk file or folder that a path is or lies in, if any: "a/.git/HEAD" gives "a/.git". */
export function junkAt(path: string): string | undefined {
  const segments = path.split("/");
  const index = segments.findIndex(
    (segment) => JUNK_NAMES.has(segment.toLowerCase()) || JUNK_PREFIX.test(segment),
  );
  return index === -1 ? undefined : segments.slice(0, index + 1).join("/");
}

/** Finder zips the metadata of "a/b" as "__MACOSX/a/._b". This gives "a/._b". */
export function besideItsFile(path: string): string {
  return path.replace(/^__MACOSX\/(?=(?:.*\/)?\._)/, "");
}
