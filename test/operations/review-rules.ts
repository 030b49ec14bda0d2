import { isDeepStrictEqual as same } from "node:util";

export interface Text {
  clauses: string[];
  /** Of its one test case. */
  prompt: string;
}

export type Grantee = "team" | "member" | "everyone";

/** The rules in docs/guide/reviews.md, for one skill and one team, with no database. */
export class Rules {
  private revisions: Text[] = [{ clauses: ["twelve", "thirty"], prompt: "first" }];
  private refused: Text[] = [];
  private shares = new Set<Grantee>();
  /** Ways to the skill that are shut until an approval. */
  private held = new Set<Grantee | "ownership">();
  private removedShares = new Set<string>();
  inUse = 1;
  approved = new Set<number>();
  pending: number | null = null;
  inUseWhenReviewBegan: number | null = null;

  constructor(
    private teamOwns: boolean,
    public strict: boolean,
  ) {
    if (this.underReview) this.held.add("ownership");
  }

  get latest() {
    return this.revisions.length;
  }
  get head() {
    return this.text(this.latest);
  }
  get underReview() {
    return this.strict && (this.teamOwns || this.shares.has("team"));
  }
  get hasBeenInUse() {
    return !this.held.has("ownership");
  }

  text(revision: number) {
    return this.revisions[revision - 1]!;
  }

  wasRefused(text: Text) {
    return this.refused.some((other) => same(other, text));
  }

  reaches(who: "member" | "outsider") {
    const open = (way: Grantee) => this.shares.has(way) && !this.held.has(way);
    const asMember = (this.teamOwns && this.hasBeenInUse) || open("team") || open("member");
    return open("everyone") || (who === "member" && asMember);
  }

  save(text: Text) {
    if (same(text, this.head)) return;
    const bringsNothingUnseen = [this.head, text].some((one) => same(one, this.text(this.inUse)));
    this.revisions.push(text);
    if (!this.underReview && bringsNothingUnseen) this.inUse = this.latest;
  }

  /** Whether the owner may put this revision into use. */
  choose(revision: number) {
    if (revision === this.inUse) return true;
    if (this.underReview && !this.approved.has(revision)) return false;
    if (this.pending === this.inUse) this.pending = null;
    this.inUse = revision;
    this.letIn();
    return true;
  }

  share(to: Grantee) {
    if (this.shares.has(to)) return;
    if (!this.underReview) this.inUseWhenReviewBegan = this.inUse;
    const isAwaited = (to === "team" && this.strict) || this.held.size > 0;
    const isNew = !this.removedShares.has(`${to} ${this.inUse}`);
    if (isAwaited && isNew && !this.approved.has(this.inUse)) this.held.add(to);
    this.shares.add(to);
  }

  unshare(from: Grantee) {
    if (this.underReview && !this.held.has(from)) this.removedShares.add(`${from} ${this.inUse}`);
    this.shares.delete(from);
    this.held.delete(from);
    this.letIn();
  }

  refuse() {
    this.refused.push(this.text(this.pending!));
    this.pending = null;
  }

  approve() {
    this.approved.add(this.pending!);
    this.inUse = Math.max(this.inUse, this.pending!);
    this.pending = null;
    this.letIn();
  }

  switchRule() {
    this.strict = !this.strict;
    this.inUseWhenReviewBegan = this.inUse;
    this.letIn();
  }

  private letIn() {
    const teamWaits = this.strict && (this.held.has("ownership") || this.held.has("team"));
    if (!teamWaits || this.approved.has(this.inUse)) this.held.clear();
  }
}
