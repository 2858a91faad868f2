#include "wasm/bind.hpp"

#include <algorithm>
#include <exception>

#include "core/number/read.hpp"

namespace bayes::wasm {
namespace {

val answer_with_error(const InputError& error) {
  val answer = val::object();
  answer.set("error", error);
  return answer;
}

Number read_typed_number(const std::string& text) { return read_number(text, ""); }

}  // namespace

val Choices::name_of(int value) const {
  return val(std::ranges::find(entries_, value, &Entry::value)->name);
}

int Choices::value_of(const val& name) const {
  const auto text = name.as<std::string>();
  for (const Entry& entry : entries_) {
    if (text == entry.name) return entry.value;
  }
  val::global("TypeError").new_(in_quotes(text) + " is not one of " + typescript()).throw_();
}

std::string Choices::typescript() const {
  std::string names;
  for (const Entry& entry : entries_) {
    names += std::string(names.empty() ? "\"" : " | \"") + entry.name + "\"";
  }
  return names;
}

std::string answer_typescript(const std::string& value) {
  return "{ value: " + value + "; error?: undefined } | { value?: undefined; error: InputError }";
}

val answer_with(const val& value) {
  val answer = val::object();
  answer.set("value", value);
  return answer;
}

val answer_with_current_error() {
  try {
    throw;
  } catch (const InputError& error) {
    return answer_with_error(error);
  } catch (const std::bad_alloc&) {
    return answer_with_error({.message = "There is not enough memory for this."});
  } catch (const std::exception& fault) {
    return answer_with_error({.message = std::string("Bayes Lab has a fault: ") + fault.what()});
  }
}

val NumberCodec::to(const Number& number) { return val(print(number)); }

Number NumberCodec::from(const val& printed) {
  const auto number = printed.as<Printed>();
  return number.exact ? read_number(*number.exact, "") : Number::real(number.value);
}

EMSCRIPTEN_BINDINGS(basics) {
  containers_of<bool>("boolean");
  containers_of<int>("number");
  containers_of<std::uint32_t>("number");
  containers_of<std::size_t>("number");
  containers_of<double>("number");
  containers_of<std::string>("string");
  emscripten::register_type<Answer<void>>(answer_typescript("undefined").c_str());

  record<InputError>("InputError")
      .field("field", &InputError::field)
      .field("message", &InputError::message);

  record<Printed>("Printed")
      .field("value", &Printed::value)
      .field("log", &Printed::log)
      .field("exact", &Printed::exact)
      .field("fraction", &Printed::fraction)
      .field("decimal", &Printed::decimal)
      .field("percent", &Printed::percent)
      .field("isRounded", &Printed::is_rounded);
  emscripten::register_type<Number>("Printed");
  containers_of<Number>("Printed");

  expose<&read_typed_number>("readNumber(text)");
}

}  // namespace bayes::wasm
