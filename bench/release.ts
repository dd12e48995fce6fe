// The engine's speed beside the last release's. Each runs its own benchmark, in turns, as the machine's speed drifts.

import { spawnSync } from 'node:child_process';
import { required } from '../src/rules/result.js';
import { percentile, report } from './measure.js';
import { withRevision } from './revision.js';

const RELEASE = { name: '0.1.0', revision: '605da5f' };

const FIGURES = [
  { what: 'One 4 v 4 round', benchmark: 'rounds', turns: 3, unit: 'ms', pattern: /4 v 4 on \S+ median ([\d.]+) ms/ },
  { what: '1,000 battles', benchmark: 'forecast', turns: 1, unit: 's', pattern: /in 2 workers: ([\d.]+) s wall/ },
];

function figureFrom(folder: string, { benchmark, pattern }: (typeof FIGURES)[number]): number {
  const { stdout } = spawnSync(process.execPath, ['--import', 'tsx', 'bench/main.ts', benchmark], {
    cwd: folder,
    encoding: 'utf8',
  });
  return Number(required(pattern.exec(stdout)?.[1], `figure in ${stdout}`));
}

export const run = () =>
  withRevision(RELEASE.revision, (released) =>
    FIGURES.map((figure) => {
      const pairs = Array.from(
        { length: figure.turns },
        () => [figureFrom(released, figure), figureFrom('.', figure)] as const,
      );
      const [then, now] = ([0, 1] as const).map((side) =>
        percentile(
          pairs.map((pair) => pair[side]),
          0.5,
        ),
      );
      const { what, unit } = figure;
      return report(
        `${what}: ${now} ${unit}, and ${then} ${unit} in ${RELEASE.name}`,
        'no slower',
        Number(now) <= Number(then),
      );
    }).every(Boolean),
  );
