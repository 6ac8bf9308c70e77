/* What the tests of the C interface share. */
#ifndef CHAR3_TESTS_C_HARNESS_H
#define CHAR3_TESTS_C_HARNESS_H

#include <char3/char3.h>

/* A buffer that lasts until release_buffers(). It starts at an odd address, since any must serve. */
typedef struct {
  unsigned char* at;
  size_t size;
} Buffer;

/* The two arguments for a buffer. */
#define B(buffer) (buffer).at, (buffer).size

#define CHECK(condition) check(condition, #condition, __FILE__, __LINE__)
#define OK(call) CHECK((call) == CHAR3_OK)

extern const char3_curve* curve; /* the one under test */

void check(int holds, const char* text, const char* file, int line);
Buffer bytes_of_size(size_t size);
/* Room for values. It is filled with a pattern, which is no value. */
Buffer room_for(char3_kind kind, size_t count);
Buffer part_of(Buffer values, char3_kind kind, size_t index);
/* Distinct values, which depend on the seed alone. */
Buffer seeded(char3_kind kind, size_t count, const char* seed);
int are_equal(Buffer a, Buffer b);
void release_buffers(void);

void test_known_answers(const char* folder);
void test_laws(void);
void test_refusals(void);

#endif
