import { expect, test } from "vitest";
import { lintSkill, parseSkill } from "@/lib/core/skill-file";
import { findConfidential } from ".";
import { type TextFolder, textsOf, withReplacements } from "./skill-texts";

const sources = { messages: ["We act for Zorvex Fictional Ltd, at 17.5%."], documents: [] };
const check = (subject: TextFolder) =>
  findConfidential(
    textsOf(subject).map(({ text }) => text),
    sources,
  );

const skill = (yaml: string, body = "Review it.") =>
  `---\nname: leases\ndescription: Reviews a lease.\n${yaml}\n---\n\n${body}`;

const PLACES: [string, Partial<TextFolder>][] = [
  ["Author", { source: skill("lq_ai:\n  author: Counsel to Zorvex") }],
  ["Jurisdiction", { source: skill("lq_ai: { jurisdiction: Zorvex sites }") }],
  ["License", { source: skill("license: 'For Zorvex''s use'") }],
  ["Tags", { source: skill("lq_ai:\n  tags: [zorvex, leases]") }],
  ["Short name", { source: skill("").replace("leases", "zorvex-leases") }],
  ["Inputs", { source: skill("inputs:\n  optional: [zorvex_cap]") }],
  ["Other settings", { source: skill('client: "\\x5Aorvex"') }],
  ["Other settings", { source: skill("metadata:\n  zorvex: yes") }],
  ["Other settings", { source: skill("remarks: | # on Zorvex\n  First line,\n  and Zorvex.") }],
  ["A comment in the source", { source: skill("# Written for Zorvex") }],
  ["Instructions", { source: skill("", "Review it. <!-- Zorvex -->") }],
  ["A file’s name", { files: [{ path: "assets/zorvex/logo.png", text: null }] }],
  ["scripts/a.py", { files: [{ path: "scripts/a.py", text: "# Zorvex" }] }],
  ["evals/evals.json", { files: [{ path: "evals/evals.json", text: '["For\\n\\u005aorvex"]' }] }],
  ["Slash alias", { alias: "/zorvex" }],
  ["The revision’s note", { note: "As Zorvex asked" }],
];

test.each(PLACES)("a name is found and replaced in %s: %j", (label, place) => {
  const folder = { source: skill(""), files: [], ...place };
  const [finding] = check(folder);
  expect(textsOf(folder)[finding!.occurrences[0]!.part]!.label).toBe(label);

  const changed = withReplacements(folder, [{ finding: finding!, words: '{the: "client"}' }]);
  expect(JSON.stringify(changed)).not.toMatch(/orvex/i);
  expect(
    lintSkill(parseSkill(changed.source)).filter(({ severity }) => severity === "error"),
  ).toEqual([]);
});

test("a renamed file or input is renamed wherever it is mentioned", () => {
  const path = "evals/files/zorvex-lease.txt";
  const folder = {
    source: skill(
      "inputs:\n  optional: [zorvex_cap]",
      "Keep Zorvex under {{zorvex_cap}}, or 17.5%.",
    ),
    files: [
      { path, text: "Zorvex signed." },
      { path: "evals/evals.json", text: JSON.stringify({ files: [path], prompt: "For Zorvex" }) },
    ],
  };
  const [party, rate] = check(folder);
  const { source, files } = withReplacements(folder, [
    { finding: party!, words: 'the "client"' },
    { finding: rate!, words: null },
  ]);
  expect(parseSkill(source)).toMatchObject({
    body: 'Keep the "client" under {{the_client_cap}}, or {{percentage}}.',
    fields: { inputs: [{ name: "percentage", required: true }, { name: "the_client_cap" }] },
  });
  expect(files[0]!.path).toBe("evals/files/the-client-lease.txt");
  expect(JSON.parse(files[1]!.text)).toEqual({
    files: [files[0]!.path],
    prompt: 'For the "client"',
  });
});

test("a client whose name is an ordinary word is found in a short name and an alias", () => {
  const folder = {
    source: skill("").replace("leases", "harbor-leases"),
    files: [],
    alias: "/harbor",
  };
  const parts = textsOf(folder).map(({ text }) => text);
  const [party] = findConfidential(parts, { messages: ["Harbor Example LLC"], documents: [] });
  expect(party!.occurrences.map(({ part }) => parts[part])).toEqual(["harbor-leases", "/harbor"]);
});
