// A change to the rules that forgets to raise ENGINE_VERSION fails here. scripts/make-golden.ts makes the records.

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { ENGINE_VERSION } from '../../src/battle/advance.js';
import { verifyExport } from '../../src/services/record/verify.js';

const FOLDER = `test/golden/engine-${ENGINE_VERSION}`;

it.each(readdirSync(FOLDER))('replays all of %s', (name) => {
  const verified = verifyExport(readFileSync(join(FOLDER, name)));
  expect(verified).toMatchObject({ ok: true, value: { notReplayed: 0 } });
  expect(verified.ok && verified.value.replayed).toBeGreaterThan(2);
});
