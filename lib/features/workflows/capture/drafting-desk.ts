import { invalid } from "@/lib/core/errors";
import { brief } from "@/lib/core/prompt/distil/instructions";
import { keywordsFrom } from "@/lib/core/prompt/distil/keywords";
import { allows } from "@/lib/core/prompt/tiers";
import { checkFilePath, fileRole, parseSkill } from "@/lib/core/skill-file";
import { skillMaterial } from "@/lib/features/chat/runtime/skill-material";
import { ToolRunner } from "@/lib/features/chat/runtime/tool-runner";
import { currentFloor } from "@/lib/features/library/protection/floors";
import type { Sourced } from "@/lib/features/library/protection/material";
import { loadRevision } from "@/lib/features/library/skills/revisions";
import type { Db } from "@/lib/server/database";
import type { EditableSkills } from "./editable-skills";
import { errorsIn, type Proposal, type Target, withFile } from "./proposal";

const WRITABLE = ["example", "always", "on-request"];
const NO_ROOM = "There is no room for it.";

/** What a distilling model may do. It can read the attorney's skills, and write only its proposal. */
export class DraftingDesk extends ToolRunner {
  proposal: Proposal | null = null;
  /** The skills that the model has been given, by id. */
  private readonly opened = new Map<string, Sourced>();

  constructor(
    private readonly db: Db,
    private readonly skills: EditableSkills,
    private readonly model: { tier: number; room: number },
  ) {
    super(model.room);
  }

  read(): Sourced[] {
    return [...this.opened.values()];
  }

  /** The other skills, from which the proposal may have taken text. */
  readBesidesTarget(): Sourced {
    const targetId = this.proposal?.target?.skill.id;
    return { from: [...this.opened].flatMap(([id, { from }]) => (id === targetId ? [] : from)) };
  }

  async search(query: string): Promise<object> {
    const skills = (await this.skills.search(keywordsFrom(query))).map(brief);
    return this.ifRoom({ skills }, "a list of skills", NO_ROOM);
  }

  async view(name: string): Promise<object> {
    const { skill, head } = await this.target(name);
    const files = head.files.map(({ path }) => path);
    return this.ifRoom({ source: head.source, files }, skill.title, NO_ROOM);
  }

  create(source: string): object {
    const files = this.proposal && !this.proposal.target ? this.proposal.files : [];
    return this.propose({ target: null, source, files });
  }

  /** Replaces the text of whatever is being drafted. */
  rewrite(source: string): void {
    this.proposal = { target: null, files: [], ...this.proposal, source };
  }

  async update(name: string, source: string): Promise<object> {
    return this.propose({ ...(await this.proposalFor(name)), source });
  }

  async patch(name: string | undefined, oldText: string, newText: string): Promise<object> {
    const proposal = await this.proposalFor(name);
    const pieces = proposal.source.split(oldText);
    if (pieces.length !== 2) {
      throw invalid(
        "old_text",
        `old_text must occur exactly once, not ${pieces.length - 1} times.`,
      );
    }
    return this.propose({ ...proposal, source: pieces.join(newText) });
  }

  async write(name: string | undefined, path: string, content: string): Promise<object> {
    const problem = WRITABLE.includes(fileRole(path))
      ? checkFilePath(path)
      : "Write under examples/, reference/ or references/.";
    if (problem) throw invalid("path", problem);
    return this.propose(withFile(await this.proposalFor(name), path, content));
  }

  private propose(proposal: Proposal): object {
    this.proposal = proposal;
    const errors = errorsIn(proposal);
    return errors.length > 0 ? { errors } : { ok: true };
  }

  /** The proposal so far, unless another skill is named. There is only ever one. */
  private async proposalFor(name: string | undefined): Promise<Proposal> {
    const { proposal } = this;
    const current = proposal?.target?.skill.slug ?? parseSkill(proposal?.source ?? "").fields.name;
    if (proposal && (!name || name === current)) return proposal;
    if (!name) throw invalid("name", "Create a skill first, or name an existing one.");
    const target = await this.target(name);
    return { target, source: target.head.source, files: target.head.files };
  }

  private async target(name: string): Promise<Target> {
    const skill = await this.skills.find(name);
    const head = skill && (await loadRevision(this.db, skill.headRevisionId));
    // The latest revision may be stricter than the published one.
    const from = head ? skillMaterial(head) : [];
    if (!head || !allows(await currentFloor(this.db, from), this.model.tier)) {
      throw invalid("name", "The attorney has no skill of this name that you may work on.");
    }
    this.opened.set(skill.id, { from });
    return { skill, head };
  }
}
