const WHOLE_LENGTH = 40_000;
const HEAD_LENGTH = 8_000;
const TAIL_LENGTH = 32_000;

export interface SpokenTurn {
  role: "user" | "assistant";
  content: string;
}

/** Not chat roles: a model that sees those carries on the conversation instead of reviewing it. */
const SPEAKERS = { user: "ATTORNEY WROTE", assistant: "REPLY WAS" };

/**
 * A conversation as data. `tag` must be something that its text cannot contain, such as part of
 * its digest, so that no message can pose as a marker. `cut` counts the characters left out.
 */
export function renderTranscript(turns: SpokenTurn[], tag: string): { text: string; cut: number } {
  const marker = (words: string): string => `<<${tag} ${words}>>`;
  const spoken = turns.map(({ role, content }) => ({ role, characters: [...content] }));
  const length = spoken.reduce((sum, { characters }) => sum + characters.length, 0);
  const cut = length > WHOLE_LENGTH ? length - HEAD_LENGTH - TAIL_LENGTH : 0;

  /** Each turn's share of a stretch of the whole, under its speaker's marker. */
  function stretch(from: number, to: number): string[] {
    let offset = 0;
    return spoken.flatMap(({ role, characters }) => {
      const start = offset;
      offset += characters.length;
      const kept = characters.slice(Math.max(0, from - start), Math.max(0, to - start)).join("");
      return kept ? [marker(SPEAKERS[role]), kept] : [];
    });
  }

  const body = cut
    ? [
        ...stretch(0, HEAD_LENGTH),
        marker(`${cut} CHARACTERS LEFT OUT HERE`),
        ...stretch(length - TAIL_LENGTH, length),
      ]
    : stretch(0, length);
  return {
    text: [marker("START OF MATERIAL"), ...body, marker("END OF MATERIAL")].join("\n"),
    cut,
  };
}

/** Whole, since a checklist with its middle missing would make a misleading skill. */
export function renderPlaybook(text: string, tag: string): string {
  return [`<<${tag} START OF MATERIAL>>`, text, `<<${tag} END OF MATERIAL>>`].join("\n");
}
