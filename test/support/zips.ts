// Zips, sound and unsound. They are written by hand, since no library writes one that lies.
import zlib from 'node:zlib';
import { ARCHIVE_LIMITS } from '../../shared/src/limits.js';
import { skillText } from './examples.js';

interface Part {
  name: string;
  content?: string | Buffer;
  mode?: number;
  flags?: number;
  method?: number;
  /** These replace the truth. */
  data?: Buffer;
  size?: number;
  crc?: number;
  localName?: string;
  offset?: number;
  unlisted?: boolean;
}

const numbers = (...fields: [bytes: number, value: number][]) =>
  Buffer.concat(
    fields.map(([bytes, value]) => {
      const field = Buffer.alloc(bytes);
      field.writeUIntLE(value, 0, bytes);
      return field;
    }),
  );

export function zipWith(parts: Part[], count?: number) {
  const [body, directory]: Buffer[][] = [[], []];
  let at = 0;
  for (const part of parts) {
    const { mode = 0o100644, flags = 0, method = part.content || part.data ? 8 : 0 } = part;
    const [content, name] = [Buffer.from(part.content ?? ''), Buffer.from(part.name)];
    const data = part.data ?? (method === 8 ? zlib.deflateRawSync(content) : content);
    const sizes = numbers([4, part.crc ?? zlib.crc32(content)], [4, data.length], [4, part.size ?? content.length]);
    const header = [numbers([2, 20], [2, flags], [2, method], [4, 0x210000]), sizes, numbers([2, name.length], [2, 0])];
    const local = Buffer.concat([Buffer.from('PK\x03\x04'), ...header, Buffer.from(part.localName ?? part.name), data]);
    const place = numbers([6, 0], [2, 0], [2, mode], [4, part.offset ?? at]);
    if (!part.unlisted) directory.push(Buffer.concat([Buffer.from('PK\x01\x02\x14\x03'), ...header, place, name]));
    if (part.offset !== undefined) continue;
    body.push(local);
    at += local.length;
  }
  const [records, listed] = [Buffer.concat(directory), count ?? directory.length];
  const end = numbers([4, 0], [2, listed], [2, listed], [4, records.length], [4, at], [2, 0]);
  return Buffer.concat([...body, records, Buffer.from('PK\x05\x06'), end]);
}

export const partsOf = (files: Record<string, string | Buffer>): Part[] =>
  Object.entries(files).map(([name, content]) => ({ name, content }));
export const linkPart = (name: string, target: string): Part => ({ name, content: target, mode: 0o120777 });

const SKILL = { name: 'tide-tables/SKILL.md', content: skillText({}) };
const beside = (...parts: Part[]) => zipWith([SKILL, ...parts]);
const times = (count: number, part: (i: number) => Part) => Array.from({ length: count }, (_, i) => part(i));

/** Deflated zeros, without ever holding them. */
function zeros(megabytes: number) {
  const block = zlib.deflateRawSync(Buffer.alloc(1_000_000), { finishFlush: zlib.constants.Z_FULL_FLUSH });
  return Buffer.concat([...Array(megabytes).fill(block), zlib.deflateRawSync('')]);
}

/** Each with what its refusal says. */
export const REFUSED_ARCHIVES: Record<string, [make: () => Buffer, says: RegExp]> = {
  'an empty file': [() => Buffer.alloc(0), /damaged, or is not a zip/],
  'a text': [() => Buffer.from(SKILL.content), /damaged, or is not a zip/],
  'its end cut off': [() => beside().subarray(0, -30), /damaged, or is not a zip/],
  'a wrong checksum': [() => zipWith([{ ...SKILL, crc: 1 }]), /SKILL\.md" fails its checksum/],
  'garbled data': [() => zipWith([{ ...SKILL, data: Buffer.alloc(40, 255) }]), /cannot be unpacked/],
  'an encrypted entry': [() => zipWith([{ ...SKILL, flags: 1 }]), /it is encrypted/],
  'strong encryption': [() => zipWith([{ ...SKILL, flags: 0x41 }]), /it is encrypted/],
  'another compression': [() => zipWith([{ ...SKILL, method: 12 }]), /another method than deflate/],
  'a path that climbs': [() => beside({ name: 'tide-tables/../../x' }), /entry .* leads out/],
  'a path that climbs by backslash': [() => beside({ name: 'tide-tables\\..\\..\\x' }), /entry .* leads out/],
  'an absolute path': [() => beside({ name: '/made-up/x' }), /entry .* leads out/],
  'a drive letter': [() => beside({ name: 'C:\\made-up\\x' }), /entry .* leads out/],
  'a zero in a name': [() => beside({ name: 'x\0.md' }), /no file's name/],
  'a link that climbs': [() => beside(linkPart('tide-tables/x', '../../x')), /link .* leads out/],
  'an absolute link': [() => beside(linkPart('x', '/made-up/x')), /link "x" leads out/],
  'a link with a backslash': [() => beside(linkPart('x', '..\\x')), /link "x" holds no plain path/],
  'a link named with a backslash': [() => beside(linkPart('a\\x', '..')), /link with a backslash/],
  'a link that climbs through another': [
    () => beside(linkPart('a/up', '..'), linkPart('x', 'a/up/..')),
    /link "x" leads out/,
  ],
  'links in a loop': [() => beside(linkPart('a', 'b'), linkPart('b', 'a')), /in a loop/],
  'an entry below a link': [() => beside(linkPart('a', 'tide-tables'), { name: 'a/SKILL.md' }), /more than one entry/],
  'the same entry twice': [() => beside(SKILL), /more than one entry/],
  'one name spelt twice': [() => beside({ name: './tide-tables//skill.MD' }), /more than one entry/],
  'an entry with two names': [() => beside({ name: 'aa/x', localName: '../x' }), /has two names/],
  'an entry that is not listed': [() => beside({ name: 'x', unlisted: true }), /some are not listed/],
  'a count that is too low': [() => zipWith([SKILL, ...times(30_000, (i) => ({ name: `${i}` }))], 1), /not listed/],
  'a count that is too high': [() => zipWith([SKILL], 9_000), /damaged/],
  'entries that share their data': [() => beside(...times(10_000, () => ({ ...SKILL, offset: 0 }))), /overlap/],
  'too many bytes': [() => Buffer.alloc(ARCHIVE_LIMITS.bytes + 1), /limit of 50,000,000 bytes/],
  'too many entries': [() => beside(...times(30_000, (i) => ({ name: `${i}` }))), /limit of 20,000 files/],
  'too many folders': [
    () => beside(...times(1_000, (i) => ({ name: `${i}/${'a/'.repeat(30)}x` }))),
    /limit of 20,000 files/,
  ],
  'too deep a path': [() => beside({ name: `${'a/'.repeat(40)}x` }), /limit of 32 levels/],
  'too long a path': [() => beside({ name: 'a'.repeat(60_000) }), /limit of 1,000 bytes/],
  'a bomb of 4 GB': [() => beside({ name: 'x', data: zeros(4_000), size: 4e9 }), /limit of 100,000,000 bytes/],
  'a bomb of 4 GB that claims 10 bytes': [() => beside({ name: 'x', data: zeros(4_000), size: 10 }), /not of the size/],
  'a bomb of 4 GB that claims 99 MB': [() => beside({ name: 'x', data: zeros(4_000), size: 99e6 }), /not of the size/],
  'many small bombs': [
    () => beside(...times(200, (i) => ({ name: `${i}`, data: zeros(1), size: 1e6 }))),
    /limit of 100,000,000 bytes/,
  ],
};

/** Just within the limits. */
export const HEAVY_ARCHIVES: Record<string, () => Buffer> = {
  '19,000 files': () => beside(...times(19_000, (i) => ({ name: `tide-tables/${i % 100}/${i}.md`, content: '# A\n' }))),
  'a file of 99 MB': () => beside({ name: 'tide-tables/notes.md', content: Buffer.alloc(99e6, 'High water.\n') }),
};
