import { numberedSlug } from "@/lib/core/skill-file/numbered-slug";
import type { Owner } from "@/lib/features/library/skills/taken-names";
import type { Db, Prisma } from "@/lib/server/database";

const HOLDER = {
  id: true,
  slug: true,
  slashAlias: true,
  headRevision: { select: { number: true, digest: true } },
  publishedRevision: { select: { digest: true } },
} as const;

/** One of the owner's active skills. */
export type Holder = Prisma.SkillGetPayload<{ select: typeof HOLDER }>;

/** How many numbered copies are looked through, so that a thousand namesakes take linear time. */
const COPIES_COMPARED = 20;

/**
 * The slugs and aliases that an owner has, and those that an import has claimed so far. Kept in
 * memory, so that a preview foresees every clash and a large import takes linear time. The
 * database's unique indexes still have the last word.
 */
export class OwnerNames {
  private readonly holders = new Map<string, Holder>();
  private readonly aliases = new Set<string | null>();
  private readonly claimedSlugs = new Set<string>();
  private readonly lastNumbers = new Map<string, number>();

  private constructor(private readonly owner: Owner) {}

  static async load(db: Db, owner: Owner): Promise<OwnerNames> {
    const names = new OwnerNames(owner);
    await names.read(db, {});
    return names;
  }

  /** Catches up with whoever took one of these names meanwhile. False if nobody new has them. */
  async catchUp(db: Db, slug: string, slashAlias: string | null): Promise<boolean> {
    const known = this.holders.size + this.aliases.size;
    await this.read(db, { OR: [{ slug }, ...(slashAlias ? [{ slashAlias }] : [])] });
    return this.holders.size + this.aliases.size > known;
  }

  private async read(db: Db, where: Prisma.SkillWhereInput): Promise<void> {
    const skills = await db.skill.findMany({
      where: { ...this.owner, archivedAt: null, ...where },
      select: HOLDER,
    });
    for (const skill of skills) {
      this.holders.set(skill.slug, skill);
      this.aliases.add(skill.slashAlias);
    }
  }

  /** What has this slug: an earlier skill of this import, or else one from before it. */
  conflictOver(slug: string): "import" | "library" | null {
    if (this.claimedSlugs.has(slug)) return "import";
    return this.holders.has(slug) ? "library" : null;
  }

  /** The skill in the library with this slug, unless the import has dealt with it already. */
  holderOf(slug: string): Holder | undefined {
    return this.claimedSlugs.has(slug) ? undefined : this.holders.get(slug);
  }

  /** The skills that earlier imports may have stored under this slug with a number. */
  numberedCopiesOf(slug: string): Holder[] {
    const numbers = Array.from({ length: COPIES_COMPARED }, (_, index) => index + 2);
    return numbers.flatMap((number) => this.holderOf(numberedSlug(slug, number)) ?? []);
  }

  nextFreeSlug(taken: string): string {
    let number = this.lastNumbers.get(taken) ?? 2;
    while (this.conflictOver(numberedSlug(taken, number))) number += 1;
    this.lastNumbers.set(taken, number);
    return numberedSlug(taken, number);
  }

  hasAlias(alias: string): boolean {
    return this.aliases.has(alias);
  }

  claim(slug: string, alias: string | null): void {
    this.claimedSlugs.add(slug);
    this.aliases.add(alias);
  }
}
