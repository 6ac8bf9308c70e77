/** \file
 * The C interface to the tuned curves, in C99. Link `char3::c`. docs/c.md is its manual.
 *
 * A *buffer* is a pointer and a size in bytes. A buffer of values holds any number of one kind, end to end,
 * each of char3_value_size() bytes, at any alignment. Calls work value by value unless they say otherwise.
 * The output comes first, must have exactly the size of the results, and may overlap an input.
 * A call that fails changes no output.
 *
 * The ternary curves, f3_*, and bn257 are broken: they must not protect anything.
 */
#ifndef CHAR3_H
#define CHAR3_H

/* NOLINTBEGIN(modernize-*): this is C */
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#pragma GCC visibility push(default)

/** How a call ended. */
typedef enum char3_status {
  CHAR3_OK = 0,           /**< it succeeded */
  CHAR3_BAD_ARGUMENT = 1, /**< a null pointer, a wrong size, or a value of another kind or curve */
  CHAR3_BAD_ENCODING = 2, /**< bytes that are not the encoding of a value */
  CHAR3_NO_INVERSE = 3,   /**< a scalar that is zero, or shares a factor with the order */
  CHAR3_NO_MEMORY = 4,    /**< an allocation failed */
  CHAR3_SYSTEM_ERROR = 5  /**< the system failed otherwise, as in giving random bytes */
} char3_status;

/** What a value is: one of the five constants below. */
typedef int char3_kind;
/** The kinds. */
enum {
  CHAR3_SCALAR = 0,    /**< an integer modulo the order of the groups */
  CHAR3_G1 = 1,        /**< a point of G1 */
  CHAR3_G2 = 2,        /**< a point of G2, which on a symmetric curve is G1 */
  CHAR3_GT = 3,        /**< an element of GT */
  CHAR3_COMPRESSED = 4 /**< an element of GT, in half the space */
};

/** A wire format: one of the constants below, which docs/formats.md defines. */
typedef int char3_form;
/** The forms. */
enum {
  CHAR3_FORM_DEFAULT = 0, /**< `short` for a point, `t6` for GT, and the only form of a scalar */
  CHAR3_FORM_FULL = 1,    /**< GT: the whole field element */
  CHAR3_FORM_T2 = 2,      /**< GT: a half of that */
  CHAR3_FORM_T6 = 3,      /**< GT: a third */
  CHAR3_FORM_X6 = 4,      /**< GT of a ternary curve: a sixth */
  CHAR3_FORM_SHORT = 5,   /**< a point: x, and which y */
  CHAR3_FORM_LONG = 6     /**< a point of a prime curve: x and y */
};

/** Why the latest call on this thread that failed did so. It never shows a value. The text lasts until the
 * next failure on this thread. */
const char* char3_message(void);

/** A curve. Handles last as long as the program, and threads may share them. */
typedef struct char3_curve char3_curve;

/** The tuned curve of that name, such as "bls12_381", or NULL if there is none. */
const char3_curve* char3_curve_named(const char* name);
/** The tuned curves in turn, from index 0, and then NULL. */
const char3_curve* char3_curve_at(size_t index);
/** Its name, or NULL for a null handle. */
const char* char3_curve_name(const char3_curve* curve);
/** The estimated cost of an attack, in bits. It is 0 for a curve that is broken or not rated. */
int char3_security_bits(const char3_curve* curve);
/** 1 if G2 is G1, else 0. */
int char3_is_symmetric(const char3_curve* curve);
/** 1 if the calls without `vartime` in their names run in constant time, else 0. */
int char3_is_constant_time(const char3_curve* curve);
/** The bytes that one value takes in memory, or 0 for a bad argument. */
size_t char3_value_size(const char3_curve* curve, char3_kind kind);
/** The bytes of one encoding, or 0 if there is no such form. */
size_t char3_encoded_size(const char3_curve* curve, char3_kind kind, char3_form form);

/** Fills `out` with the identity, or with the scalar 0. */
char3_status char3_identity(const char3_curve* curve, char3_kind kind, void* out, size_t out_size);
/** Fills `out` with the generator, or with the scalar 1. */
char3_status char3_generator(const char3_curve* curve, char3_kind kind, void* out, size_t out_size);
/** Fills `out` with uniform values, from the system's generator. */
char3_status char3_random(const char3_curve* curve, char3_kind kind, void* out, size_t out_size);
/** The hash of one message. The domain tag must not be empty. */
char3_status char3_hash(const char3_curve* curve, char3_kind kind, void* out, size_t out_size,
                        const void* message, size_t message_size, const void* tag, size_t tag_size);
/** The hashes of `count` messages, where number i is the buffer `messages[i]`, `sizes[i]`. */
char3_status char3_hash_each(const char3_curve* curve, char3_kind kind, void* out, size_t out_size,
                             const void* const* messages, const size_t* sizes, size_t count, const void* tag,
                             size_t tag_size);
/** One scalar: the integer modulo the order. */
char3_status char3_scalar_from_integer(const char3_curve* curve, void* out, size_t out_size, int64_t integer);
/** One scalar: a big-endian integer of any length, modulo the order. */
char3_status char3_scalar_reduce(const char3_curve* curve, void* out, size_t out_size, const void* bytes,
                                 size_t bytes_size);

/** The encodings of the values, end to end. */
char3_status char3_encode(const char3_curve* curve, char3_form form, void* bytes, size_t bytes_size,
                          const void* values, size_t values_size);
/** The values of encodings that lie end to end. Each is checked to be in its group. */
char3_status char3_decode(const char3_curve* curve, char3_kind kind, char3_form form, void* out,
                          size_t out_size, const void* bytes, size_t bytes_size);

/** `*answer` is 1 if each value of `a` equals that of `b`, else 0. GT and compressed values may be compared.
 */
char3_status char3_equal(const char3_curve* curve, int* answer, const void* a, size_t a_size, const void* b,
                         size_t b_size);
/** `*answer` is 1 if every value is the identity, or the scalar 0, else 0. */
char3_status char3_is_identity(const char3_curve* curve, int* answer, const void* a, size_t a_size);

/** a + b, of scalars or of points. */
char3_status char3_add(const char3_curve* curve, void* out, size_t out_size, const void* a, size_t a_size,
                       const void* b, size_t b_size);
/** a - b, likewise. */
char3_status char3_subtract(const char3_curve* curve, void* out, size_t out_size, const void* a,
                            size_t a_size, const void* b, size_t b_size);
/** -a, likewise. */
char3_status char3_negate(const char3_curve* curve, void* out, size_t out_size, const void* a, size_t a_size);
/** ab, of scalars or in GT. There either factor may be compressed, and the result is of the kind GT. */
char3_status char3_multiply(const char3_curve* curve, void* out, size_t out_size, const void* a,
                            size_t a_size, const void* b, size_t b_size);
/** 1/a, of a scalar or in GT. The result is of the same kind. */
char3_status char3_invert(const char3_curve* curve, void* out, size_t out_size, const void* a, size_t a_size);
/** From the kind GT to compressed values. They share their inversions. */
char3_status char3_compress(const char3_curve* curve, void* out, size_t out_size, const void* a,
                            size_t a_size);
/** The way back. */
char3_status char3_decompress(const char3_curve* curve, void* out, size_t out_size, const void* a,
                              size_t a_size);

/** Each point times its scalar. */
char3_status char3_mul(const char3_curve* curve, void* out, size_t out_size, const void* points,
                       size_t points_size, const void* scalars, size_t scalars_size);
/** The same, faster, for public scalars. */
char3_status char3_mul_vartime(const char3_curve* curve, void* out, size_t out_size, const void* points,
                               size_t points_size, const void* scalars, size_t scalars_size);
/** Each base to the power of its scalar. The bases may be compressed; the results are of the kind GT. */
char3_status char3_pow(const char3_curve* curve, void* out, size_t out_size, const void* bases,
                       size_t bases_size, const void* scalars, size_t scalars_size);
/** The same, faster, for public scalars. */
char3_status char3_pow_vartime(const char3_curve* curve, void* out, size_t out_size, const void* bases,
                               size_t bases_size, const void* scalars, size_t scalars_size);

/** One point: the sum of all. There must be at least one, to tell the group. */
char3_status char3_sum(const char3_curve* curve, void* out, size_t out_size, const void* points,
                       size_t points_size);
/** One point: the sum of the results of char3_mul(). There must be at least one. */
char3_status char3_multi_mul(const char3_curve* curve, void* out, size_t out_size, const void* points,
                             size_t points_size, const void* scalars, size_t scalars_size);
/** The same, much faster, for public scalars. */
char3_status char3_multi_mul_vartime(const char3_curve* curve, void* out, size_t out_size, const void* points,
                                     size_t points_size, const void* scalars, size_t scalars_size);
/** One value of the kind GT: the product of all, which may be compressed. */
char3_status char3_product(const char3_curve* curve, void* out, size_t out_size, const void* values,
                           size_t values_size);
/** One value of the kind GT: the product of the results of char3_pow(). */
char3_status char3_multi_pow(const char3_curve* curve, void* out, size_t out_size, const void* bases,
                             size_t bases_size, const void* scalars, size_t scalars_size);
/** The same, much faster, for public scalars. */
char3_status char3_multi_pow_vartime(const char3_curve* curve, void* out, size_t out_size, const void* bases,
                                     size_t bases_size, const void* scalars, size_t scalars_size);

/** The pairing of each point of G1 with its point of G2, of the kind GT. */
char3_status char3_pair(const char3_curve* curve, void* out, size_t out_size, const void* ps, size_t ps_size,
                        const void* qs, size_t qs_size);
/** One value: the product of those pairings, which share their final exponentiation. */
char3_status char3_pair_product(const char3_curve* curve, void* out, size_t out_size, const void* ps,
                                size_t ps_size, const void* qs, size_t qs_size);

/** Sets a buffer to zeros, in a way that the compiler cannot leave out. */
char3_status char3_wipe(void* bytes, size_t size);

#pragma GCC visibility pop

#ifdef __cplusplus
}
#endif
/* NOLINTEND(modernize-*) */

#endif
