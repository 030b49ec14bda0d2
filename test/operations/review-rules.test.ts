import fc from "fast-check";
import { expect, test } from "vitest";
import { redline } from "@/lib/core/merge";
import type { TextChange } from "@/lib/core/skill-file";
import type { ReviewDetail } from "@/lib/features/library/reviews/get-review";
import { admin } from "./deployment";
import { type Grantee, Rules, type Text } from "./review-rules";

// Plays random histories of one skill through the API, and holds each step to the model.

const [owner, editor, reviewer, member, outsider] = [
  await admin.newPerson(),
  await admin.newPerson(),
  await admin.newPerson(),
  await admin.newPerson(),
  await admin.newPerson(),
];
const CASES = "evals/evals.json";
const CHECK = 'The answer contains the text "cap"';
const attestation = { role: "Partner", jurisdictions: ["New York"] };

const bodyOf = ({ clauses }: Text) =>
  clauses.map((word, at) => `## Clause ${at}\n\nThe cap is ${word} months.\n`).join("\n");

const clause = fc.nat(1);
const earlier = fc.nat(3);
const grantee = fc.constantFrom<Grantee>("team", "member", "everyone");
const weighted = <T>(weight: number, arbitrary: fc.Arbitrary<T>) => ({ weight, arbitrary });
const just = <const T extends string>(name: T) => fc.constant(name);
const share = fc.tuple(just("share"), grantee);
const step = fc.oneof(
  weighted(4, fc.tuple(just("save"), clause)),
  weighted(2, fc.tuple(just("suggest"), clause)),
  weighted(2, fc.tuple(just("editCase"))),
  weighted(2, fc.tuple(just("restore"), earlier)),
  weighted(4, fc.tuple(just("rollBack"), earlier)),
  weighted(3, share),
  weighted(2, fc.tuple(just("unshare"), grantee)),
  weighted(3, fc.tuple(just("submit"))),
  weighted(2, fc.tuple(just("refuse"))),
  weighted(3, fc.tuple(just("approve"), fc.boolean())),
  weighted(4, fc.tuple(just("release"), clause)),
  weighted(2, fc.tuple(just("rollBackUnderReviewer"), clause)),
  weighted(1, fc.tuple(just("switchRule"))),
);

/** How often the histories reached each of the places where a rule could break. */
const reached = { replacing: 0, overRollback: 0, stalePage: 0, keptOut: 0, waiting: 0 };

async function newGame(teamOwns: boolean, strict: boolean) {
  const team = await admin.newTeam({ admins: [owner], members: [member] });
  const setRule = (requires_review: boolean) =>
    owner.must("PATCH", `/admin/teams/${team}`, { requires_review });
  await setRule(strict);
  const rules = new Rules(teamOwns, strict);
  const evals = [{ id: 1, prompt: rules.head.prompt, assertions: [CHECK] }];
  const skill = await owner.newSkill({
    body: bodyOf(rules.head),
    ...(teamOwns && { owner_team_id: team }),
    files: [
      { path: "examples/one.md", content: "An illustrative answer." },
      { path: CASES, content: JSON.stringify({ skill_name: "x", evals }) },
    ],
  });
  await owner.share(skill, editor.asGrantee, "editor");
  const url = `/user-skills/${skill.id}`;
  const grantees = {
    team: { type: "team", id: team },
    member: member.asGrantee,
    everyone: { type: "everyone" },
  };
  const shareIds = new Map<Grantee, string>();
  let page: ReviewDetail;
  let words = 0;
  const newWord = () => `word${(words += 1)}`;
  const reworded = (text: Text, at: number, word: string) => ({
    ...text,
    clauses: text.clauses.with(at, word),
  });
  const decide = (decision: string) =>
    reviewer.post(`/reviews/${page.id}/decision`, { decision, compared_with: page.compared_with });

  async function folderAt(revision: number | null) {
    const read = async (path: string): Promise<string> =>
      revision === null
        ? ""
        : (await owner.must("GET", `/skills/${skill.id}/file?path=${path}&revision=${revision}`))
            .content;
    return { source: await read("SKILL.md"), cases: await read(CASES) };
  }

  const moves = {
    async save(at: number) {
      const text = reworded(rules.head, at, newWord());
      await editor.must("PATCH", url, { body: bodyOf(text) });
      rules.save(text);
    },
    async suggest(at: number) {
      const word = newWord();
      const { id } = await editor.must("POST", `/skills/${skill.id}/suggestions`, {
        base_revision: rules.inUse,
        body: bodyOf(reworded(rules.text(rules.inUse), at, word)),
      });
      const { merge } = await owner.must("GET", `/suggestions/${id}`);
      await owner.must("POST", `/suggestions/${id}/decision`, {
        decision: "accept",
        base_revision: merge.base_revision,
        choices: merge.conflicts.map(() => "theirs"),
      });
      rules.save(reworded(rules.head, at, word));
    },
    async editCase() {
      const prompt = newWord();
      await editor.must("POST", `${url}/test-cases`, { id: 1, prompt, assertions: [CHECK] });
      rules.save({ ...rules.head, prompt });
    },
    async restore(back: number) {
      const revision = Math.max(1, rules.latest - 1 - back);
      await editor.must("POST", `${url}/versions/${revision}/restore`);
      rules.save(rules.text(revision));
    },
    async rollBack(back: number) {
      const approved = [...rules.approved].filter((one) => one < rules.inUse).reverse();
      const revision = approved[back] ?? Math.max(1, rules.latest - back);
      const { status } = await owner.post(`${url}/versions/${revision}/publish`);
      expect(status).toBe(rules.choose(revision) ? 200 : 409);
    },
    async share(to: Grantee) {
      shareIds.set(to, (await owner.share(skill, grantees[to])).id);
      rules.share(to);
    },
    async unshare(from: Grantee) {
      if (!shareIds.has(from)) return;
      await owner.must("DELETE", `${url}/shares/${shareIds.get(from)}`);
      shareIds.delete(from);
      rules.unshare(from);
    },
    async submit() {
      const request = { reviewer_ids: [reviewer.id], attestation };
      const { id } = await owner.must("POST", `${url}/reviews`, request);
      page = await reviewer.must("GET", `/reviews/${id}`);
      rules.pending = rules.latest;
      const refusals = page.earlier_reviews.filter(({ same_text }) => same_text);
      expect(refusals.length > 0).toBe(rules.wasRefused(rules.head));
    },
    async refuse() {
      if (!(await isStillAsked())) return;
      expect((await decide("request_changes")).status).toBe(200);
      rules.refuse();
    },
    async approve(reloads: boolean) {
      if (!(await isStillAsked())) return;
      if (reloads) page = await reviewer.must("GET", `/reviews/${page.id}`);
      const replaces = rules.inUse < page.revision && rules.hasBeenInUse;
      const reply = await decide("approve");
      if (reply.body.code === "stale_revision" && !reloads && page.compared_with !== rules.inUse) {
        reached.stalePage += 1;
        return;
      }
      expect(reply.status).toBe(200);
      const start = await folderAt(replaces ? rules.inUse : page.compared_with);
      expect(applied(page, start)).toEqual(await folderAt(page.revision));
      if (page.compared_with && !rules.approved.has(page.compared_with)) {
        expect(page.whole?.body.after).toBe(bodyOf(rules.text(page.revision)));
      }
      if (replaces) reached.replacing += 1;
      if (replaces && Math.max(...rules.approved) > rules.inUse) reached.overRollback += 1;
      rules.approve();
    },
    /** A whole round, so that short histories get as far as rolling an approval back. */
    async release(at: number) {
      await moves.save(at);
      await moves.submit();
      await moves.approve(false);
    },
    async rollBackUnderReviewer(at: number) {
      await moves.save(at);
      await moves.submit();
      await moves.rollBack(0);
      await moves.approve(false);
    },
    async switchRule() {
      await setRule(!rules.strict);
      rules.switchRule();
    },
  };

  /** Asks again if there is no open review, or if the reviewer went with a share for everyone. */
  async function isStillAsked() {
    if (rules.pending === null) return false;
    if ((await reviewer.get(`/reviews/${page.id}`)).status === 404) await moves.submit();
    return true;
  }

  async function checkWhatPeopleGet() {
    const people = { member, outsider };
    for (const who of ["member", "outsider"] as const) {
      const { status, body } = await people[who].get(`/skills/${skill.id}`);
      expect(status, who).toBe(rules.reaches(who) ? 200 : 404);
      if (status !== 200) continue;
      expect(body, who).toMatchObject({
        revision: rules.inUse,
        content_md: bodyOf(rules.text(rules.inUse)),
      });
      // The one exception is what was already in use when review began.
      if (rules.underReview && body.revision !== rules.inUseWhenReviewBegan) {
        expect(body.attestation, who).toMatchObject({ digest: body.digest });
      }
    }
    if (!rules.underReview && rules.inUse !== rules.latest) reached.keptOut += 1;
    const hasOwnShare = shareIds.has("member") || shareIds.has("everyone");
    if (hasOwnShare && !rules.reaches("member")) reached.waiting += 1;
  }

  return { moves, checkWhatPeopleGet };
}

/** Accepts each marked change, as in Word. What is unmarked or struck out must be the start. */
function applied({ changes }: ReviewDetail, start: { source: string; cases: string }) {
  const apply = (text: string, parts: TextChange[]) => {
    const runs = parts.flatMap(({ before, after }) => redline(before, after));
    const without = (kind: string) =>
      runs.flatMap((run) => (run.kind === kind ? [] : run.text)).join("");
    expect(without("added"), "what the redline starts from").toBe(text);
    return without("removed");
  };
  const cases = changes.files.find(({ path }) => path === CASES)?.text;
  return {
    source: apply(start.source, [changes.frontmatter, changes.body]),
    cases: cases ? apply(start.cases, [cases]) : start.cases,
  };
}

test("people get what the rules say, and a reviewer approves exactly what they are shown", async () => {
  const mostly = fc.nat(3).map((value) => value > 0);
  // Shares matter most before the first approval, so each history opens with some.
  const history = fc
    .tuple(fc.array(share, { maxLength: 2 }), fc.array(step, { minLength: 12, maxLength: 12 }))
    .map((parts) => parts.flat());
  await fc.assert(
    fc.asyncProperty(fc.boolean(), mostly, history, async (teamOwns, strict, steps) => {
      const { moves, checkWhatPeopleGet } = await newGame(teamOwns, strict);
      for (const [name, argument] of steps) {
        await moves[name](argument as never);
        await checkWhatPeopleGet();
      }
    }),
    {
      seed: 7,
      numRuns: Number(process.env.DESKBOOK_REVIEW_RUNS ?? 14),
      unbiased: true,
      endOnFailure: true,
    },
  );
  expect(Object.entries(reached).filter(([, times]) => times === 0)).toEqual([]);
}, 240_000);
