// What calls.js adds to the C interface, and the example. The build puts this file beside both.
import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';

import { verify } from './bls_signature.mjs';
import load from './char3.mjs';

const char3 = await load();
const curve = char3.curve('bls12_381');
const generator = () => char3.call('generator', curve, char3.G1, char3.values(curve, char3.G1));

test('a curve has one handle, and a wrong name is told the right ones', () => {
  assert.equal(char3.curve('BLS12-381'), curve);
  assert.throws(() => char3.curve('p256'), { status: char3.BAD_ARGUMENT, message: /bls12_381/ });
  assert.throws(() => char3.curve('bls12_381\0x'), { message: /zero/ });
});

test('a 64-bit integer is a bigint', () => {
  const k = char3.call('scalar_from_integer', curve, char3.values(curve, char3.SCALAR), 2n ** 62n + 5n);
  const bytes = char3.call('encode', curve, char3.FORM_DEFAULT, new Uint8Array(32), k);
  assert.equal(Buffer.from(bytes).toString('hex'), '4000000000000005'.padStart(64, '0'));
});

test('a failure has the status and the message, and leaves the output', () => {
  const out = generator();
  const decode = () => char3.call('decode', curve, char3.G1, char3.FORM_SHORT, out, new Uint8Array(48).fill(0x9f));
  assert.throws(decode, { status: char3.BAD_ENCODING, message: /G1/ });
  assert.deepEqual(out, generator());
});

test('arguments that WebAssembly would convert are refused', () => {
  const room = char3.values(curve, char3.SCALAR);
  for (const kind of [undefined, '0', 0.5, 2 ** 32, [0]])
    assert.throws(() => char3.call('identity', curve, kind, room), TypeError);
  assert.throws(() => char3.call('scalar_from_integer', curve, room, 2n ** 63n), TypeError);
  assert.throws(() => char3.call('identity', curve, room), /takes 4 arguments/);
  assert.throws(() => char3.call('pairing', curve), /no char3_pairing/);
  assert.throws(() => char3.call('value_size', curve, char3.G1), /no char3_value_size/);
  assert.throws(() => char3.values(curve, char3.G3), TypeError);
  assert.throws(() => char3.values(curve, 9), { status: char3.BAD_ARGUMENT });
});

test('an answer is a number, so that no is false', () => {
  const point = generator();
  assert.equal(char3.call('equal', curve, new Int32Array(1), point, point), 1);
  assert.equal(char3.call('is_identity', curve, new Int32Array(1), point), 0);
  assert.throws(() => char3.call('is_identity', curve, new Int32Array(0), point), TypeError);
});

test('the memory grows during a call', () => {
  const before = char3.HEAPU8.length;
  const zeros = char3.call('identity', curve, char3.GT, char3.values(curve, char3.GT, Math.ceil(before / 500)));
  assert.ok(char3.HEAPU8.length > before);
  assert.equal(char3.call('is_identity', curve, new Int32Array(1), zeros), 1);
});

const folder = `${process.env.CHAR3_PUBLIC_VECTORS}/bls-signatures/verify`;
test("the example on Ethereum's cases", { skip: !existsSync(folder) }, () => {
  const names = readdirSync(folder);
  assert.ok(names.length > 0);
  for (const name of names) {
    const { input, output } = JSON.parse(readFileSync(`${folder}/${name}`));
    const bytes = [input.pubkey, input.message, input.signature].map((hex) => Buffer.from(hex.slice(2), 'hex'));
    assert.equal(verify(...bytes), output, name);
  }
});
