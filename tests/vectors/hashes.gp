\\ The hashes of docs/formats.md on the curves of embedding degree 24 and 48, after RFC 9380. It needs sha512sum.
\\ Use: echo 'write_hashes(["bls24_509", "bls48_581"], ".")' | gp -q -s 2G bls.gp hashes.gp

bytes(text) = Vec(Vecsmall(text));
sha512(v) =
{
  my(line = externstr(Str("printf '", concat([strprintf("\\%03o", n) | n <- v]), "' | sha512sum"))[1]);
  digits(2^512 + eval(Str("0x", concat(Vec(line)[1 .. 128]))), 256)[2 .. 65];
}
xmd(message, tag, size) =
{
  my(suffix = concat(bytes(tag), #tag), block = vector(64), all = []);
  my(seed = sha512(concat([vector(128), bytes(message), [size \ 256, size % 256, 0], suffix])));
  for (n = 1, ceil(size / 64),
    block = sha512(concat([vector(64, j, bitxor(block[j], seed[j])), [n], suffix])); all = concat(all, block));
  all;
}
hash_to_numbers(message, tag, modulus, count) =
{
  my(size = ceil((#binary(modulus) + if (k == 24, 192, 256)) / 8), v = xmd(message, tag, count * size));
  vector(count, n, fromdigits(v[(n - 1) * size + 1 .. n * size], 256) % modulus);
}

sgn0(a) = my(v = [n | n <- Vecrev(numbers(a)), n]); #v && v[1] % 2;
is_square(a, degree) = a^((p^degree - 1) / 2) != -1;
svdw(t, B, degree) =
{
  my(g = (x -> x^3 + B), Z, c3, t1, t2, t3, y);
  forstep (n = 2, oo, 1, Z = one * (-1)^n * (n \ 2);
    if (g(Z) && is_square(-3 * g(Z), degree) && (is_square(g(Z), degree) || is_square(g(-Z / 2), degree)), break));
  c3 = sqrt(-3 * Z^2 * g(Z)); if (sgn0(c3), c3 = -c3);
  t1 = 1 - t^2 * g(Z); t2 = 1 + t^2 * g(Z); t3 = 1 / (t1 * t2);
  foreach ([-Z / 2 - t * t1 * t3 * c3, -Z / 2 + t * t1 * t3 * c3, Z - 4 * g(Z) / (3 * Z^2) * (t2^2 * t3)^2], x,
    if (is_square(g(x), degree), y = sqrt(g(x)); return ([x, if (sgn0(y) == sgn0(t), y, -y)])));
}

hash_g1(message, tag) =
{
  my(v = [[Mod(polcoef(a.pol, 0), p) | a <- svdw(one * n, b, 1)] | n <- hash_to_numbers(message, tag, p, 2)]);
  ellmul(E1, elladd(E1, v[1], v[2]), 1 - x0);
}
frobenius(Q, n) = [(Q[j] * w^((j + 1) * twist))^(p^n) / w^((j + 1) * twist) | j <- [1, 2]];
hash_g2(message, tag) =
{
  my(v = hash_to_numbers(message, tag, p, 2 * d));
  my(Q = elladd(E2, svdw(element(v[1 .. d]), E2.a6, d), svdw(element(v[d + 1 .. 2 * d]), E2.a6, d)));
  my(S = ellsub(E2, ellmul(E2, frobenius(Q, d), 2), Q));
  for (j = 0, d - 1, S = elladd(E2, S, frobenius(ellmul(E2, Q, (x0 - 1) * x0^(d - 1 - j)), j)));
  S;
}
hash_gt(message, tag) =
{
  my(v = hash_to_numbers(message, tag, p, k));
  sum(j = 1, 6, element(v[(j - 1) * d + 1 .. j * d]) * w^[0, 2, 4, 1, 3, 5][j])^(3 * (p^k - 1) / r);
}

write_hashes(names, dir) =
{
  foreach ([curve | curve <- CURVES, setsearch(Set(names), curve[1])], curve, setup(curve);
    my(fd = fileopen(Str(dir, "/", name, ".hash.txt"), "w"), tag = "CHAR3-V01-TEST");
    my(put = ((group, message, value) -> filewrite(fd, strjoin(["hash", group, tag, message, value], " "))));
    foreach (["abc", "alice@example.org"], message,
      put("g1", message, short(hash_g1(message, tag), 1));
      put("g2", message, short(hash_g2(message, tag), 2));
      put("scalar", message, strprintf(Str("%0", 2 * ceil(#binary(r) / 8), "x"), hash_to_numbers(message, tag, r, 1)[1])));
    put("gt", "abc", t6(hash_gt("abc", tag)));
    fileclose(fd));
}
