import { XMLParser, XMLValidator } from 'fast-xml-parser';
import { z } from 'zod';
import { ok, type Result, refuse } from '../../rules/result.js';
import { incomplete, oneLine } from '../fileText.js';

export const MAX_XML_DEPTH = 20;
export const MAX_XML_TAGS = 30_000;
const MAX_TAG_LENGTH = 10_000;
const EMBEDDED_DESIGN = /^construction_data[^>]{0,500}>[\sa-z\d+/=]*$/i;

/** When read, names are in lower case. */
export interface XmlElement {
  name: string;
  attributes: Partial<Record<string, string>>;
  children: XmlElement[];
  /** The first text inside it, as it stands in the file. */
  text?: string;
}

const ENTITIES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };

const unescaped = (text: string) =>
  text.replace(/&(amp|lt|gt|quot|apos|#\d{1,7}|#x[\da-fA-F]{1,6});/g, (whole, name: string) => {
    const code = Number(`0${name.slice(1)}`);
    return ENTITIES[name] ?? (code <= 0x10ffff ? String.fromCodePoint(code) : whole);
  });

/** XML 1.0 cannot hold control characters, even escaped. */
const escaped = (text: string) =>
  text.replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, ' ').replace(/[&<>"']|[^ -~]/gu, (sign) => `&#${sign.codePointAt(0)};`);

const parser = new XMLParser({
  preserveOrder: true,
  ignoreAttributes: false,
  attributeNamePrefix: '',
  parseTagValue: false,
  trimValues: false,
  processEntities: false,
  ignoreDeclaration: true,
  ignorePiTags: true,
  maxNestedTags: MAX_XML_DEPTH,
});

const nodesSchema = z.array(z.looseObject({ ':@': z.record(z.string(), z.string()).default({}) }));
const textSchema = z.array(z.object({ '#text': z.string().optional() }));

function elementsOf(parsed: unknown): XmlElement[] {
  return nodesSchema.parse(parsed).flatMap(({ ':@': given, ...node }) => {
    const [name, children] = Object.entries(node)[0] ?? [];
    if (name === undefined || name === '#text') return [];
    const attributes = Object.entries(given).map(([key, value]) => [key.toLowerCase(), unescaped(value)]);
    const text = textSchema.parse(children)[0]?.['#text'];
    return {
      name: name.toLowerCase(),
      attributes: Object.fromEntries(attributes),
      children: elementsOf(children),
      text,
    };
  });
}

/** The root element. Only XML's own five entities are known, so a small file cannot swell. */
export function readXml(text: string): Result<XmlElement> {
  if (/<!ENTITY/i.test(text)) return refuse('The file defines XML entities, which are not allowed. Remove them.');
  const tags = text.split('<').slice(1);
  if (tags.length > MAX_XML_TAGS) return refuse(`The file has ${tags.length} tags; the limit is ${MAX_XML_TAGS}.`);
  if (tags.some((tag) => tag.length > MAX_TAG_LENGTH && !EMBEDDED_DESIGN.test(tag))) {
    return refuse(`The file has a tag or text of over ${MAX_TAG_LENGTH} characters.`);
  }
  // Blank lines ahead of the declaration are harmless, though the standard forbids them.
  const body = text.replace(/<\?xml [^<>\n]*\?>/i, '');
  try {
    const valid = XMLValidator.validate(body);
    const outermost = /<(unit|record|entity)\b/i.exec(body)?.[1];
    if (valid !== true && outermost && !new RegExp(`</${outermost}\\s*>`, 'i').test(body))
      return refuse(incomplete(`it ends before </${outermost}>`));
    if (valid !== true) return refuse(`Line ${valid.err.line}: broken XML. ${oneLine(valid.err.msg.slice(0, 150))}`);
    const [root, second] = elementsOf(parser.parse(body));
    return root && !second ? ok(root) : refuse('An XML file has exactly one outermost element.');
  } catch (error) {
    const tooDeep = error instanceof Error && /nested/i.test(error.message);
    return refuse(tooDeep ? `The XML is nested more than ${MAX_XML_DEPTH} deep.` : 'The XML is broken.');
  }
}

export const childrenOf = (parent: XmlElement, name: string) => parent.children.filter((child) => child.name === name);

/** Attributes that are undefined or false are left out. */
export function element(
  name: string,
  attributes: Record<string, string | number | boolean | undefined>,
  children: XmlElement[] = [],
): XmlElement {
  const given = Object.entries(attributes).filter(([, value]) => value !== undefined && value !== false);
  return { name, attributes: Object.fromEntries(given.map(([key, value]) => [key, String(value)])), children };
}

function linesFor({ name, attributes, children, text }: XmlElement): string[] {
  const tag = [name, ...Object.entries(attributes).map(([key, value = '']) => `${key}="${escaped(value)}"`)].join(' ');
  if (text) return [`<${tag}>${escaped(text)}</${name}>`];
  if (children.length === 0) return [`<${tag}/>`];
  return [`<${tag}>`, ...children.flatMap(linesFor).map((line) => `  ${line}`), `</${name}>`];
}

export const writeXml = (root: XmlElement) =>
  ['<?xml version="1.0" encoding="UTF-8"?>', ...linesFor(root), ''].join('\n');
