\\ Known answers for the Barreto-Naehrig curves, in the formats of docs/formats.md.
\\ Pairing values come from a plain affine Miller loop over F_{p^12} and a plain final powering.
\\ Use: echo 'write_all(".", 1)' | gp -q -s 1G bn.gp

\\ name, u, b, i^2, real part of xi, and the standard generators [x, y, x0, x1, y0, y1] if any
{CURVES = [
  ["bn254_nogami", -(2^62 + 2^55 + 1), 2, -1, 1, 0],
  ["alt_bn128", 4965661367192848881, 3, -1, 9, [1, 2,
    10857046999023057135944570762232829481370756359578518086990519993285655852781,
    11559732032986387107991004021392285783925812861821192530917403151452391805634,
    8495653923123431417604973247489272438418190587263600148770280649306958101930,
    4082367875863433681332203403145435568316851327593401208105741076214120093531]],
  ["bn257", 1966080^3, 17, -7, 6, 0],
  ["bn462", 2^114 + 2^101 - 2^14 - 1, 5, -1, 2, [
    0x21a6d67ef250191fadba34a0a30160b9ac9264b6f95f63b3edbec3cf4b2e689db1bbb4e69a416a0b1e79239c0372e5cd70113c98d91f36b6980d,
    0x0118ea0460f7f7abb82b33676a7432a490eeda842cccfa7d788c659650426e6af77df11b8ae40eb80f475432c66600622ecaa8a5734d36fb03de,
    0x0257ccc85b58dda0dfb38e3a8cbdc5482e0337e7c1cd96ed61c913820408208f9ad2699bad92e0032ae1f0aa6a8b48807695468e3d934ae1e4df,
    0x1d2e4343e8599102af8edca849566ba3c98e2a354730cbed9176884058b18134dd86bae555b783718f50af8b59bf7e850e9b73108ba6aa8cd283,
    0x0a0650439da22c1979517427a20809eca035634706e23c3fa7a6bb42fe810f1399a1f41c9ddae32e03695a140e7b11d7c3376e5b68df0db7154e,
    0x073ef0cbd438cbe0172c8ae37306324d44d5e6b0c69ac57b393f1ab370fd725cc647692444a04ef87387aa68d53743493b9eba14cc552ca2a93a]]];}

setup(curve) =
{
  my(beta);
  [name, u, b, beta, c, standard] = curve;
  p = 36 * u^4 + 36 * u^3 + 24 * u^2 + 6 * u + 1; r = p - 6 * u^2;
  width = ceil((#binary(p) + 2) / 8);
  one = ffgen(p, 'x)^0; i2 = ffgen(Mod(1, p) * ('x^2 - beta), 'i); xi = c + i2;
  w = ffgen(Mod(1, p) * (('x^6 - c)^2 - beta), 'w); sig = w^3;
  E1 = ellinit([0, b], one); E2 = ellinit([0, b / xi], i2); E12 = ellinit([0, b], w);
}

int(a) = polcoef((a * one).pol, 0);
parts(a) = my(v = Vecrev((a * i2^0).pol, 2)); [v[2], v[1]];
up(a) = my(v = parts(a)); v[2] + v[1] * (w^6 - c);
\\ The F_{p^2} coefficient of w^j in z.
coef(z, j) = my(v = Vecrev((z * w^0).pol, 12)); v[j + 1] + v[j + 7] * xi;
hex(v) = concat([strprintf(Str("%0", 2 * width, "x"), n) | n <- v]);
coefs(z, js) = hex(concat([parts(coef(z, j)) | j <- js]));

flag(v, f) = v[1] += f << (8 * width - 2); hex(v);
g1(P) = hex(if (P == [0], [0, 0], apply(int, P)));
g2(Q) = hex(if (Q == [0], vector(4), concat(apply(parts, Q))));
short1(P) = if (P == [0], flag([0], 1), flag([int(P[1])], 2 + (int(P[2]) > int(-P[2]))));
short2(Q) = if (Q == [0], flag([0, 0], 1), flag(parts(Q[1]), 2 + (lex(parts(Q[2]), parts(-Q[2])) > 0)));
affine(z) = if (z == 1, 0, sig * (1 + z) / (1 - z));
full(z) = coefs(z, [5, 3, 1, 4, 2, 0]);
t2(z) = coefs(affine(z), [4, 2, 0]);
t6(z) =
{
  my([b0, b1, b2] = [coef(affine(z), j) | j <- [0, 2, 4]]);
  if (z != 1 && 3 * xi * b1 * b2 != 3 * b0^2 + xi, error("T6 relation"));
  coefs(affine(z), [2, 0]);
}

line(A, B, P) = P[2] - A[2] - (P[1] - A[1]) * if (A == B, 3 * A[1]^2 / (2 * A[2]), (B[2] - A[2]) / (B[1] - A[1]));
frob(Q) = [Q[1]^p, Q[2]^p];
optimal_ate(P, Q) =
{
  if (P == [0] || Q == [0], return (w^0));
  P = apply(int, P); Q = [up(Q[1]) * w^2, up(Q[2]) * w^3];
  my(R = Q, f = w^0, bits = binary(abs(6 * u + 2)));
  for (j = 2, #bits, f = f^2 * line(R, R, P); R = elladd(E12, R, R);
       if (bits[j], f *= line(R, Q, P); R = elladd(E12, R, Q)));
  if (u < 0, f = 1 / f; R = ellneg(E12, R));
  foreach ([frob(Q), ellneg(E12, frob(frob(Q)))], S, f *= line(R, S, P); R = elladd(E12, R, S));
  f^((p^12 - 1) / r);
}
pairing(P, Q) = optimal_ate(P, Q)^(2 * u * (6 * u^2 + 3 * u + 1));

\\ Without a standard: the least positive integer x on the curve, the smaller y, cofactor cleared.
generators() =
{
  my(n = 0, y, P, v = standard);
  if (v, return ([v[1 .. 2] * one, [v[3] + v[4] * i2, v[5] + v[6] * i2]]));
  until (issquare((n^3 + b) * one, &y), n++);
  P = [n * one, if (int(y) < int(-y), y, -y)]; n = 0;
  until (issquare(n^3 + b / xi, &y), n++);
  [P, ellmul(E2, [n * i2^0, if (lex(parts(y), parts(-y)) < 0, y, -y)], 2 * p - r)];
}

write_curve(dir) =
{
  my(fd = fileopen(Str(dir, "/", name, ".txt"), "w"), put = (v -> filewrite(fd, strjoin(v, " "))));
  my([B1, B2] = generators(), P = ellmul(E1, B1, random(r)), Q = ellmul(E2, B2, random(r)));
  my(e = pairing(P, Q), z, n = 0, S);
  if (e == 1 || pairing(ellmul(E1, P, 5), ellmul(E2, Q, 7)) != e^35, error("not bilinear"));
  put(["order", r]); put(["generator g1", short1(B1)]); put(["generator g2", short2(B2)]);
  foreach (concat([[B1, B2], [P, Q], [ellneg(E1, P), Q], [P, ellneg(E2, Q)], [[0], Q], [P, [0]]],
                  vector(5, j, [ellmul(E1, B1, random(r)), ellmul(E2, B2, random(r))])), v,
    z = pairing(v[1], v[2]); put(["pair", short1(v[1]), short2(v[2]), full(z), t2(z), t6(z)]));
  foreach ([[B1, B2], [P, Q]], v, put(["exact", short1(v[1]), short2(v[2]), full(optimal_ate(v[1], v[2]))]));
  foreach ([P, [0]], v, put(["point g1", short1(v), g1(v)]));
  foreach ([Q, [0]], v, put(["point g2", short2(v), g2(v)]));
  foreach (concat([0, 1, 2, -1, r - 1, r, r + 1, p, u, 2^256 - 1], vector(5, j, random(r))), k,
    put(["pow", t6(e), k, t6(e^k)]);
    put(["mul g1", short1(P), k, short1(ellmul(E1, P, k))]);
    put(["mul g2", short2(Q), k, short2(ellmul(E2, Q, k))]));

  until (!issquare((n^3 + b) * one), n++);
  put(["reject g1", flag([n], 2), "not-on-curve"]);
  put(["reject g1", hex([int(P[1]), int(P[2] + 1)]), "not-on-curve"]);
  put(["reject g1", hex([int(P[1]), int(P[2]) + p]), "coordinate-not-reduced"]);
  put(["reject g1", flag([1], 1), "infinity-flag-with-nonzero-x"]);
  put(["reject g1", hex([int(P[1])]), "short-form-without-flag"]);
  put(["reject g1", flag(apply(int, P), 2), "flag-on-long-form"]);
  S = random(E2);
  put(["reject g2", short2(S), "not-in-subgroup"]); put(["reject g2", g2(S), "not-in-subgroup"]);
  put(["reject g2", g2(ellmul(E2, S, r)), "order-divides-cofactor"]);
  z = random(w);
  put(["reject gt", hex(vector(12)), "zero"]);
  put(["reject gt", full(-w^0), "minus-one"]);
  put(["reject gt", full(z), "not-in-t2"]);
  z = z^(p^6 - 1); put(["reject gt", t2(z), "in-t2-not-t6"]);
  z = z^(p^2 + 1); put(["reject gt", t6(z), "in-t6-wrong-order"]);
  put(["reject gt", full(z), "in-t6-wrong-order"]);
  put(["reject gt", hex([0, 0, 0, 1]), "b1-zero-b0-nonzero"]);
  fileclose(fd);
}

write_all(dir, seed) = foreach (CURVES, curve, setrand(seed); setup(curve); write_curve(dir));
