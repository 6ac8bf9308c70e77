// What the module has beside the C functions. Emscripten puts this inside it; docs/c.md is its manual.

/** Runs `work` with the addresses of copies of the arrays, which are then wiped. */
function withCopies(arrays, work) {
  const addresses = [];
  try {
    for (const array of arrays) {
      const address = _malloc(array.length + 1);
      if (address === 0) throw new RangeError('there is not enough memory');
      addresses.push(address);
      HEAPU8.set(array, address);
    }
    return work(addresses);
  } finally {
    addresses.forEach((address, i) => {
      _char3_wipe(address, arrays[i].length);
      _free(address);
    });
  }
}

function failure(status) {
  return Object.assign(new Error(UTF8ToString(_char3_message())), { status });
}

/** The handle of a tuned curve. */
Module['curve'] = (name) => {
  const text = new TextEncoder().encode(`${name}\0`);
  if (text.indexOf(0) < text.length - 1) throw new TypeError('the name has a zero byte');
  const curve = withCopies([text], ([at]) => _char3_curve_named(at));
  if (!curve) throw failure(Module['BAD_ARGUMENT']);
  return curve;
};

/** Room for `count` values of a kind. */
Module['values'] = (curve, kind, count = 1) => {
  if (![curve, kind, count].every(Number.isInteger)) throw new TypeError('values() takes a curve, a kind and a count');
  const size = _char3_value_size(curve, kind);
  if (size === 0) throw failure(Module['BAD_ARGUMENT']);
  return new Uint8Array(count * size);
};

/**
 * Calls char3_NAME, and throws unless it succeeds. A Uint8Array stands for a buffer, which is a pointer and a
 * size, and an Int32Array for an `int*`. The first of those is the output. It is returned, or for an `int*` its
 * number, since an array would be true whatever it held.
 */
Module['call'] = (name, ...given) => {
  const routine = Module[`_char3_${name}`];
  if (!givesStatus.has(name)) throw new TypeError(`there is no char3_${name} that gives a status`);
  const isArray = (x) => x instanceof Uint8Array || (x instanceof Int32Array && x.length === 1);
  const fits = (x) => (typeof x === 'bigint' ? BigInt.asIntN(64, x) === x : typeof x === 'number' && (x | 0) === x);
  if (!given.every((x) => isArray(x) || fits(x)))
    throw new TypeError(`char3_${name} takes only Uint8Array, Int32Array(1), numbers of 32 bits and bigints of 64`);
  const arrays = given.filter(isArray).map((x) => new Uint8Array(x.buffer, x.byteOffset, x.byteLength));
  return withCopies(arrays, (addresses) => {
    const left = [...addresses];
    const flat = given.flatMap((x) => (x instanceof Uint8Array ? [left.shift(), x.length] : isArray(x) ? left.shift() : x));
    if (flat.length !== routine.length)
      throw new TypeError(`char3_${name} takes ${routine.length} arguments, and these make ${flat.length}`);
    const status = routine(...flat);
    if (status !== Module['OK']) throw failure(status);
    arrays[0]?.set(HEAPU8.subarray(addresses[0], addresses[0] + arrays[0].length));
    const output = given.find(isArray);
    return output instanceof Int32Array ? output[0] : output;
  });
};
