/// \file
/// The whole public interface. The characteristic-three curves are broken: never use them for secrets.
#pragma once

#include <char3/any_curve.hpp>
#include <char3/batch.hpp>
#include <char3/concept.hpp>
#include <char3/curves.hpp>
#include <char3/evm.hpp>
#include <char3/field_lists.hpp>
#include <char3/fold.hpp>
#include <char3/hash_steps.hpp>
#include <char3/logarithm.hpp>
#include <char3/pairing.hpp>
#include <char3/power.hpp>
#include <char3/scalar_lists.hpp>
#include <char3/secret.hpp>
#include <char3/study/counting.hpp>
#include <char3/version.hpp>
