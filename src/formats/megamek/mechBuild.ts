// The lines of a `.mtf` that say how a mech is built: its shape, engine, gyro, cockpit, structure, armour and sinks.

import { GEAR, type GearName, isWeaponName } from '../../rules/equipment/catalogue.js';
import type { Part } from '../../rules/equipment/rows.js';
import type { Form } from '../../rules/units/anatomy.js';
import { atLine, cannotPlay, cited, type Fields, keyOf } from '../fileText.js';
import { readEquipment } from './equipment.js';
import type { Tech } from './spellings.js';
import { type Approximations, techIn } from './unitFile.js';

export interface MechBuild {
  form: Form;
  tech: Tech;
  engine: GearName;
  gyro: GearName;
  cockpit: GearName;
  heatSink: GearName;
  /** Its structure and armour, where they are not standard. */
  materials: GearName[];
  /** The parts that are played as standard ones, and so may fill any slots. */
  approximated: Part[];
}

/** Undefined for a shape that nothing here resembles. */
export function formOf(config: string): Form | undefined {
  const key = keyOf(config);
  return key.startsWith('quad') ? 'quad' : /^(biped|lam)/.test(key) ? 'biped' : undefined;
}

/** Words that add nothing to a kind's name. An engine over 400 is "large", and differs only in its slots. */
const NOISE =
  /\([^)]*\)+|^\d+|\b(is|clan|inner sphere|standard|large|fusion|engine|gyro|cockpit|structure|armou?r|myomer|heat sinks?)\b/gi;

/** Each field's part, the noun that ends its rows' names, and its standard row if it has one. */
const KINDS = {
  Engine: ['engine', 'engine', 'engine'],
  Gyro: ['gyro', 'gyro', 'gyro'],
  Cockpit: ['cockpit', 'cockpit', 'cockpit'],
  'Heat Sinks': ['heat sink', 'heat sink', 'heat sink'],
  Structure: ['structure', '', undefined],
  Armor: ['armour', '', undefined],
} as const;

/** Adds to the fields' problems what cannot even be approximated. */
export function readBuild(fields: Fields, approximations: Approximations): MechBuild {
  const [config, techBase, myomer] = ['Config', 'TechBase', 'Myomer'].map((name) => fields.optional(name));
  const form = formOf(config?.text ?? 'Biped');
  if (config && !form) fields.problems.push(cannotPlay(config, `Config ${cited(config.text)}`));
  else if (config && !/^(biped|quad)(omnime(ch|k))?$/.test(keyOf(config.text)))
    approximations.add(config, config.text, `a ${form}`, `Config ${cited(config.text)}`);
  if (techBase && !/^(innersphere|is|clan|mixed((is|clan)chassis)?)$/.test(keyOf(techBase.text)))
    fields.problems.push(cannotPlay(techBase, `TechBase ${cited(techBase.text)}`));
  // As in MegaMek, the slots decide what myomer it has.
  if (myomer && !/^(is|cl)?(masc|tsm|triplestrength)?$/.test(keyOf(myomer.text.replace(NOISE, ''))))
    approximations.add(myomer, `${myomer.text} myomer`, 'standard', `Myomer ${cited(myomer.text)}`);

  const tech = techIn(techBase);
  // Equipment that fills no slots.
  for (const line of [...fields.all('nocrit'), ...fields.all('Heat Sink Kit')]) {
    const [name = ''] = line.text.split(':');
    if (!/standard|^$/i.test(name) && !readEquipment(name, tech))
      approximations.add(line, name, 'dead weight', cited(name));
  }
  // A QuadVee has a second cockpit that its file does not mention.
  const approximated: Part[] = /vee/i.test(config?.text ?? '') ? ['cockpit'] : [];
  function kindOf(field: keyof typeof KINDS): GearName | undefined {
    const [part, noun, standard] = KINDS[field];
    const line = fields.optional(field);
    if (!line) return standard;
    if ((part === 'engine' || part === 'heat sink') && !/^\d/.test(line.text))
      fields.problems.push(atLine(line, `${field} must begin with a number: ${cited(line.text)}.`));
    const kind = line.text.slice(0, 80).replace(NOISE, '').trim();
    if (keyOf(kind) === '') return standard;
    // Engines are often marked both "(Clan)" and "(IS)", and are then the Clans'.
    const stated = /clan/i.test(line.text) ? 'clan' : /\bis\b|inner sphere/i.test(line.text) ? 'is' : tech;
    const item = readEquipment(`${kind.replace(/extra.?light/i, 'XL')} ${noun}`, stated)?.item;
    if (item && item !== 'ammo' && !isWeaponName(item) && GEAR[item].part === part) return item;
    approximations.add(line, `${kind} ${part}`, 'standard', `${field} ${cited(line.text)}`);
    approximated.push(part);
    return standard;
  }

  return {
    form: form ?? 'biped',
    tech,
    engine: kindOf('Engine') ?? 'engine',
    gyro: kindOf('Gyro') ?? 'gyro',
    cockpit: kindOf('Cockpit') ?? 'cockpit',
    heatSink: kindOf('Heat Sinks') ?? 'heat sink',
    materials: [kindOf('Structure'), kindOf('Armor')].filter((item) => item !== undefined),
    approximated,
  };
}
