\\ Known answers for the characteristic-three curves, in the formats of docs/formats.md.
\\ Pairing values come from PARI's generic Tate pairing over F_{3^(6m)}, not from a closed form.
\\ Use: echo 'write_all(".", 1)' | gp -q -s 4G ternary.gp

s = 's; r = 'r; t = 't;  \\ variable priority: sigma, rho, then the base field
{CURVES = [["f3_79", 79, 26, -1, 1], ["f3_97", 97, 12, 1, 7], ["f3_163", 163, 80, -1, 1],
           ["f3_193", 193, 12, -1, 1], ["f3_239", 239, 24, -1, 1], ["f3_353", 353, 142, -1, 1]];}

trits(a) = Vecrev((a * g^0).pol, m);
cubic(a) = Vecrev(lift(a * rho^0), 3);
halves(z) = Vecrev(lift(z * sig^0), 2);
trits3(a) = concat(apply(trits, cubic(a)));
trits6(z) = concat(apply(trits3, halves(z)));
element(v) = subst(Polrev(v, 'x), 'x, g) * g^0;

pack(v) =
{
  v = Vec(v, 5 * ceil(#v / 5));
  concat([strprintf("%02x", sum(j = 1, 5, v[5 * i + j] * 3^(j - 1))) | i <- [0 .. #v / 5 - 1]]);
}

\\ Builds the tower, and an isomorphic simple extension in which PARI can pair.
setup(curve) =
{
  my(k, theta);
  [name, m, k, b, h] = curve; q = 3^m;
  g = ffgen(Mod(1, 3) * (t^m + t^k + 2), 't);
  E = ellinit([-1, b], g); l = ellcard(E) / h;
  rho = Mod(g^0 * r, r^3 - r - b); sig = Mod(rho^0 * s, s^2 + 1);
  theta = powers(g + rho + sig, 6 * m);
  Down = Mod(Mat([trits6(z)~ | z <- theta[1 .. 6 * m]]), 3); Up = Down^-1;
  G = ffgen('u^(6 * m) - Polrev(Up * trits6(theta[6 * m + 1])~, 'u), 'u);
  E6 = ellinit([-1, b], G);
}
up(z) = subst(lift(Polrev(Up * trits6(z)~, 'x)), 'x, G) * G^0;
down(z) =
{
  my(v = lift(Down * Colrev(z.pol, 6 * m))~);
  sum(i = 0, 5, element(v[i * m + 1 .. (i + 1) * m]) * rho^(i % 3) * sig^(i \ 3));
}

tate(P, Q) =
{
  if (P == [0] || Q == [0], return (sig^0));
  down(elltatepairing(E6, apply(up, P), [up(rho - Q[1]), up(sig * Q[2])], l)^((q^6 - 1) / l));
}
power(z, k) = down(up(z)^k);

point(P) = pack(if (P == [0], vector(m + 1), concat(trits(P[1]), select(c -> c, trits(P[2]))[1])));
affine(z) = my([z0, z1] = halves(z)); -(1 + z0) / z1;
full(z) = pack(trits6(z));
t2(z) = pack(if (z == 1, vector(3 * m), trits3(affine(z))));
t6(z) = pack(if (z == 1, vector(2 * m), trits3(affine(z))[m + 1 .. 3 * m]));
x6(z) =
{
  if (z == 1, return (pack(vector(m + 1))));
  my([a0, a1, a2] = cubic(affine(z)), u = a1 / a2);
  if (u^3 - u != b + (1 + a2^2) / a2^(3^((m + 1) / 2) + 3), error("factor-six relation"));
  pack(concat(trits(a2), trits(u)[1]));
}

rhs(x) = x^3 - x + b;
generator() =
{
  my(n = 3, x, y);
  until (issquare(rhs(x), &y), x = element(Vecrev(digits(n, 3))); n++);
  ellmul(E, [x, if (select(c -> c, trits(y))[1] == 1, y, -y)], h);
}
subgroup_point() = my(P); until (P != [0], P = ellmul(E, random(E), h)); P;
random3() = random(g) + random(g) * rho + random(g) * rho^2;

write_curve(dir) =
{
  my(fd = fileopen(Str(dir, "/", name, ".txt"), "w"), put = (v -> filewrite(fd, strjoin(v, " "))));
  my(B = generator(), P = subgroup_point(), Q = subgroup_point(), z, x, e = tate(P, Q));
  put(["order", l]); put(["generator g1", point(B)]); put(["generator g2", point(B)]);
  foreach (concat([[B, B], [P, Q], [Q, P], [P, P], [P, ellneg(E, P)], [[0], Q], [P, [0]]],
                  vector(4, i, [subgroup_point(), subgroup_point()])), v,
    z = tate(v[1], v[2]); put(["pair", point(v[1]), point(v[2]), full(z), t2(z), t6(z), x6(z)]));
  foreach (concat([0, 1, 2, 3, -1, l - 1, l, l + 1, q, q^2, 3^((m + 1) / 2), (q - 1) / 2],
                  vector(6, i, random(l))), k,
    put(["pow", t6(e), k, t6(power(e, k % l))]); put(["mul g1", point(P), k, point(ellmul(E, P, k))]));

  until (!issquare(rhs(x)), x = random(g));
  put(["reject g1", pack(concat(trits(x), 1)), "not-on-curve"]);
  put(["reject g1", pack(concat(trits(P[1]), 0)), "infinity-tag-with-nonzero-x"]);
  put(["reject g1", concat(concat(["f3"], Vec(point(P))[3 .. -1])), "byte-above-242"]);
  put(["reject g1", Str(point(P), "00"), "wrong-length"]);
  if ((m + 1) % 5, put(["reject g1", pack(concat(vector(m + 1), 1)), "nonzero-padding"]));
  if (h > 1, put(["reject g1", point([0 * g, g^0]), "order-7"]);
             put(["reject g1", point(elladd(E, P, [0 * g, g^0])), "order-7l"]));
  z = up(random3() + sig);
  put(["reject gt", pack(vector(6 * m)), "zero"]);
  put(["reject gt", full(-sig^0), "minus-one"]);
  put(["reject gt", full(down(z)), "not-in-t2"]);
  z = z^(q^3 - 1); put(["reject gt", t2(down(z)), "in-t2-not-t6"]);
  z = z^(q + 1); put(["reject gt", t6(down(z)), "in-t6-wrong-order"]);
  put(["reject gt", full(down(z)), "in-t6-wrong-order"]);
  put(["reject gt", pack(concat(trits(g), vector(m))), "a2-zero-a1-nonzero"]);
  put(["reject gt", pack(concat(vector(m), 1)), "a2-zero-trit-nonzero"]);
  until (trace(b + (1 + x^2) / x^(3^((m + 1) / 2) + 3)) != 0, x = random(g));
  put(["reject gt", pack(concat(trits(x), 0)), "no-factor-six-solution"]);
  if (h > 1, until (z != 1, z = up(random3() + sig)^((q^6 - 1) / h));
             put(["reject gt", x6(down(z) * e), "order-7l"]));
  fileclose(fd);
}

write_all(dir, seed) = foreach (CURVES, curve, setrand(seed); setup(curve); write_curve(dir));
