import type { Metadata } from "next";
import type { ReactNode } from "react";
import { pageAddress } from "@/components/guide/addresses";
import { GuideText } from "@/components/guide/guide-text";
import { Link, PageFrame } from "@/components/ui";
import type { RouteProps } from "@/components/ui/query";
import { readGuide } from "@/lib/features/workflows/guide/read-guide";
import { load } from "@/lib/server/operation/page";

export const metadata: Metadata = { title: "Guide" };

export default async function GuidePage(
  props: RouteProps<{ page?: string[] }>,
): Promise<ReactNode> {
  const { page } = await props.params;
  const guide = await load(readGuide, { file: page && `${page.join("/")}.md` });
  return (
    <PageFrame title={guide.title}>
      <div className="grid grid-cols-1 items-start gap-10 md:grid-cols-[minmax(0,1fr)_12rem]">
        <article>
          <GuideText text={guide.text} />
        </article>
        <nav aria-label="Pages of the guide" className="md:sticky md:top-10">
          {guide.pages.map(({ title, file }) => (
            <Link
              key={file}
              href={pageAddress(file)}
              aria-current={file === guide.file ? "page" : undefined}
              className="block border-l-2 py-1.5 pl-3 text-muted hover:text-ink aria-[current=page]:border-accent aria-[current=page]:font-medium aria-[current=page]:text-ink"
            >
              {title}
            </Link>
          ))}
        </nav>
      </div>
    </PageFrame>
  );
}
