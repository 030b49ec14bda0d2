"use client";

import Image from "next/image";
import type { ReactNode } from "react";
import { Link } from "@/components/ui";
import { Markdown, type MarkdownExtras } from "@/components/ui/markdown";
import { anchorOf, pageAddress, pictureAddress } from "./addresses";

const LINKS_AND_PICTURES: MarkdownExtras = {
  components: {
    h2: ({ children }) => <h2 id={anchorOf(String(children))}>{children}</h2>,
    h3: ({ children }) => <h3 id={anchorOf(String(children))}>{children}</h3>,
    a: ({ href = "", children }) => <Link href={pageAddress(href)}>{children}</Link>,
    img: ({ src, alt = "" }) => (
      <Image
        unoptimized
        src={pictureAddress(String(src))}
        alt={alt}
        width={1280}
        height={800}
        className="rounded-lg border"
      />
    ),
  },
};

/** Only for text that comes with Deskbook. What a user writes must never load a picture. */
export function GuideText({ text }: { text: string }): ReactNode {
  return <Markdown text={text} extras={LINKS_AND_PICTURES} />;
}
