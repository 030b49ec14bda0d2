import { z } from "zod";
import type { ConnectedModel } from "@/lib/features/identity/organization/connected-models";
import { pinnedModel, staleBecause } from "@/lib/features/identity/organization/pinned-model";
import type { TestRun } from "@/lib/server/generated/client";

/** One side of a comparison. The first arm of a run is the skill under test. */
export const arm = z.object({
  role: z.enum(["with_skill", "baseline", "other_model"]),
  /** Null is no skill at all. */
  revision: z.int().nullable(),
  model: pinnedModel,
});

export type Arm = z.output<typeof arm>;

const runSetup = z.object({
  arms: z.tuple([arm], arm),
  /** Null when no check needs one. */
  grader: pinnedModel.nullable(),
  repeats: z.int(),
  /** `key` is a digest of what the case sends, so that runs of different revisions can be matched. */
  cases: z.array(
    z.object({ id: z.union([z.string(), z.number()]), title: z.string(), key: z.string() }),
  ),
  /** A calibration's, which go with every document. */
  inputs: z.record(z.string(), z.json()).default({}),
  prompt: z.string().default(""),
});

export type RunSetup = z.output<typeof runSetup>;

export function setupOf(run: Pick<TestRun, "setup">): RunSetup {
  return runSetup.parse(run.setup);
}

export function staleness({ arms, grader }: RunSetup, models: ConnectedModel[]): string | null {
  // Results stand for the default model only while it is the default. A grader need only be itself.
  const others = [...arms.slice(1).map(({ model }) => model), ...(grader ? [grader] : [])];
  const pinned = [arms[0].model, ...others.map((model) => ({ ...model, was_default: false }))];
  return pinned.map((model) => staleBecause(model, models)).find(Boolean) ?? null;
}
