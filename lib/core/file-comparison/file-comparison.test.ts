import { describe, expect, test } from "vitest";
import { compareWithFiles, Side } from ".";
import { figuresIn, isSameFigure } from "./figures";

function compare(file: string, draft: string, earlier = "") {
  const found = compareWithFiles(new Side([{ text: file }]), [{ text: draft }], earlier);
  const texts = (flags: { text: string }[]) => flags.map(({ text }) => text);
  return { file: texts(found.onlyInFiles), draft: texts(found.onlyInDraft), found };
}

const NONE = { file: [], draft: [] };

describe("figures", () => {
  const agree = (a: string, b: string) => isSameFigure(figuresIn(a)[0]!, figuresIn(b)[0]!);

  test.each([
    ["12 months", "twelve (12) months"],
    ["12 months", "a 12-month term"],
    ["12 months", "one year"],
    ["12 (twelve) months", "12 calendar months"],
    ["$1m", "$1,000,000"],
    ["USD 1.5 million", "US$1,500,000.00"],
    ["£250k", "two hundred and fifty thousand pounds"],
    ["5%", "five per cent (5%)"],
    ["0.5%", "50 basis points"],
    ["30 business days", "thirty (30) Working Days"],
    ["2x fees", "200% of fees"],
    ["net 30", "30 days"],
    ["30 to 60 days", "30 days"],
    ["between six and twelve months", "6 months"],
    ["1 March 2031", "March 1, 2031"],
  ])("%s is %s", (a, b) => expect(agree(a, b)).toBe(true));

  test.each([
    ["12 months", "6 months"],
    ["12 months", "12 days"],
    ["30 business days", "thirty (30) days"],
    ["$1m", "£1m"],
    ["$1m", "$100,000"],
    ["5%", "0.5%"],
    ["99.9%", "99.95%"],
    ["0.125%", "125%"],
    ["30 to 60 days", "30 months"],
    ["1 March 2031", "1 March 2032"],
  ])("%s is not %s", (a, b) => expect(agree(a, b)).toBe(false));

  test("a figure that is written twice is one, and a clause's number is none", () => {
    const text = "Under section 8.2(b) and Fallback 1, pay in thirty (30) days.";
    expect(figuresIn(text).map(({ from, to }) => text.slice(from, to))).toEqual([
      "thirty (30) days",
    ]);
  });
});

const TABLE = `Example Firm Supplier Playbook

| No. | Topic | Preferred | Fallback | Approver |
| 1 | Liability cap | Twelve (12) months of fees | 24 months of fees, or $1m if greater | General Counsel |
| 2 | Payment terms | 45 days from a valid invoice | 30 days from invoice | Finance |
| 3 | Termination for convenience | On 30 business days’ written notice | 90 days’ notice | Legal |
| 4 | Price increases | No more than 3% a year | 5% a year | Finance |
| 5 | Audit | We may inspect the supplier’s records | An independent auditor reports instead | Legal |
| 6 | Assignment | None without our written consent | To an affiliate, with notice | Legal |
| 7 | Governing law | England and Wales | New York | General Counsel |`;

const RULES = {
  liability:
    "- **Liability cap:** Prefer 12 months of fees. Fall back to 24 months of fees or $1,000,000, whichever is greater. The General Counsel approves.",
  payment: "- **Payment:** Prefer 45 days from a valid invoice. Fall back to 30 days. Ask Finance.",
  termination:
    "- **Termination for convenience:** Prefer thirty (30) business days of written notice, and fall back to 90 days.",
  price: "- **Price increases:** Prefer a cap of three percent per year. The fallback is 5%.",
  audit:
    "- **Audit:** We should be able to inspect the supplier's records. Accept a report by an independent auditor.",
  assignment:
    "- **Assignment:** Require our written consent. Accept assignment to affiliates on notice.",
  law: "- **Governing law:** England and Wales, or failing that New York. Escalate to the General Counsel.",
};

const skillWith = (changes: Partial<typeof RULES> & { more?: string } = {}) => `# Supplier review

Review a supplier's contract against the firm's positions.

## When this skill applies

Use it for any contract under which we buy services.

## Workflow

1. Read the whole contract.
2. Compare each clause with the list below.

${Object.values({ ...RULES, ...changes }).join("\n")}

## Output

Give a table with three columns. You must put the worst finding first.

## Example

Zorvex Fictional Ltd offers 7 days and a cap of $20,000.`;

describe("a table and a model's paraphrase of it", () => {
  test("a faithful draft raises no flag", () => {
    expect(compare(TABLE, skillWith())).toMatchObject(NONE);
  });

  test("two dropped rows and a halved period are flagged, and nothing else", () => {
    const liability = RULES.liability.replace("12", "6");
    const { file, draft, found } = compare(TABLE, skillWith({ liability, audit: "", price: "" }));
    expect(file).toEqual([
      "Twelve (12) months",
      expect.stringContaining("Price increases · No more than 3%"),
      expect.stringContaining("Audit · We may inspect"),
    ]);
    expect(draft).toEqual(["6 months"]);
    expect(found.onlyInFiles[0]).toMatchObject({ topic: "Liability cap", instead: ["6 months"] });
  });

  test.each(Object.keys(RULES))("dropping %s flags its row alone", (topic) => {
    const { found } = compare(TABLE, skillWith({ [topic]: "" }));
    const number = Object.keys(RULES).indexOf(topic) + 1;
    expect(found.onlyInFiles).toMatchObject([
      { kind: "row", text: expect.stringMatching(`^${number} `) },
    ]);
    expect(found.onlyInDraft).toEqual([]);
  });

  test("business days do not pass for days, although another topic has those", () => {
    const termination = RULES.termination.replace("business ", "");
    expect(compare(TABLE, skillWith({ termination }))).toMatchObject({
      file: ["30 business days"],
      draft: ["thirty (30) days"],
    });
  });

  test("figures that change topics, or positions, are flagged on both sides", () => {
    const payment = RULES.payment.replace("30", "90");
    const termination = RULES.termination.replace("90", "30");
    const swapped = compare(TABLE, skillWith({ payment, termination }));
    expect(swapped).toMatchObject({ file: ["30 days", "90 days"], draft: ["90 days", "30 days"] });
    expect(swapped.found.onlyInDraft.map(({ moved }) => moved)).toEqual([true, true]);

    const price = "- **Price increases:** Prefer 5% a year. The fallback is 3%.";
    expect(compare(TABLE, skillWith({ price }))).toMatchObject({
      file: ["3%", "5%"],
      draft: ["5%", "3%"],
    });
  });

  test("an invented rule and a dropped fallback are flagged", () => {
    const more = "- **Insurance:** The supplier carries cyber cover from a rated insurer.";
    const audit = "- **Audit:** We may inspect the supplier's records.";
    expect(compare(TABLE, skillWith({ more, audit }))).toMatchObject({
      file: ["An independent auditor reports instead"],
      draft: [expect.stringContaining("Insurance")],
    });
  });

  test("what a skill said before it was updated is not held against the file", () => {
    const more = "- **Insurance:** The supplier carries $5m of cyber cover.";
    expect(compare(TABLE, skillWith({ more }), more)).toMatchObject(NONE);
  });
});

const LAYOUTS = {
  cards: `| Topic | Confidentiality period |
| Preferred | Three years after disclosure |
| Fallback | 5 years |

| Topic | Return of materials |
| Preferred | Destroy copies within 10 days |

| Topic | Jurisdiction |
| Preferred | Courts of Ontario |`,
  ladder: `[Sheet Rules]

| Example NDA positions |
| Issue | Rank | Position |
| Confidentiality period | Preferred | 3 years after disclosure |
| [merged with above] | Fallback | 5 years |
| Return of materials | Preferred | Destroy copies within ten days |
| Jurisdiction | Preferred | Courts of Ontario |`,
  headings: `1. Confidentiality period

• Preferred: 36 months after disclosure
• Fallback: 5 years

2. Return of materials

• Preferred: destroy copies within 10 days

3. Jurisdiction

• Preferred: courts of Ontario`,
  "wrapped prose": `[Page 1]
We prefer that the confidentiality period ends, for all that either side has given, three
years after disclosure. Our fallback is 5 years.
On the return of materials, the recipient is to destroy its copies within
10 days.
Jurisdiction belongs to the courts of Ontario.`,
};

const NDA_RULES = `## Rules

### Confidentiality period

- **Preferred position:** 3 years after disclosure
- **Fallback 1:** Five years

### Return of materials

- **Preferred position:** Copies are destroyed in 10 days

### Jurisdiction

- **Preferred position:** The Ontario courts`;

test.each(Object.entries(LAYOUTS))("a playbook in %s is compared topic by topic", (_name, file) => {
  expect(compare(file, NDA_RULES)).toMatchObject(NONE);
  const changed = NDA_RULES.replace("Five", "Seven").replace(/### Jurisdiction[^]*/, "");
  expect(compare(file, changed)).toMatchObject({
    file: ["5 years", expect.stringContaining("Ontario")],
    draft: ["Seven years"],
  });
});

test("a topic may be renamed and its columns relabelled, but not have their figures swapped", () => {
  const file = `| Clause | What we want | What we can live with | Deal-breaker |
| Service levels | 99.9% monthly uptime, with credits of 10% | 99.5% uptime | Credits as the sole remedy |
| Breach notices | Within 24 hours of discovery | Within 72 hours | No fixed deadline |`;
  const draft = `### SLAs
- **Ideal:** 99.9% uptime each month; a 10% credit.
- **Acceptable:** 99.5%.
- **Deal-breaker:** Service credits are the exclusive remedy.

### Notice of a breach
- **Ideal:** 24 hours from discovery.
- **Acceptable:** At most 72 hours.
- **Deal-breaker:** No deadline is stated.`;
  expect(compare(file, draft)).toMatchObject(NONE);
  expect(compare(file, draft.replace("24", "72").replace("most 72", "most 24"))).toMatchObject({
    file: ["24 hours", "72 hours"],
    draft: ["72 hours", "24 hours"],
  });
});
