/* Two parties agree on a value of GT. Each sends only a compressed pairing value, and the other computes on
 * it as it is. The argument names the curve. Nothing here authenticates a party. */
#include <char3/char3.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct {
  void* at;
  size_t size;
} Buffer;

/* The two arguments for a buffer. */
#define B(buffer) (buffer).at, (buffer).size

static void must(int succeeded) {
  if (succeeded) return;
  fprintf(stderr, "%s\n", char3_message());
  exit(1);
}

static Buffer allocate(size_t size) {
  const Buffer buffer = {malloc(size), size};
  if (buffer.at == NULL) abort();
  return buffer;
}

static void release(Buffer buffer) {
  char3_wipe(B(buffer));
  free(buffer.at);
}

int main(int argc, char** argv) {
  const char3_curve* curve = char3_curve_named(argc > 1 ? argv[1] : "bls12_381");
  must(curve != NULL);
  if (char3_security_bits(curve) == 0)
    puts("This curve is broken, or not rated: it must not protect anything.");

  Buffer secrets[2], wire[2], shared[2];
  const Buffer base = allocate(char3_value_size(curve, CHAR3_COMPRESSED));
  for (int i = 0; i < 2; ++i) { /* each sends g^secret */
    secrets[i] = allocate(char3_value_size(curve, CHAR3_SCALAR));
    shared[i] = allocate(char3_value_size(curve, CHAR3_GT));
    wire[i] = allocate(char3_encoded_size(curve, CHAR3_GT, CHAR3_FORM_T6));
    must(char3_random(curve, CHAR3_SCALAR, B(secrets[i])) == CHAR3_OK);
    must(char3_generator(curve, CHAR3_COMPRESSED, B(base)) == CHAR3_OK);
    must(char3_pow(curve, B(shared[i]), B(base), B(secrets[i])) == CHAR3_OK);
    must(char3_encode(curve, CHAR3_FORM_T6, B(wire[i]), B(shared[i])) == CHAR3_OK);
  }
  for (int i = 0; i < 2; ++i) { /* and raises what it received to its own secret */
    int is_trivial = 0;
    must(char3_decode(curve, CHAR3_COMPRESSED, CHAR3_FORM_T6, B(base), B(wire[1 - i])) == CHAR3_OK);
    must(char3_is_identity(curve, &is_trivial, B(base)) == CHAR3_OK);
    if (is_trivial) abort(); /* decoders accept the identity */
    must(char3_pow(curve, B(shared[i]), B(base), B(secrets[i])) == CHAR3_OK);
  }

  int agree = 0;
  must(char3_equal(curve, &agree, B(shared[0]), B(shared[1])) == CHAR3_OK);
  printf("They %s, after %zu bytes each way.\n", agree ? "agree" : "differ", wire[0].size);
  for (int i = 0; i < 2; ++i) {
    release(secrets[i]);
    release(wire[i]);
    release(shared[i]);
  }
  release(base);
  return !agree;
}
