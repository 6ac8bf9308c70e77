/* The lines of tests/vectors that the C interface has calls for. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "harness.h"

static char* word(void) { return strtok(NULL, " \n"); }

static char3_kind kind_named(const char* name) {
  if (strcmp(name, "scalar") == 0) return CHAR3_SCALAR;
  return strcmp(name, "g1") == 0 ? CHAR3_G1 : strcmp(name, "g2") == 0 ? CHAR3_G2 : CHAR3_GT;
}

static Buffer from_hex(const char* hex) {
  const Buffer bytes = bytes_of_size(strlen(hex) / 2);
  for (size_t i = 0; i < bytes.size; ++i) {
    const char digits[] = {hex[2 * i], hex[2 * i + 1], 0};
    bytes.at[i] = (unsigned char)strtoul(digits, NULL, 16);
  }
  return bytes;
}

/* The default form if no form has that size. */
static char3_form form_of(char3_kind kind, Buffer bytes) {
  char3_form form = CHAR3_FORM_LONG;
  while (form != CHAR3_FORM_DEFAULT && char3_encoded_size(curve, kind, form) != bytes.size) --form;
  return form;
}

static Buffer decoded(char3_kind kind, const char* hex) {
  const Buffer bytes = from_hex(hex);
  const Buffer value = room_for(kind, 1);
  OK(char3_decode(curve, kind, form_of(kind, bytes), B(value), B(bytes)));
  return value;
}

static int encodes_as(char3_kind kind, Buffer value, const char* hex) {
  const Buffer expected = from_hex(hex);
  const Buffer bytes = bytes_of_size(expected.size);
  OK(char3_encode(curve, form_of(kind, expected), B(bytes), B(value)));
  return memcmp(bytes.at, expected.at, bytes.size) == 0;
}

/* By Horner's rule, in scalars. */
static Buffer from_decimal(const char* text) {
  const Buffer k = room_for(CHAR3_SCALAR, 1);
  const Buffer small = room_for(CHAR3_SCALAR, 1);
  const int sign = *text == '-' ? -1 : 1;
  OK(char3_identity(curve, CHAR3_SCALAR, B(k)));
  for (text += sign < 0; *text != 0; ++text) {
    OK(char3_scalar_from_integer(curve, B(small), 10));
    OK(char3_multiply(curve, B(k), B(k), B(small)));
    OK(char3_scalar_from_integer(curve, B(small), (int64_t)sign * (*text - '0')));
    OK(char3_add(curve, B(k), B(k), B(small)));
  }
  return k;
}

static void check_pairing(void) {
  const Buffer p = decoded(CHAR3_G1, word());
  const Buffer q = decoded(CHAR3_G2, word());
  const Buffer e = room_for(CHAR3_GT, 1);
  const Buffer c = room_for(CHAR3_COMPRESSED, 1);
  OK(char3_pair(curve, B(e), B(p), B(q)));
  OK(char3_compress(curve, B(c), B(e)));
  for (const char* hex = word(); hex != NULL; hex = word()) {
    CHECK(encodes_as(CHAR3_GT, e, hex) && encodes_as(CHAR3_COMPRESSED, c, hex));
    CHECK(are_equal(decoded(CHAR3_COMPRESSED, hex), e));
  }
}

static void check_power(char3_kind kind) {
  const Buffer base = decoded(kind, word());
  const Buffer k = from_decimal(word());
  const char* expected = word();
  const Buffer result = room_for(kind, 1);
  OK((kind == CHAR3_GT ? char3_pow : char3_mul)(curve, B(result), B(base), B(k)));
  CHECK(encodes_as(kind, result, expected));
  OK((kind == CHAR3_GT ? char3_pow_vartime : char3_mul_vartime)(curve, B(base), B(base), B(k)));
  CHECK(encodes_as(kind, base, expected));
}

static void check_hash(char3_kind kind) {
  const char* tag = word();
  const char* message = word();
  const Buffer result = room_for(kind, 1);
  OK(char3_hash(curve, kind, B(result), message, strlen(message), tag, strlen(tag)));
  CHECK(encodes_as(kind, result, word()));
}

static void check_rejection(char3_kind kind) {
  const Buffer bytes = from_hex(word());
  const Buffer value = room_for(kind, 1);
  const char3_form form = form_of(kind, bytes);
  const int has_a_size = char3_encoded_size(curve, kind, form) == bytes.size;
  CHECK(char3_decode(curve, kind, form, B(value), B(bytes)) ==
        (has_a_size ? CHAR3_BAD_ENCODING : CHAR3_BAD_ARGUMENT));
}

/* Returns how many lines it checked. */
static int check_file(const char* folder, const char* suffix) {
  static char line[1 << 16];
  int count = 0;
  /* NOLINTNEXTLINE(bugprone-unused-return-value): a path that is cut short names no file */
  snprintf(line, sizeof line, "%s/%s%s", folder, char3_curve_name(curve), suffix);
  FILE* file = fopen(line, "r");
  if (file == NULL) return 0;
  while (fgets(line, sizeof line, file) != NULL) {
    const char* what = strtok(line, " \n");
    if (what == NULL) continue;
    ++count;
    if (strcmp(what, "pair") == 0) {
      check_pairing();
    } else if (strcmp(what, "pow") == 0) {
      check_power(CHAR3_GT);
    } else if (strcmp(what, "mul") == 0) {
      check_power(kind_named(word()));
    } else if (strcmp(what, "hash") == 0) {
      check_hash(kind_named(word()));
    } else if (strcmp(what, "reject") == 0) {
      check_rejection(kind_named(word()));
    } else {
      --count;
    }
    release_buffers();
  }
  fclose(file);
  return count;
}

void test_known_answers(const char* folder) {
  const int count = check_file(folder, ".txt") + check_file(folder, ".hash.txt");
  /* A curve from a row may have none. */
  CHECK(count > 0 || strcmp(char3_curve_name(curve), "alt_bn128") != 0);
}
