\\ Elements of T6 whose coefficient of w is zero: the exceptional case of Karabina's decompression.
\\ Use: echo 'write_karabina()' | gp -q -s 1G bn.gp karabina.gp

\\ g = (X - s)/(X + s) has w-part -2 s X/(X^2 - xi), so the v^2 coefficient of X/(X^2 - xi) must vanish.
exceptional() =
{
  my(b1, X, roots = [], x = varhigher("b"), v = varhigher("v"));
  until (#roots, b1 = random(i2);
    X = Mod(x + b1 * v + (3 * x^2 + xi) / (3 * xi * b1) * v^2, v^3 - xi);
    my(D = X^2 - xi, omega = xi^((p^2 - 1) / 3), C = (j -> Mod(subst(lift(D), v, omega^j * v), v^3 - xi)));
    roots = polrootsmod(polcoef(lift(X * C(1) * C(2)), 2, v)));
  my(b0 = roots[1], Y = up(b0) + up(b1) * w^2 + up((3 * b0^2 + xi) / (3 * xi * b1)) * w^4, g = (Y - sig) / (Y + sig));
  if (coef(g, 1) != 0 || g^(p^4 - p^2 + 1) != 1, error("not exceptional"));
  g;
}

write_karabina() =
{
  my(fd = fileopen("karabina.txt", "w"));
  foreach (CURVES, curve, setrand(1); setup(curve); filewrite(fd, Str(name, " ", full(exceptional()))));
  \\ BLS12-381 has a tower of the same shape, with xi = 1 + i.
  my(x0 = -0xd201000000010000);
  p = (x0 - 1)^2 * (x0^4 - x0^2 + 1) / 3 + x0; width = 48; c = 1; one = ffgen(p, 'x)^0;
  i2 = ffgen(Mod(1, p) * ('x^2 + 1), 'i); xi = c + i2; w = ffgen(Mod(1, p) * (('x^6 - c)^2 + 1), 'w); sig = w^3;
  setrand(1); filewrite(fd, Str("bls12_381 ", full(exceptional())));
  fileclose(fd);
}
