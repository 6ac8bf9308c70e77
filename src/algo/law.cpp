#include "algo/law.hpp"

namespace char3::algo {

void Product::multiply(const Factors& form, const void* factor, bool invert) {
  if (invert) {
    form.inverse(inverse_, factor);
    factor = inverse_;
  }
  if (started_) {
    form.multiply(spare_, value_, factor);
  } else if (form.lift != nullptr) {
    form.lift(spare_, factor);
  } else {
    std::memcpy(spare_, factor, form.size);
  }
  std::swap(spare_, value_);
  started_ = true;
}

void Product::raise(std::size_t times) {
  for (std::size_t i = 0; i < times; ++i) apply(law.raise);
}

const void* Product::value() {
  if (!started_) law.identity(value_);
  return value_;
}

void Bases::operator()(const Law& law, void* out, std::size_t i) const {
  if (load != nullptr) return load(out, values[i]);
  std::memcpy(out, values[i], law.elements.size);
}

Bases Bases::subspan(std::size_t begin, std::size_t size) const {
  return {values.subspan(begin, size), load, load_entry};
}

const Factors& Bases::form(const Law& law) const {
  return load_entry != nullptr ? law.entries : law.elements;
}

void Bases::load_factor(const Law& law, void* out, std::size_t i) const {
  load_entry != nullptr ? load_entry(out, values[i]) : (*this)(law, out, i);
}

void multiply_all(const Bases& factors, Product& result) {
  const Factors& form = factors.form(result.law);
  const auto factor = CHAR3_ROOM(form.size, 1);
  for (std::size_t i = 0; i < factors.values.size(); ++i) {
    factors.load_factor(result.law, factor[0], i);
    result.multiply(form, factor[0]);
  }
}

void consecutive_powers(const Law& law, const core::Row& out) {
  const auto radix = static_cast<std::size_t>(law.splitting.radix);
  for (std::size_t n = 2; n <= out.size; ++n) {
    if (n % radix == 0) {
      law.raise(out[n - 1], out[n / radix - 1]);
    } else if (n == 2) {
      law.square(out[1], out[0]);
    } else {
      law.elements.multiply(out[n - 1], out[n - 2], out[0]);
    }
  }
}

void to_entries(const Law& law, const core::Row& out, const core::Row& elements) {
  if (law.entries.lift != nullptr) return law.entries.normalize(out[0], elements[0], elements.size);
  if (out[0] != elements[0]) std::memcpy(out[0], elements[0], elements.size * elements.stride);
}

void power_mu(Product& g) {
  const Law& law = g.law;
  const auto base = CHAR3_ROOM(law.elements.size, 1);
  base.assign(0, g.value());
  g.clear();
  for (std::size_t j = law.splitting.mu.size(); j-- > 0;) {
    g.multiply(law.elements, base[0], law.splitting.mu[j] < 0);
    g.apply(law.elements.frobenius);
  }
}

}  // namespace char3::algo
