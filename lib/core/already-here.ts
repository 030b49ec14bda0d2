export function isAlreadyHere({ diagnostics }: { diagnostics: { code: string }[] }): boolean {
  return diagnostics.some(({ code }) => code === "unchanged");
}
