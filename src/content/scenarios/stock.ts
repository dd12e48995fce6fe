// A scenario file of either kind, set up from as much of a library as it needs.

import { MAX_FILE_BYTES, readFile, splitFileName } from '../../formats/files.js';
import { decodeText } from '../../formats/fileText.js';
import type { Mms } from '../../formats/megamek/mms/read.js';
import { readScenario, type Scenario } from '../../formats/scenario/scenario.js';
import type { Board } from '../../rules/board/board.js';
import { ok, type Result, required } from '../../rules/result.js';
import type { Design } from '../../rules/units/design.js';
import { type SetUp, setUpMms } from './mms.js';
import { setUpScenario } from './setup.js';
import type { Shelf } from './shelf.js';

export type ReadScenario = { scenario: Scenario } | { mms: Mms; notes: string[] };

/** A MegaMek scenario if it is named as one or says that it is, and else one of our own. */
export function readScenarioFile({ name, bytes }: { name: string; bytes: Uint8Array }): Result<ReadScenario, string[]> {
  const { name: stem, format } = splitFileName(name);
  const ours = format === 'mms' ? undefined : readScenario(bytes);
  if (ours?.ok) return ok({ scenario: ours.value });
  if (ours && !(bytes.length <= MAX_FILE_BYTES && /^[ \t]*MMSVersion\b/im.test(decodeText(bytes)))) return ours;
  const theirs = readFile(`${stem}.mms`, bytes, () => undefined);
  if (!theirs.ok) return theirs;
  return ok(required(theirs.value.kind === 'scenario' ? theirs.value : undefined, 'scenario in', name));
}

/** A `fault` is why something that the host has cannot be played. */
export interface Stock extends Pick<Shelf, 'designs' | 'maps'> {
  units: { name: string; design: Design | undefined; fault: string | undefined }[];
  sheets: { name: string; board: Board | undefined; fault: string | undefined }[];
}

export function setUpFromStock({
  read,
  stock,
  seed,
}: {
  read: ReadScenario;
  stock: Stock;
  seed: string;
}): Result<SetUp, string[]> {
  const unit = (name: string) => stock.units.find((each) => each.name === name);
  const sheet = (name: string) => stock.sheets.find((each) => each.name === name);
  const shelf: Shelf = {
    designs: stock.designs,
    maps: stock.maps,
    design: (name) => unit(name)?.design,
    board: (name) => sheet(name)?.board,
    whyNot: (kind, name) => (kind === 'map' ? sheet(name) : unit(name))?.fault,
  };
  if ('mms' in read) return setUpMms(shelf, read, seed);
  const battle = setUpScenario(shelf, read.scenario);
  return battle.ok ? ok({ battle: battle.value, notes: [] }) : battle;
}
