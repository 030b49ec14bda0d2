const RUNS = 3;

/** The median, in milliseconds of this process's CPU time. */
export function cost(work: () => unknown): number {
  const times = Array.from({ length: RUNS }, () => {
    const started = process.cpuUsage();
    work();
    const { user, system } = process.cpuUsage(started);
    return Math.round((user + system) / 1000);
  });
  return times.sort((a, b) => a - b)[Math.floor(RUNS / 2)] as number;
}
