import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { describe, expect, it } from 'vitest';

/** From the top. Folders on one line are peers, and do not import each other. */
const LAYERS = [
  ['cli'],
  ['discord', 'table'],
  ['commands'],
  ['services'],
  ['store', 'views'],
  ['game'],
  ['campaign'],
  ['content'],
  ['formats'],
  ['language'],
  ['battle'],
  ['tactics'],
  ['rules'],
];
const depthOf = (folder: string) => LAYERS.findIndex((peers) => peers.includes(folder));
const folderOf = (path: string) => relative('src', path).split(sep)[0] ?? '';

const sources = readdirSync('src', { recursive: true, encoding: 'utf8' })
  .filter((name) => name.endsWith('.ts'))
  .map((name) => {
    const path = join('src', name);
    const text = readFileSync(path, 'utf8');
    const imports = [...text.matchAll(/(?:\bfrom |\bimport\(|^import )'([^']+)'/gm)].map((match) => match[1] ?? '');
    return { path, text, imports, folder: folderOf(path) };
  });

describe('the layers', () => {
  it('cover every source file', () => {
    expect(new Set(sources.map(({ folder }) => folder))).toEqual(new Set(LAYERS.flat()));
  });

  it('import only downwards', () => {
    const upwards = sources.flatMap(({ path, folder, imports }) =>
      imports
        .filter((name) => name.startsWith('.'))
        .map((name) => folderOf(join(dirname(path), name)))
        .filter((other) => other !== folder && depthOf(other) <= depthOf(folder))
        .map((other) => `${path} imports ${other}`),
    );
    expect(upwards).toEqual([]);
  });

  it('have no circle of imports, of types or of values', () => {
    const importsOf = new Map(
      sources.map(({ path, imports }) => [
        path,
        imports.filter((name) => name.startsWith('.')).map((name) => join(dirname(path), name).replace(/\.js$/, '.ts')),
      ]),
    );
    const cleared = new Set<string>();
    const circles: string[] = [];
    const visit = (path: string, trail: string[]) => {
      if (trail.includes(path)) circles.push([...trail.slice(trail.indexOf(path)), path].join(' → '));
      if (trail.includes(path) || cleared.has(path)) return;
      for (const next of importsOf.get(path) ?? []) visit(next, [...trail, path]);
      cleared.add(path);
    };
    for (const { path } of sources) visit(path, []);
    expect(circles).toEqual([]);
  });

  it('are pure from campaign down', () => {
    const impure = sources
      .filter(({ folder }) => depthOf(folder) >= depthOf('campaign'))
      .filter(
        ({ text, imports }) =>
          /Math\.random|Date\.now|new Date\(\)|\bprocess\./.test(text) ||
          imports.some((name) => /^node:|discord|sqlite|drizzle/.test(name)),
      );
    expect(impure.map(({ path }) => path)).toEqual([]);
  });

  it('read the environment only in cli', () => {
    expect(
      sources.filter(({ folder, text }) => folder !== 'cli' && text.includes('process.env')).map(({ path }) => path),
    ).toEqual([]);
  });
});
