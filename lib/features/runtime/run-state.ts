import type { VisibleSkill } from "@/lib/features/skills/guarded-skill";
import type { Context } from "@/lib/operation/define";
import { Refusal } from "@/lib/platform/errors";
import { describeError, log } from "@/lib/platform/log";
import type { InputValues } from "@/lib/prompt/inputs";
import { estimateTokens } from "@/lib/prompt/size";
import type { AppliedSkill } from "./apply-skills";
import type { Prompt } from "./compose-prompt";
import type { RunPlan } from "./plan-run";

export interface ReferenceRange {
  slug: string;
  path: string;
  sha256: string;
  offset: number;
  endOffset: number;
}

/** Hears of each thing before the model is given it. If it throws, the model is not. */
export interface RunObserver {
  stop: AbortSignal;
  onText: (delta: string) => void;
  /** The request is about to be sent again, without tools. */
  onNewPrompt: (prompt: Prompt) => Promise<void>;
  onReferenceRead: (range: ReferenceRange) => Promise<void>;
  onSkillLoaded?: (skill: VisibleSkill, inputs: InputValues) => Promise<void>;
}

/** What the tools of one run share. */
export class RunState {
  readonly skills: AppliedSkill[];
  readonly notices: Set<string>;
  private room: number;
  private lastCall: Promise<unknown> = Promise.resolve();

  constructor(
    readonly ctx: Context,
    readonly plan: RunPlan,
    readonly observer: RunObserver,
  ) {
    this.skills = [...plan.skills];
    this.notices = new Set(plan.prompt.notices);
    this.room = plan.room;
  }

  /** Some servers drop the start of a prompt that overflows, so a tool's result must fit. */
  takeRoom(text: string, what: string): boolean {
    const tokens = estimateTokens(text);
    if (tokens > this.room) {
      this.notices.add(`The model asked for ${what}, and had no room left for it.`);
      return false;
    }
    this.room -= tokens;
    return true;
  }

  /** Runs tool calls one at a time, and keeps a bug's message, which may quote data, from the model. */
  call<Result>(work: () => Promise<Result>): Promise<Result | { error: string }> {
    const result = this.lastCall.then(work).catch((error: unknown) => {
      if (error instanceof Refusal) return { error: error.problem.detail };
      log().error({ error: describeError(error) }, "a model's tool failed");
      return { error: "The tool failed. Tell the user." };
    });
    this.lastCall = result;
    return result;
  }
}
