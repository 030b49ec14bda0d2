// The process that makes rules of one firm's playbook.
import "server-only";
import { importPlaybook } from "@/lib/formats/playbook/import-playbook";
import { serveReading } from "./serve-reading";

serveReading(importPlaybook);
