\\ Writes ternary_rows.txt: gp -q ternary_rows.gp > ternary_rows.txt
print("# m k b cofactor: every row up to m = 110 with a cofactor below 2^24 and below the order, from ternary_rows.gp.");
{
for (m = 5, 110,
  if (gcd(m, 6) > 1, next);
  my(curves = List(), g = ffgen(3^m));
  foreach([-1, 1], b,
    my(n = ellcard(ellinit([-1, b], g)), f = factor(n, 2^24)[, 1], r = f[#f], h = n / r);
    if (ispseudoprime(r) && h < 2^24 && h < r && r > 13, listput(curves, [h, b])));
  foreach(vecsort(Vec(curves)), c,
    for (k = 1, m - 1,
      if (polisirreducible(Mod(1, 3) * (x^m + x^k + 2)), printf("%d %d %+d %d\n", m, k, c[2], c[1])))));
}
quit
