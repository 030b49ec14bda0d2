import { fileRole } from "@/lib/core/skill-file";

/** What happens to a file depends on its folder, and on whether the instructions name it. */
export const FILE_GROUPS = [
  { role: "always", folder: "reference", label: "Sent with every use", sent: true },
  { role: "on-request", folder: "references", label: "Read on request", sent: true },
  {
    role: "example",
    folder: "examples",
    label: "Worked examples, read only if the instructions name them",
    sent: false,
  },
  { role: "test", folder: "evals", label: "Test cases, never sent", sent: false },
  {
    role: "other",
    folder: "assets",
    label: "Other files, read only if the instructions name them",
    sent: false,
  },
] as const;

export type FileGroup = (typeof FILE_GROUPS)[number];

export function filesIn<File extends { path: string }>(group: FileGroup, files: File[]): File[] {
  return files.filter((file) => fileRole(file.path) === group.role);
}
