import type { SkillPart } from "@/lib/core/skill-file";

interface Step {
  title: string;
  lead: string;
  /** What the step edits, so that the step list can mark where the errors are. */
  parts: SkillPart[];
}

export const STEPS = {
  start: {
    title: "Start",
    lead: "Begin from nothing, from a template, from a Word file, or from a skill that is nearly right.",
    parts: [],
  },
  purpose: {
    title: "Purpose",
    lead: "How colleagues find this skill, and know that it is the right one.",
    parts: ["title", "name", "description", "triggerExamples", "tags", "category", "jurisdiction"],
  },
  inputs: {
    title: "Inputs",
    lead: "What the skill needs to be told. Require only what it cannot do without.",
    parts: ["inputs"],
  },
  rules: {
    title: "Rules",
    lead: "For each topic: what you ask for, what you can live with, and what you refuse. Rules are part of the instructions, so you can also edit them there.",
    parts: [],
  },
  instructions: {
    title: "Instructions",
    lead: "The method itself. The model is given all of this each time.",
    parts: ["body"],
  },
  output: {
    title: "Output",
    lead: "The shape that the answer should take.",
    parts: ["outputFormat", "columns", "ensembleVerification"],
  },
  files: {
    title: "Files and examples",
    lead: "Checklists and playbooks for the model, and worked examples for people.",
    parts: ["files"],
  },
  use: {
    title: "Confidentiality and use",
    lead: "Where the material may be sent, and how the skill is called on.",
    parts: [
      "minimumInferenceTier",
      "userInvocable",
      "disableModelInvocation",
      "alwaysApply",
      "useOrganizationProfile",
      "isOrganizationProfile",
      "selfImprovement",
      "argumentHint",
      "whenToUse",
      "allowedTools",
      "toolUsage",
      "license",
      "compatibility",
    ],
  },
  review: {
    title: "Review and save",
    lead: "Each save is kept as a revision.",
    parts: ["version", "author"],
  },
} satisfies Record<string, Step>;

export type StepId = keyof typeof STEPS;
