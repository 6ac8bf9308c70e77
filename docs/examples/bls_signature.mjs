// Checks a BLS signature of the kind that Ethereum's consensus layer has, with the WebAssembly module.
// Put char3.mjs and char3.wasm beside this file, and run it with Node.
import load from './char3.mjs';

const char3 = await load();
const curve = char3.curve('bls12_381');
const utf8 = (text) => new TextEncoder().encode(text);
const tag = utf8('BLS_SIG_BLS12381G2_XMD:SHA-256_SSWU_RO_POP_');

const room = (kind) => char3.values(curve, kind);
const decode = (kind, bytes) => char3.call('decode', curve, kind, char3.FORM_SHORT, room(kind), bytes);
const isIdentity = (value) => char3.call('is_identity', curve, new Int32Array(1), value) === 1;
const joined = (a, b) => Uint8Array.of(...a, ...b);

/** Whether e(key, H(message)) = e(generator, signature). The key has 48 bytes, and the signature 96. */
export function verify(keyBytes, message, signatureBytes) {
  if (keyBytes.length !== 48 || signatureBytes.length !== 96) return false;
  let key, signature;
  try {
    [key, signature] = [decode(char3.G1, keyBytes), decode(char3.G2, signatureBytes)];
  } catch (error) {
    if (error.status === char3.BAD_ENCODING) return false;
    throw error;
  }
  const hash = char3.call('hash', curve, char3.G2, room(char3.G2), message, tag);
  const generator = char3.call('generator', curve, char3.G1, room(char3.G1));
  char3.call('negate', curve, generator, generator);
  const product = char3.call('pair_product', curve, room(char3.GT), joined(key, generator), joined(hash, signature));
  return !isIdentity(key) && isIdentity(product);
}

// @noble/curves made these.
const key = Buffer.from(
  'a4cafe0e4602bb74340d45b931591034894f6be4aae24c4e80931d622636bb4da64804903072c655995b423113f41705',
  'hex',
);
const signature = Buffer.from(
  '909781b0497477a7cde3b448ce05d0e98905e045cef00ab2195f9c2e97538cd6ffb6df6e8e97c9da68eac18662ba4d19' +
    '036a15790de67b8e2e735d49d1863c1d2fc29060b73d51fd6b4451e6ab29539f0c00f9d40fa24025f28867e336b3e639',
  'hex',
);
for (const message of ['a block', 'a fork']) console.log(`${message}: ${verify(key, utf8(message), signature)}`);
