/** The tools that a deployment has. A skill's `allowed-tools` can ask for these and no others. */
export const TOOL_NAMES = [
  "load_skill",
  "search_skills",
  "skill_reference_read",
  "skill_workspace_list",
  "skill_workspace_read",
  "skill_workspace_write",
  "run_bundled_script",
] as const;

export type ToolName = (typeof TOOL_NAMES)[number];

export function isToolName(name: string): name is ToolName {
  return TOOL_NAMES.some((known) => known === name);
}
