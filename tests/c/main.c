/* The C interface from C99, on every tuned curve. Usage: char3_c_tests FOLDER_OF_KNOWN_ANSWERS */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "harness.h"

const char3_curve* curve;
static int failures;
static void* allocated[4096];
static size_t allocations;

void check(int holds, const char* text, const char* file, int line) {
  if (holds) return;
  printf("%s:%d: on %s, %s failed. The last message: %s\n", file, line, char3_curve_name(curve), text,
         char3_message());
  ++failures;
}

Buffer bytes_of_size(size_t size) {
  unsigned char* bytes = malloc(size + 1);
  if (bytes == NULL || allocations == sizeof allocated / sizeof allocated[0]) abort();
  allocated[allocations++] = bytes;
  for (size_t i = 0; i <= size; ++i) bytes[i] = 0xa5;
  return (Buffer){bytes + 1, size};
}

Buffer room_for(char3_kind kind, size_t count) {
  return bytes_of_size(count * char3_value_size(curve, kind));
}

Buffer part_of(Buffer values, char3_kind kind, size_t index) {
  const size_t size = char3_value_size(curve, kind);
  return (Buffer){values.at + index * size, size};
}

Buffer seeded(char3_kind kind, size_t count, const char* seed) {
  const Buffer values = room_for(kind, count);
  for (size_t i = 0; i < count; ++i) {
    const Buffer value = part_of(values, kind, i);
    const unsigned char index = (unsigned char)i;
    OK(char3_hash(curve, kind, B(value), &index, 1, seed, strlen(seed)));
  }
  return values;
}

int are_equal(Buffer a, Buffer b) {
  int answer = -1;
  OK(char3_equal(curve, &answer, B(a), B(b)));
  return answer;
}

void release_buffers(void) {
  while (allocations > 0) free(allocated[--allocations]);
}

int main(int argc, char** argv) {
  if (argc != 2 || char3_curve_at(0) == NULL) return 2;
  for (size_t i = 0; char3_curve_at(i) != NULL; ++i) {
    curve = char3_curve_at(i);
    CHECK(char3_curve_named(char3_curve_name(curve)) == curve);
    test_known_answers(argv[1]);
    test_laws();
    test_refusals();
    release_buffers();
  }
  return failures == 0 ? 0 : 1;
}
