/// \file
/// Pairing-friendly curves over prime fields, given at run time, after Enge and Milan, "Implementing
/// cryptographic pairings at standard security levels". Link `char3::families`. Nothing here runs in constant
/// time: it is for comparing curves and algorithms.
#pragma once

#include <char3/char3.hpp>
#include <char3/families/any.hpp>
#include <char3/families/curve_file.hpp>
#include <char3/families/pairing.hpp>
#include <char3/families/tuned.hpp>
