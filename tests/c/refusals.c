/* A null pointer, a wrong size or bad bytes give a status and a message, and change no output. */
#include <string.h>

#include "harness.h"

static int is_untouched(Buffer out) {
  return out.at[0] == 0xa5 && memcmp(out.at, out.at + 1, out.size - 1) == 0;
}

#define REFUSES(status, call, words) \
  CHECK((call) == (status) && strstr(char3_message(), words) != NULL && is_untouched(out))
#define MISUSE(call, words) REFUSES(CHAR3_BAD_ARGUMENT, call, words)

static void test_handles(void) {
  CHECK(char3_curve_named("p256") == NULL && strstr(char3_message(), char3_curve_name(curve)) != NULL);
  CHECK(char3_curve_named(NULL) == NULL && char3_curve_name(NULL) == NULL);
  CHECK(char3_curve_named("ALT-BN128") == char3_curve_named("alt_bn128"));
  CHECK(char3_value_size(NULL, CHAR3_G1) == 0 && char3_value_size(curve, 5) == 0 &&
        char3_value_size(curve, -1) == 0);
  CHECK(char3_encoded_size(curve, CHAR3_G1, CHAR3_FORM_T6) == 0 &&
        char3_encoded_size(curve, CHAR3_GT, 7) == 0);
  CHECK(char3_encoded_size(curve, CHAR3_SCALAR, CHAR3_FORM_FULL) == 0);
  CHECK(char3_is_constant_time(curve) != char3_is_symmetric(curve));
  CHECK(!char3_is_symmetric(curve) || char3_security_bits(curve) == 0);
}

static void test_buffers(void) {
  const Buffer out = room_for(CHAR3_G1, 2);
  const Buffer ps = seeded(CHAR3_G1, 2, "points");
  const Buffer ks = seeded(CHAR3_SCALAR, 2, "scalars");
  const Buffer raw = room_for(CHAR3_G1, 2);
  const char3_curve* another = char3_curve_at(char3_curve_at(0) == curve ? 1 : 0);
  MISUSE(char3_mul(NULL, B(out), B(ps), B(ks)), "null");
  MISUSE(char3_mul((const char3_curve*)&out, B(out), B(ps), B(ks)), "not a handle");
  MISUSE(char3_mul(curve, NULL, out.size, B(ps), B(ks)), "out is a null");
  MISUSE(char3_mul(curve, B(out), NULL, ps.size, B(ks)), "first input is a null");
  MISUSE(char3_mul(curve, B(out), B(ps), NULL, ks.size), "second input is a null");
  MISUSE(char3_mul(curve, out.at, out.size - 1, B(ps), B(ks)), "each");
  MISUSE(char3_mul(curve, out.at, out.size / 2, B(ps), B(ks)), "room for 1");
  MISUSE(char3_mul(curve, B(out), ps.at, ps.size - 1, B(ks)), "each");
  MISUSE(char3_mul(curve, B(out), ps.at, 3, B(ks)), "must hold");
  MISUSE(char3_mul(curve, B(out), B(ps), ks.at, ks.size / 2), "length");
  MISUSE(char3_mul(curve, B(out), B(ps), NULL, 0), "empty");
  MISUSE(char3_mul(curve, B(out), B(ks), B(ps)), "must hold points of G1 or points of G2");
  MISUSE(char3_add(curve, B(out), B(ps), B(raw)), "must hold points of G1");
  MISUSE(char3_sum(curve, out.at, out.size / 2, NULL, 0), "at least one");
  MISUSE(char3_equal(curve, NULL, B(ps), B(ps)), "answer");
  MISUSE(char3_random(curve, 9, B(out)), "kind");
  MISUSE(char3_hash(curve, CHAR3_G1, out.at, out.size / 2, "m", 1, "", 0), "tag");
  MISUSE(char3_hash(curve, CHAR3_G1, out.at, out.size / 2, NULL, 1, "t", 1), "null");
  MISUSE(char3_hash_each(curve, CHAR3_G1, B(out), NULL, NULL, 2, "t", 1), "null");
  MISUSE(char3_wipe(NULL, 1), "null");
  if (another != NULL) MISUSE(char3_negate(another, B(out), B(ps)), "must hold");
  OK(char3_generator(curve, CHAR3_G1, raw.at, raw.size / 2));
  MISUSE(char3_negate(curve, B(out), B(raw)), "index 1");
}

/* The first value is good each time, and must not be written either. */
static void test_late_failures(void) {
  const Buffer out = room_for(CHAR3_SCALAR, 2);
  const Buffer ks = room_for(CHAR3_SCALAR, 2);
  const Buffer bytes = bytes_of_size(2 * char3_encoded_size(curve, CHAR3_SCALAR, CHAR3_FORM_DEFAULT));
  OK(char3_identity(curve, CHAR3_SCALAR, B(ks)));
  OK(char3_generator(curve, CHAR3_SCALAR, ks.at, ks.size / 2));
  REFUSES(CHAR3_NO_INVERSE, char3_invert(curve, B(out), B(ks)), "inverse");
  MISUSE(char3_encode(curve, CHAR3_FORM_DEFAULT, B(out), B(ks)), "encodings take");
  OK(char3_encode(curve, CHAR3_FORM_DEFAULT, B(bytes), B(ks)));
  MISUSE(char3_decode(curve, CHAR3_SCALAR, CHAR3_FORM_DEFAULT, B(out), bytes.at, bytes.size - 1),
         "encodings take");
  for (size_t i = bytes.size / 2; i < bytes.size; ++i) bytes.at[i] = 0xff;
  REFUSES(CHAR3_BAD_ENCODING, char3_decode(curve, CHAR3_SCALAR, CHAR3_FORM_DEFAULT, B(out), B(bytes)),
          "index 1");
}

void test_refusals(void) {
  test_handles();
  test_buffers();
  test_late_failures();
}
