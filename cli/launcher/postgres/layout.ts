import path from "node:path";

/** Where the private PostgreSQL keeps its files. Only `cluster` belongs to its account. */
export interface ClusterLayout {
  cluster: string;
  password: string;
  log: string;
  /** Names the server that was last started, so that an orphaned one can be recognised. */
  serverRecord: string;
  embeddedCopy(major: number): string;
}

export function clusterLayout(dataDir: string): ClusterLayout {
  return {
    cluster: path.join(dataDir, "postgres"),
    password: path.join(dataDir, "database-password"),
    log: path.join(dataDir, "postgres.log"),
    serverRecord: path.join(dataDir, "postgres.process"),
    embeddedCopy: (major) => path.join(dataDir, `postgres-${major}-binaries`),
  };
}
