// Times the WebAssembly module beside mcl-wasm and @noble/curves, on BLS12-381, and prints a table in Markdown.
// Usage: node versus_javascript.mjs MODULE FOLDER, where npm has installed those two in the folder.
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';

const [modulePath, peers] = process.argv.slice(2);
const require = createRequire(resolve(peers, 'index.js'));
const char3 = await (await import(pathToFileURL(modulePath))).default();
const mcl = require('mcl-wasm');
const { bls12_381: noble } = await import(pathToFileURL(require.resolve('@noble/curves/bls12-381.js')));
await mcl.init(mcl.BLS12_381);
mcl.setETHserialization(true);
mcl.setMapToMode(mcl.IRTF);
mcl.verifyOrderG2(true);

const message = new TextEncoder().encode('a message');
const tag = 'BLS_SIG_BLS12381G2_XMD:SHA-256_SSWU_RO_POP_'; // the one that mcl-wasm has
const tagBytes = new TextEncoder().encode(tag);
const hex = (bytes) => Buffer.from(bytes).toString('hex');

const curve = char3.curve('bls12_381');
const ours = (name, kind, ...inputs) => char3.call(name, curve, char3.values(curve, kind), ...inputs);
const hashed = (kind) => char3.call('hash', curve, kind, char3.values(curve, kind), message, tagBytes);
const encoded = (value, size) => char3.call('encode', curve, char3.FORM_DEFAULT, new Uint8Array(size), value);
const [k, p, q] = [char3.SCALAR, char3.G1, char3.G2].map(hashed);
const e = ours('pair', char3.GT, p, q);
const [kBytes, pBytes, qBytes] = [encoded(k, 32), encoded(p, 48), encoded(q, 96)];

const inMcl = (Type, bytes) => {
  const value = new Type();
  value.deserialize(bytes);
  return value;
};
const m = { k: inMcl(mcl.Fr, kBytes), p: inMcl(mcl.G1, pBytes), q: inMcl(mcl.G2, qBytes) };
m.e = mcl.pairing(m.p, m.q);
const n = { k: BigInt(`0x${hex(kBytes)}`), p: noble.G1.Point.fromBytes(pBytes), q: noble.G2.Point.fromBytes(qBytes) };
n.e = noble.pairing(n.p, n.q);

const multiples = [encoded(ours('mul', char3.G2, q, k), 96), mcl.mul(m.q, m.k).serialize(), n.q.multiply(n.k).toBytes()];
if (new Set(multiples.map(hex)).size !== 1) throw new Error('the libraries were given different values');

const contests = {
  'Pairing': [() => ours('pair', char3.GT, p, q), () => mcl.pairing(m.p, m.q), () => noble.pairing(n.p, n.q)],
  'Multiple in G1': [() => ours('mul', char3.G1, p, k), () => mcl.mul(m.p, m.k), () => n.p.multiply(n.k)],
  'Multiple in G2': [() => ours('mul', char3.G2, q, k), () => mcl.mul(m.q, m.k), () => n.q.multiply(n.k)],
  'Power in GT': [() => ours('pow', char3.GT, e, k), () => mcl.pow(m.e, m.k), () => noble.fields.Fp12.pow(n.e, n.k)],
  'Hash to G2': [() => hashed(char3.G2), () => mcl.hashAndMapToG2(message), () => noble.G2.hashToCurve(message, { DST: tag })],
  'Decoding in G2': [
    () => char3.call('decode', curve, char3.G2, char3.FORM_SHORT, char3.values(curve, char3.G2), qBytes),
    () => inMcl(mcl.G2, qBytes),
    () => noble.G2.Point.fromBytes(qBytes),
  ],
};

/** The microseconds of one call, in a turn of at least this length. */
function turn(work, milliseconds) {
  const start = performance.now();
  let calls = 0;
  for (; performance.now() - start < milliseconds; ++calls) work();
  return (1000 * (performance.now() - start)) / calls;
}

const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];

console.log('| | char3, µs | Times as fast as mcl-wasm | As @noble/curves |\n| --- | --: | --: | --: |');
for (const [name, works] of Object.entries(contests)) {
  for (const work of works) turn(work, 300); // until the engine has optimised it
  const rounds = Array.from({ length: 15 }, () => works.map((work) => turn(work, 20)));
  const ratios = [1, 2].map((peer) => median(rounds.map((times) => times[peer] / times[0])).toPrecision(3));
  console.log(`| ${name} | ${Math.round(median(rounds.map(([time]) => time)))} | ${ratios.join(' | ')} |`);
}
