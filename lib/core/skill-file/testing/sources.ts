import fc from "fast-check";
import { AWKWARD } from "./values";

const BLOCK_STYLE = `---
# kept 1
name: lease-review # kept 2
description: >
  Reviews a lease
  for a tenant.
# kept 3
allowed-tools: Read Bash(git log:*)
user_invocable: false
house: { style: 1.10 }
metadata:
  author: 'A. Example'
  tags: leases, review
lq_ai:
  title: "Lease review"
    # kept 4
  version: 1.10
  trigger_examples:
  - Review this lease
  - |
    Check this
  inputs:
    required:
      - name: document
        type: file
        accept: pdf
    optional:
      - notes
      - { name: side, type: enum, enum: [tenant, landlord], default: tenant }
  columns:
    - name: Term
      query: How long
        does it run?
    -
      name: Law
      query: Which law?
  internal: true
---

Read the lease.
`;

/** Valid skills in many styles of YAML. Their `# kept` comments must survive any edit. */
const SOURCES = [
  BLOCK_STYLE,
  `\ufeff${BLOCK_STYLE.replaceAll("\n", "\r\n")}`,
  "---\n---",
  "---\n# kept 1\n---\nBody",
  "---\n  name: a\n  description:\n  title:   # kept 1\n  lq_ai:\n---\n",
  "---\n{ name: a, description: b, # kept 1\n  license, lq_ai: { tags: [x, y,], inputs: { optional: [name: side, notes] } } }\n---\n",
  "---\n# kept 1\nname: &n a\ndescription: *n\nbase: &b { title: *n, tags: &t [x, y], version: 1.10 }\nlq_ai: *b\nallowed-tools: *t\n---\n",
  "---\n? name\n: !!str 12\ndescription: |+\n  kept\n\n# kept 1\ntitle: one\nlq_ai:\n  title: two\n...\n---\n",
];
export const validSource = fc.constantFrom(...SOURCES);

const MISTAKES = [
  "name: NDA Review\n",
  "name: claude-nda\n",
  "description: Use when: asked\n",
  "description: See clause #4\n",
  "descripton: x\n",
  "always-apply: yes\n",
  "argument-hint: [file] and notes\n",
  "title: `x`\n",
  "version: v2\n",
  "tags: [Big Deal, a: b]\n",
  "\tauthor: x\n",
  "license:MIT\n",
  'category: "a\\0"\n',
  "---\n",
  "--\n",
  "\n",
  "{{note}} ",
  "$1,000 ",
  "[a](rubric.md) ",
  "```\n",
  "## Output\n",
  "# Lease\n",
  "  minimum_inference_tier: '2'\n",
];

/** A valid skill after a few slips of the keyboard. */
export const damagedSource = fc
  .tuple(
    fc.constantFrom(...SOURCES, "---\n\n---\n\n", ""),
    fc.array(
      fc.record({
        at: fc.nat(),
        atLineStart: fc.boolean(),
        remove: fc.constantFrom(0, 0, 0, 1, 4),
        insert: fc.constantFrom(...MISTAKES, ...MISTAKES, ...AWKWARD),
      }),
      { maxLength: 3 },
    ),
  )
  .map(([source, slips]) =>
    slips.reduce((damaged, { at, atLineStart, remove, insert }) => {
      const offset = at % (damaged.length + 1);
      const from = atLineStart ? damaged.lastIndexOf("\n", offset) + 1 : offset;
      return damaged.slice(0, from) + insert + damaged.slice(from + remove);
    }, source),
  );
