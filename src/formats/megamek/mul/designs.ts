import { Gunzip, gzipSync, strToU8 } from 'fflate';
import { indicesOf } from '../../../rules/lists.js';
import { ok, type Result, refuse } from '../../../rules/result.js';
import { type Design, designSchema, moduleIn, modulesOf } from '../../../rules/units/design.js';
import { mountAt } from '../../../rules/units/layout.js';
import { decode } from '../../decode.js';
import { decodeText } from '../../fileText.js';
import { parseFields, parseJson } from '../../json.js';
import { embeddedDesignSchema } from '../../scenario/units.js';
import { DATA_VERSION, upgraded } from '../../upgrades/chain.js';
import { readBlk } from '../blk.js';
import { byLocation } from '../mechSlots.js';
import { readMtf } from '../mtf.js';
import { childrenOf, element, type XmlElement } from '../xml.js';

/** Unpacked, for all the designs in one list. A mech with its history is 10 KB. */
export const MAX_EMBEDDED_BYTES = 4 * 1024 * 1024;
/** Gzip swells at most a thousandfold, so the limit is overshot by no more than a thousand times this. */
const CHUNK_BYTES = 1024;

export type FindDesign = (name: string) => Design | undefined;

export interface Found {
  design: Design;
  notes: string[];
}

/** As it left the factory: Controllers and jammers are fitted to one machine. */
export function withoutModules(design: Design): Design {
  if (design.kind !== 'mech' || modulesOf(design).length === 0) return design;
  const kept = indicesOf(design.mounts).filter((mount) => !moduleIn(mountAt({ design }, mount)));
  const renumbered = (mount: number | null) => (mount !== null && kept.includes(mount) ? kept.indexOf(mount) : null);
  const slots = byLocation((location) => design.slots[location].map(renumbered));
  return { ...design, mounts: design.mounts.filter((mount) => !moduleIn(mount)), slots };
}

function buildOf(given: Design): string {
  const { year: _year, clanName: _clanName, ...design } = designSchema.parse(withoutModules(given));
  if (design.kind !== 'mech') return JSON.stringify(design);
  const slots = byLocation((location) => {
    const held = design.slots[location];
    return [held.map((mount) => mount === null), held.map(String).sort()];
  });
  return JSON.stringify({ ...design, slots });
}

/** Editions of one unit may order a location's equipment differently. */
export const isSameBuild = (a: Design, b: Design) => a === b || buildOf(a) === buildOf(b);

/** Our own element for a design that the reader may not have. Like MegaMek's, it holds gzip in base 64. */
export function designElement(design: Design): XmlElement {
  const packed = gzipSync(strToU8(JSON.stringify({ version: DATA_VERSION, ...withoutModules(design) })), { mtime: 0 });
  return { ...element('design', {}), text: Buffer.from(packed).toString('base64') };
}

function readOurs(bytes: Uint8Array): Result<Found, string[]> {
  const json = parseJson(decode(bytes));
  const design = json.ok ? parseFields(embeddedDesignSchema, upgraded(json.value)) : json;
  return design.ok ? ok({ design: design.value, notes: [] }) : design;
}

function readMegaMeks(bytes: Uint8Array, approximate: boolean, fileName = ''): Result<Found, string[]> {
  return (/\.blk$/i.test(fileName) ? readBlk : readMtf)(decodeText(bytes), approximate);
}

/** A reader of the designs that one list carries. It gives undefined for a unit that is only named. */
export function embeddedDesigns(approximate = false): (entity: XmlElement) => Result<Found, string[]> | undefined {
  let room = MAX_EMBEDDED_BYTES;

  function unpack(base64: string): Result<Uint8Array, string[]> {
    const packed = Buffer.from(base64, 'base64');
    const chunks: Uint8Array[] = [];
    const stream = new Gunzip((chunk) => {
      room -= chunk.length;
      chunks.push(chunk);
    });
    try {
      for (let at = 0; at < packed.length && room >= 0; at += CHUNK_BYTES)
        stream.push(packed.subarray(at, at + CHUNK_BYTES), at + CHUNK_BYTES >= packed.length);
    } catch {
      return refuse(['The data is damaged.']);
    }
    if (room < 0) return refuse([`A list's designs are at most ${MAX_EMBEDDED_BYTES / 2 ** 20} MB in all.`]);
    return ok(Buffer.concat(chunks));
  }

  return (entity) => {
    const [ours] = childrenOf(entity, 'lancepost').flatMap((extras) => childrenOf(extras, 'design'));
    const source = ours ?? childrenOf(entity, 'construction_data')[0];
    if (!source) return undefined;
    const bytes = unpack(source.text ?? '');
    if (!bytes.ok) return bytes;
    return ours ? readOurs(bytes.value) : readMegaMeks(bytes.value, approximate, source.attributes.filename);
  };
}
