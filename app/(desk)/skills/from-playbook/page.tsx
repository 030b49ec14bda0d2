import type { Metadata } from "next";
import type { ReactNode } from "react";
import { PlaybookImporter } from "@/components/playbook/import/playbook-importer";
import { PlaybookStart } from "@/components/playbook/playbook-start";

export const metadata: Metadata = { title: "Import a playbook" };

export default function ImportPlaybookPage(): ReactNode {
  return (
    <PlaybookStart
      way="import"
      lead="Your own playbook becomes rules that a contract can be checked against. No model reads it, and no word is changed."
    >
      <PlaybookImporter />
    </PlaybookStart>
  );
}
