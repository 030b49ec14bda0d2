import "server-only";

/** The name of a kind of event. Only `auditAction` makes one, so none can lack a label. */
export type AuditAction = string & { readonly labelled: true };

const labels = new Map<string, string>();

/** Names a kind of event beside the code that writes it. A released name never changes. */
export function auditAction(name: string, label: string): AuditAction {
  labels.set(name, label);
  return name as AuditAction;
}

/** Those of the modules loaded so far. */
export const loadedLabels: ReadonlyMap<string, string> = labels;
