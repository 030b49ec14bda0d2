/** A name that tells Acme/Lease.pdf from Beta/Lease.pdf, less the folder or zip that held both. */
export function nameFromPath(path: string, container: string): string {
  const [first, ...rest] = path.split("/");
  const isContainer = rest.length > 0 && first === container.replace(/\.zip$/i, "");
  return (isContainer ? rest : [first, ...rest]).join(" – ");
}

export function isZipName(name: string): boolean {
  return /\.zip$/i.test(name);
}
