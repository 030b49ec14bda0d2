const MIB = 1024 * 1024;

/** Past these a skill is refused. Text is measured in code points. */
export const LIMITS = {
  source: 500_000,
  frontmatter: 65_536,
  name: 64,
  description: 4_096,
  title: 200,
  compatibility: 500,
  yamlDepth: 32,
  aliasExpansions: 100,
  files: 1_000,
  fileBytes: 10 * MIB,
  totalFileBytes: 50 * MIB,
  pathLength: 512,
  /** The longest file or folder name that common file systems accept. */
  pathSegmentBytes: 255,
} as const;

/** A text of more UTF-16 units than this is past the limit, whatever its characters are. */
export const SURELY_TOO_LONG = 2 * LIMITS.source;
